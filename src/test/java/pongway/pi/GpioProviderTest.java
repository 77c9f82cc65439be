package pongway.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jna.LastErrorException;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.Fixtures;

/** Pi4J, JNA, poll and read are real. A pipe stands for the line that the ioctl would give. */
class GpioProviderTest {
  private static final int EBUSY = 16;

  /** What the source has no use for. */
  public interface Calls extends Library {
    int write(int fd, byte[] bytes, NativeLong length);
  }

  private final Calls libc = Native.load(Platform.C_LIBRARY_NAME, Calls.class);
  @TempDir Path devices;
  private final int[] line = new int[2];
  private final Queue<String> labels =
      new ArrayDeque<>(List.of("raspberrypi-exp-gpio", "pinctrl-bcm2711"));
  private final List<ByteBuffer> requests = new ArrayList<>();
  private final Semaphore presses = new Semaphore(0);
  private final GpioButtons buttons = new GpioButtons(() -> new GpioProvider(devices, this::ioctl));

  private void ioctl(int fd, NativeLong request, Pointer argument) {
    if (request.intValue() == 0x8044B401) {
      argument.setString(32, labels.remove());
    } else if (request.intValue() == 0xC100B405) {
      argument.setString(32, "spi0 CS0");
      argument.setLong(72, 1);
    } else if (argument.getInt(0) == 8) {
      throw new LastErrorException(EBUSY);
    } else {
      assertThat(request.longValue()).isEqualTo(0xC250B407L);
      requests.add(ByteBuffer.wrap(argument.getByteArray(0, 592)).order(ByteOrder.nativeOrder()));
      Libc.pipe(line);
      argument.setInt(588, line[0]);
    }
  }

  private int edge(boolean rising) {
    return libc.write(
        line[1],
        ByteBuffer.allocate(48).order(ByteOrder.nativeOrder()).putInt(8, rising ? 1 : 2).array(),
        new NativeLong(48));
  }

  @BeforeEach
  void makeChips() {
    Fixtures.write(devices.resolve("gpiochip1"), "");
    Fixtures.write(devices.resolve("gpiochip4"), "");
  }

  @Test
  void asksTheHeadersChipForAPulledUpDebouncedInputAndHearsEachPressUntilClosed()
      throws InterruptedException {
    buttons.listen(27, presses::release);
    assertThat(labels).isEmpty();
    ByteBuffer request = requests.get(0);
    assertThat(IntStream.of(0, 560, 288, 296, 320, 328, 336).map(request::getInt))
        .containsExactly(27, 1, 0x134, 1, 3, 30_000, 1);
    Stream.of(false, true, false, true, false).forEach(this::edge);
    assertThat(presses.tryAcquire(3, 30, TimeUnit.SECONDS)).isTrue();
    buttons.close();
    assertThat(presses.availablePermits()).isZero();
    assertThat(edge(true)).as("the line is closed").isNegative();
    Libc.close(line[1]);
  }

  @Test
  void aPinInUseIsBlamedOnItsUser() {
    assertThatThrownBy(() -> buttons.listen(8, () -> {}))
        .hasMessage("GPIO 8 can't be opened: it is in use by spi0 CS0; choose a free pin");
  }

  @Test
  void aComputerWithNoHeaderSaysSo() {
    assertThat(GpioButtons.fault(devices.resolve("dev"), 17).orElseThrow())
        .contains("GPIO 17", "no GPIO chip")
        .doesNotContain("usermod");
  }
}
