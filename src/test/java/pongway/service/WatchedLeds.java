package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongSupplier;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.life.Size;
import pongway.output.LedOutput;
import pongway.output.Output;
import pongway.output.OutputSettings;
import pongway.output.Strip;
import pongway.service.OutputKeeper.OutputOpener;
import pongway.show.Frame;
import pongway.show.Srgb;

/** LEDs that fail the test on any frame that draws too much current, or makes the wall flash. */
final class WatchedLeds implements OutputOpener {
  private static final long SECOND = 1_000_000_000;

  private final int maxMilliamps;
  private final LongSupplier clock;
  private final Deque<Long> swings = new ArrayDeque<>();
  private double darkest;
  private double brightest;
  private int direction;
  private long levels;

  WatchedLeds(int maxMilliamps, LongSupplier clock) {
    this.maxMilliamps = maxMilliamps;
    this.clock = clock;
  }

  /** Whether any LED was on in the last frame. */
  boolean areLit() {
    return levels > 0;
  }

  @Override
  public Output open(OutputSettings settings, Size size) {
    Output leds = new LedOutput(new MeteredStrip(), new Fixture(size, settings.wiring()));
    return new Output() {
      @Override
      public void show(Frame frame, Light light) {
        countSwings(frame);
        leds.show(frame, light);
      }

      @Override
      public long frameNanos() {
        return leds.frameNanos();
      }

      @Override
      public void close() {
        leds.close();
      }
    };
  }

  /** A swing is a rise or a fall of a tenth of white's luminance. A stream may swing at will. */
  private void countSwings(Frame frame) {
    double now = luminance(frame);
    darkest = Math.min(darkest, now);
    brightest = Math.max(brightest, now);
    boolean rose = direction <= 0 && now - darkest >= 0.1;
    boolean fell = direction >= 0 && brightest - now >= 0.1;
    if (frame.stream() != null) {
      swings.clear();
      direction = 0;
    } else if (rose || fell) {
      swings.add(clock.getAsLong());
      swings.removeIf(at -> clock.getAsLong() - at >= SECOND);
      assertThat(swings).as("swings in the last second").hasSizeLessThanOrEqualTo(6);
      direction = rose ? 1 : -1;
    } else {
      return;
    }
    darkest = now;
    brightest = now;
  }

  private static double luminance(Frame picture) {
    Size size = picture.size();
    double sum = 0;
    for (int ball = 0; ball < size.cells(); ball++) {
      int colour = picture.colour(ball);
      sum +=
          0.2126 * Srgb.light(colour, 0)
              + 0.7152 * Srgb.light(colour, 1)
              + 0.0722 * Srgb.light(colour, 2);
    }
    return sum / size.cells();
  }

  /** A pixel draws 1 mA when dark, and 20 mA for each channel at level 255. */
  private final class MeteredStrip implements Strip {
    @Override
    public void send(byte[] chain) {
      levels = 0;
      for (byte level : chain) {
        levels += level & 0xFF;
      }
      assertThat(chain.length / 3.0 + levels * 20 / 255.0)
          .as("milliamps")
          .isLessThanOrEqualTo(maxMilliamps);
    }

    @Override
    public void close() {}
  }
}
