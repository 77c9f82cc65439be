package pongway.show;

import java.util.Arrays;
import pongway.life.Size;

/**
 * Keeps any run of frames to three flashes a second, the limit of WCAG 2.3.1. A swing is a rise or
 * a fall in the picture's average luminance by a tenth of white's, and a flash is two swings. A
 * frame that would make the seventh swing in a second is held back, and the last picture stands in
 * for it. Every other frame passes untouched, and so does a stream. It makes no garbage.
 */
public final class FlashGuard {
  private static final int MOST_SWINGS = 6;

  /** Under a tenth, because the LEDs round their levels. */
  private static final double SWING = 0.09;

  /** Over a second, because one frame may reach the LEDs later than another. */
  private static final long WINDOW_NANOS = 1_050_000_000;

  private final Luminance luminance = new Luminance();

  /**
   * For each of the latest swings, the time until which it counts. That is reckoned from its end,
   * because on a dimmed wall a swing reaches a tenth later than it does here.
   */
  private final long[] countsUntil = new long[MOST_SWINGS];

  private int latest;

  /** Of the latest swing: 1 for a rise, -1 for a fall, and 0 if there has been none. */
  private int direction;

  // The least and the most luminance since the latest swing began.
  private double low;
  private double high;

  private Frame passed = new Frame(new Size(1, 1));
  private boolean holding;

  public FlashGuard() {
    Arrays.fill(countsUntil, Long.MIN_VALUE);
  }

  /** What to show at a time in nanoseconds: the frame itself, or a reused one in its place. */
  public Frame pass(Frame frame, long now) {
    holding = false;
    double level = luminance.of(frame);
    if (frame.stream() != null) {
      // A stream makes no swing of ours, but the way back from its last picture may be one.
      turn(0, level);
    }
    int swing = swingTo(level);
    int oldest = (latest + 1) % MOST_SWINGS;
    if (swing != 0 && now < countsUntil[oldest] && passed.size().equals(frame.size())) {
      holding = true;
      return passed;
    }
    if (swing != 0) {
      latest = oldest;
      turn(swing, level);
    }
    if (swing != 0 || (direction > 0 && level > high) || (direction < 0 && level < low)) {
      countsUntil[latest] = now + WINDOW_NANOS;
    }
    low = Math.min(low, level);
    high = Math.max(high, level);
    passed = frame.copyInto(passed);
    return frame;
  }

  /** Whether the last frame was held back. If so keep the frames coming, so that one can pass. */
  public boolean isHolding() {
    return holding;
  }

  /** The direction of the new swing that a level would make, or 0. */
  private int swingTo(double level) {
    if (direction <= 0 && level - low >= SWING) {
      return 1;
    }
    return direction >= 0 && high - level >= SWING ? -1 : 0;
  }

  private void turn(int newDirection, double level) {
    direction = newDirection;
    low = level;
    high = level;
  }

  /**
   * A frame's average luminance, from 0 to white's 1. In a blend through {@link Oklab} that is a
   * cubic in the mix, so four samples of each fade give it for every frame.
   */
  private static final class Luminance {
    private final float[] start = new float[3];
    private final float[] end = new float[3];
    private final float[] light = new float[3];

    /** At no mix, a third, two thirds and the whole. */
    private final double[] samples = new double[4];

    private Frame sampled = new Frame(new Size(0, 0));

    double of(Frame frame) {
      if (frame.stream != null) {
        double sum = 0;
        for (int at = 0; at < frame.stream.light.length; at += 3) {
          sum += of(frame.stream.light, at);
        }
        return sum / frame.size().cells();
      } else if (!frame.hasPicturesOf(sampled)) {
        sampled = frame.copyInto(sampled);
        sample(frame);
      }
      // Lagrange's formula for the cubic through the samples.
      double t = 3.0 * frame.mix();
      return (samples[3] * t - samples[0] * (t - 3)) * (t - 1) * (t - 2) / 6
          + (samples[1] * (t - 2) - samples[2] * (t - 1)) * t * (t - 3) / 2;
    }

    private static double of(float[] light, int at) {
      return 0.2126 * light[at] + 0.7152 * light[at + 1] + 0.0722 * light[at + 2];
    }

    private void sample(Frame frame) {
      Arrays.fill(samples, 0);
      int balls = frame.size().cells();
      for (int ball = 0; ball < balls; ball++) {
        ColourMixer.locate(frame.from(ball), start);
        ColourMixer.locate(frame.to(ball), end);
        for (int n = 0; n < samples.length; n++) {
          Oklab.blend(start, end, n / 3f, light, 0);
          samples[n] += of(light, 0) / balls;
        }
      }
    }
  }
}
