package pongway.output;

import com.pi4j.io.spi.Spi;
import pongway.led.Fixture;
import pongway.led.Waveform;
import pongway.led.Wiring;

/** A chain on the SPI data pin. A frame is one transfer, because a gap could latch half of it. */
public final class SpiStrip implements Strip {
  private final Spi spi;
  private final Waveform waveform;

  /** Takes a bus that is open at {@link Waveform#HERTZ}. */
  public SpiStrip(Spi spi, Fixture fixture) {
    this.spi = spi;
    waveform = new Waveform(fixture.pixels(), fixture.channels());
  }

  /** For a chain of RGB pixels. */
  public SpiStrip(Spi spi, int pixels) {
    this(spi, Fixture.strip(pixels, Wiring.ColorOrder.RGB));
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
