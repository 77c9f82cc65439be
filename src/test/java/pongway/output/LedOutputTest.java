package pongway.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static pongway.Fixtures.MAXFIELD;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.picture;

import org.junit.jupiter.api.Test;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.pi.DeviceException;

class LedOutputTest {
  private final Strip strip = mock();
  private final LedOutput output = new LedOutput(strip, new Fixture(WALL, MAXFIELD));

  @Test
  void sendsTheWholeChainAndGoesDarkBeforeItLetsGo() {
    output.show(picture(WALL, ball -> ball == 0 ? 0xFF0000 : 0), new Light(100, 1500));
    output.close();
    byte[] lit = new byte[3 * 145];
    lit[3 * 133 + 1] = (byte) 255;
    var order = inOrder(strip);
    order.verify(strip).send(lit);
    order.verify(strip).send(new byte[3 * 145]);
    order.verify(strip).close();
    assertThat(output.milliamps()).isEqualTo(165);
  }

  @Test
  void aFailedBusIsStillClosed() {
    doThrow(new DeviceException("gone")).when(strip).send(any());
    output.close();
    verify(strip).close();
  }

  @Test
  void whereTheWs281xLibraryCannotLoadTheOwnerIsPointedToSpi() {
    assumeFalse(System.getProperty("os.arch").equals("arm"), "on a Pi this would drive the pin");
    assertThatThrownBy(() -> new Ws281xStrip(18, 10, 145, 3))
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll("32-bit ARM", "output.kind = \"spi\"");
  }

  @Test
  void theLog4jOfRpiWs281xIsLeftOut() {
    assertThatThrownBy(() -> Class.forName("org.apache.logging.log4j.LogManager"))
        .isInstanceOf(ClassNotFoundException.class);
  }

  @Test
  void ws281xGetsTheFourthByteAsItsWhite() {
    assertThat(Ws281xStrip.word(new byte[] {9, 1, 2, -3, -4}, 1, 4)).isEqualTo(0xFC0102FD);
    assertThat(Ws281xStrip.word(new byte[] {1, 2, -3, -4}, 0, 3)).isEqualTo(0x0102FD);
  }
}
