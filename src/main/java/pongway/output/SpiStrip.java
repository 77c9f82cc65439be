package pongway.output;

import com.pi4j.io.spi.Spi;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.led.Fixture;
import pongway.led.Waveform;
import pongway.pi.DeviceException;
import pongway.pi.SpidevProvider;
import pongway.pi.boot.CoreClock;
import pongway.pi.boot.Finding;
import pongway.pi.boot.Machine;
import pongway.pi.boot.SpiBus;

/** A chain on the SPI data pin. A frame is one transfer, because a gap could latch half of it. */
public final class SpiStrip implements Strip {
  private static final Logger LOG = LoggerFactory.getLogger(SpiStrip.class);

  private final Spi spi;
  private final Waveform waveform;

  /** Takes a bus that is open at {@link Waveform#HERTZ}. */
  public SpiStrip(Spi spi, Fixture fixture) {
    this.spi = spi;
    waveform = new Waveform(fixture.pixels(), fixture.channels());
  }

  /**
   * Opens an SPI device, after checking that the Pi is set up for it. Throws DeviceException.
   *
   * @param unattended whether to refuse, rather than warn, if the SPI clock is not steady
   */
  public static SpiStrip open(Path device, Fixture fixture, Machine machine, boolean unattended) {
    Optional<String> unsteady =
        Files.exists(device)
            ? new CoreClock(machine).problem().map(Finding::text)
            : Optional.empty();
    if (unsteady.isPresent() && unattended) {
      throw new DeviceException(unsteady.get());
    }
    unsteady.ifPresent(text -> LOG.warn("{}", text));
    Optional<String> taken = new SpiBus(machine, device).whyMissing().map(Finding::text);
    if (taken.isPresent()) {
      throw new DeviceException(taken.get());
    }
    return new SpiStrip(SpidevProvider.open(device, Waveform.HERTZ), fixture);
  }

  @Override
  public void send(byte[] chain) {
    byte[] bytes = waveform.encode(chain);
    spi.write(bytes, 0, bytes.length);
  }

  @Override
  public void close() {
    spi.close();
  }
}
