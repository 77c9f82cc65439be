package pongway.pi;

import com.pi4j.io.spi.Spi;
import com.sun.jna.NativeLong;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Our SPI provider with no wire to wait for: each transfer is a real ioctl that does nothing. */
public final class IdleBus {
  private static final NativeLong FIONREAD = new NativeLong(0x541B);

  private IdleBus() {}

  public static Spi open() throws IOException {
    Path file = Files.createTempFile("spidev", "");
    try {
      return SpidevProvider.open(
          file, 1, (fd, request, argument) -> Libc.ioctl(fd, FIONREAD, argument));
    } finally {
      Files.delete(file);
    }
  }
}
