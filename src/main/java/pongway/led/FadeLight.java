package pongway.led;

import java.util.Arrays;
import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.Oklab;

/**
 * The light of a fade. Its two pictures are rounded to whole levels first, so that it starts and
 * ends free of dither. The balls that differ between them are then mixed in Oklab.
 */
final class FadeLight {
  private final int[] balls;
  private final int channels;
  private final HeldPicture from;
  private final HeldPicture to;

  /** Whether each ball differs between the two pictures, and if so its two ends in Oklab. */
  private final boolean[] differs;

  private final float[] start;
  private final float[] end;

  /** The frame that the ends were worked out for. */
  private Frame known = new Frame(new Size(0, 0));

  FadeLight(int[] balls, int channels) {
    this.balls = balls;
    this.channels = channels;
    from = new HeldPicture(balls.length, channels);
    to = new HeldPicture(balls.length, channels);
    differs = new boolean[balls.length];
    start = new float[channels * balls.length];
    end = new float[channels * balls.length];
  }

  boolean hasEndsOf(Frame frame) {
    return frame.hasPicturesOf(known);
  }

  /**
   * Rounds both pictures, each dimmed to what the budget allows.
   *
   * @param startGain the gain that the wall had when the fade began
   * @param gain is lowered if the second picture needs that
   */
  void findEnds(Frame frame, Light light, long budget, float startGain, SteadyGain gain) {
    known = frame.copyInto(known);
    for (int n = 0; n < balls.length; n++) {
      from.colours[n] = frame.from(balls[n]);
      to.colours[n] = frame.to(balls[n]);
    }
    from.computeLevels(light, Math.min(startGain, from.allowedGain(light, budget)), budget);
    to.computeLevels(light, gain.lowerTo(to.allowedGain(light, budget)), budget);
    for (int n = 0, at = 0; n < balls.length; n++, at += channels) {
      differs[n] = !Arrays.equals(from.levels, at, at + channels, to.levels, at, at + channels);
      if (differs[n]) {
        from.toOklab(at, light.balance(), start);
        to.toOklab(at, light.balance(), end);
      }
    }
  }

  /** Gives each channel its light, from 0 to 255, and says whether it is moving. */
  void blend(float mix, WhiteBalance balance, long budget, float[] light, boolean[] moving) {
    long spare = budget;
    double wanted = 0;
    for (int n = 0, at = 0; n < balls.length; n++, at += channels) {
      boolean moves = differs[n] && mix < 1;
      if (moves) {
        Oklab.blend(start, end, mix, light, at);
        balance.toLeds(light, at, channels);
      }
      for (int i = at; i < at + channels; i++) {
        moving[i] = moves;
        if (moves) {
          light[i] = light[i] < 0 ? 0 : light[i] > 255 ? 255 : light[i];
          wanted += light[i];
        } else {
          light[i] = to.levels[i];
          spare -= to.levels[i];
        }
      }
    }
    // Both ends are within the budget, but a mix of two hues can need more than either.
    if (wanted > spare) {
      float squeeze = Math.nextDown((float) (spare / wanted));
      for (int i = 0; i < light.length; i++) {
        light[i] *= moving[i] ? squeeze : 1;
      }
    }
  }
}
