package pongway.output;

import pongway.led.Fixture;
import pongway.led.Light;
import pongway.led.Pipeline;
import pongway.led.Waveform;
import pongway.pi.DeviceException;
import pongway.show.Frame;

/** Our own LEDs: every frame goes through the whole light pipeline. */
public final class LedOutput implements Output {
  /** A short chain could go faster, but the eye gains nothing. */
  private static final long MIN_FRAME_NANOS = 2_500_000;

  private final Strip strip;
  private final Pipeline pipeline;
  private final Fixture fixture;

  public LedOutput(Strip strip, Fixture fixture) {
    this.strip = strip;
    this.fixture = fixture;
    pipeline = new Pipeline(fixture, true);
  }

  @Override
  public void show(Frame frame, Light light) {
    strip.send(pipeline.render(frame, light));
  }

  @Override
  public long frameNanos() {
    return Math.max(Waveform.nanos(fixture.pixels(), fixture.channels()), MIN_FRAME_NANOS);
  }

  @Override
  public int milliamps() {
    return pipeline.milliamps();
  }

  @Override
  public void close() {
    try (strip) {
      strip.send(new byte[fixture.channels() * fixture.pixels()]);
    } catch (DeviceException e) {
      // A bus that has failed can't be darkened, and its failure has been reported already.
    }
  }
}
