package pongway.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.write;

import com.pi4j.io.spi.Spi;
import com.sun.jna.LastErrorException;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real Pi4J, JNA, open and flock. A file stands for the device, and a list for its ioctl. */
@EnabledOnOs(OS.LINUX)
class SpidevProviderTest {
  private final List<String> calls = new ArrayList<>();
  private Path device;
  private int errno;

  @BeforeEach
  void makeDevice(@TempDir Path folder) {
    device = write(folder.resolve("spidev0.0"), "");
  }

  /** Reads the arguments by the layout in linux/spi/spidev.h. */
  private Spi open() {
    return SpidevProvider.open(
        device,
        6_400_000,
        (fd, request, argument) -> {
          if (errno != 0) {
            throw new LastErrorException(errno);
          } else if (request.longValue() == 0x40016B01) {
            calls.add("mode " + argument.getByte(0));
          } else if (request.longValue() == 0x40206B00) {
            byte[] sent = new Pointer(argument.getLong(0)).getByteArray(0, argument.getInt(16));
            calls.add(
                HexFormat.of().formatHex(sent)
                    + " at "
                    + argument.getInt(20)
                    + " Hz, "
                    + argument.getByte(26)
                    + " bits, rx "
                    + argument.getLong(8));
          }
        });
  }

  @Test
  void eachWriteIsOneTransferInMode0() {
    try (Spi spi = open()) {
      spi.write(new byte[] {1, 2, 3});
      spi.write(new byte[4000]);
    }
    assertThat(calls)
        .containsExactly(
            "mode 0",
            "010203 at 6400000 Hz, 8 bits, rx 0",
            "00".repeat(4000) + " at 6400000 Hz, 8 bits, rx 0");
  }

  @Test
  void aMissingDeviceSaysHowToTurnSpiOn() throws IOException {
    Files.delete(device);
    assertThatThrownBy(this::open)
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll(device.toString(), "dtparam=spi=on");
  }

  @Test
  void aDeviceIsLockedForAsLongAsItIsOpen() {
    try (Spi first = open()) {
      assertThatThrownBy(this::open)
          .hasMessageContainingAll("another Pongway", "sudo systemctl stop pongway");
    }
    assertThatCode(() -> open().close()).doesNotThrowAnyException();
  }

  @Test
  void aMissingPermissionNamesTheGroup() {
    errno = Libc.EACCES;
    assertThatThrownBy(this::open).hasMessageContaining("sudo usermod -aG spi");
  }

  @ParameterizedTest
  @CsvSource({"90, spidev.bufsiz=8192", "5, Input/output error"})
  void aFailedTransferIsExplained(int failure, String advice) {
    try (Spi spi = open()) {
      errno = failure;
      assertThatThrownBy(() -> spi.write(new byte[6648]))
          .isInstanceOf(DeviceException.class)
          .hasMessageContaining(advice);
    }
  }

  @Test
  void theRealKernelSaysThatAFileIsNoSpiDevice() {
    assertThatThrownBy(() -> SpidevProvider.open(device, 1))
        .hasMessageContaining("is not an SPI device");
  }
}
