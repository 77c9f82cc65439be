package pongway.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pongway.Fixtures.write;

import com.pi4j.io.spi.Spi;
import com.sun.jna.Pointer;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.pi.Libc.Ioctl;

/** The real Pi4J down to the ioctl, where each transfer moves a virtual clock on. */
class SpiRatesTest {
  @TempDir Path folder;
  private long now;
  private int transfers;
  private int sleeps;

  private Path device() {
    return write(folder.resolve("spidev0.0"), "");
  }

  /** Two transfers in three are interrupted. */
  private Optional<SpiRates> measure(Path device, double quiet, double loaded, long overheadNanos) {
    Ioctl bus =
        (fd, request, transfer) -> {
          if (request.intValue() == 0x40206B00) {
            byte[] sent = new Pointer(transfer.getLong(0)).getByteArray(0, transfer.getInt(16));
            assertThat(sent).containsOnly(0);
            now +=
                (long) (8e9 * sent.length / (sleeps == 1 ? quiet : loaded))
                    + overheadNanos
                    + transfers++ % 3 * 4_000_000L;
          }
        };
    return SpiRates.measure(device, 6_400_000, 4096, bus, () -> now, millis -> sleeps++);
  }

  @Test
  void theRatesLeaveOutOverheadAndInterruptions() {
    SpiRates rates = measure(device(), 2.5e6, 6.25e6, 400_000).orElseThrow();
    assertThat(rates.quiet()).isCloseTo(2.5e6, within(100.0));
    assertThat(rates.loaded()).isCloseTo(6.25e6, within(100.0));
  }

  @ParameterizedTest
  @CsvSource({"100e6, 0", "6.25e6, 20000000"})
  void timesThatNoWireWouldGiveMakeNoRate(double hertz, long overheadNanos) {
    assertThat(measure(device(), hertz, hertz, overheadNanos).orElseThrow().quiet()).isNaN();
  }

  @Test
  void nothingIsSentWhileAnotherPongwayHoldsTheDevice() {
    Path device = device();
    try (Spi held = SpidevProvider.open(device, 1, (fd, request, argument) -> {})) {
      assertThat(measure(device, 6.25e6, 6.25e6, 0)).isEmpty();
    }
    assertThat(transfers).isZero();
  }
}
