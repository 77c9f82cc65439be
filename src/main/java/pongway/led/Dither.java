package pongway.led;

/**
 * Rounds light to an LED's 256 levels, and shows the fractions between them. A channel that is
 * changing adds up what rounding down has left over, and is one level brighter for a frame whenever
 * that reaches 1. So 2.25 is shown as 2, 2, 2, 3. A channel that stands still gets the nearest
 * level instead, so that it can't flicker.
 */
final class Dither {
  /** Below this the extra level would come so rarely that the eye would see single sparks. */
  private static final float DARK = 1f / 8;

  /** Spreads the phases evenly, so that balls of one colour don't all blink in the same frame. */
  private static final double GOLDEN_RATIO = 0.6180339887;

  /** The last frame's level for each channel. */
  final int[] levels;

  private final float[] phase;
  private final float[] remainder;

  /**
   * Set when rounding to the nearest level goes over the budget. It stays set until the picture is
   * clear of the limit, or still balls would hop between two levels as the others move.
   */
  private boolean roundsDown;

  Dither(int channels) {
    levels = new int[channels];
    phase = new float[channels];
    for (int i = 0; i < channels; i++) {
      phase[i] = (float) (i * GOLDEN_RATIO % 1);
    }
    remainder = phase.clone();
  }

  /**
   * Sets the levels, and returns their sum. Rounding up is the only way to exceed the budget, so it
   * comes last, and gets only what is to spare.
   *
   * @param light from 0 to 255 for each channel, with a sum that is within the budget
   * @param dimmed whether the power limit is dimming the picture
   */
  long round(float[] light, boolean[] moving, long budget, boolean dimmed) {
    long sum = 0;
    int nearerAbove = 0;
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (int) light[i];
      sum += levels[i];
      if (moving[i]) {
        remember(i, light[i]);
      } else {
        remainder[i] = phase[i];
        nearerAbove += light[i] - levels[i] >= 0.5f ? 1 : 0;
      }
    }
    // All or none of the still channels go up, so that balls of one colour stay alike.
    boolean nearTheLimit = dimmed || sum + levels.length > budget;
    roundsDown = sum + nearerAbove > budget || (roundsDown && nearTheLimit);
    sum += roundsDown ? 0 : nearerAbove;
    for (int i = 0; i < levels.length; i++) {
      if (!moving[i]) {
        levels[i] += !roundsDown && light[i] - levels[i] >= 0.5f ? 1 : 0;
      } else if (remainder[i] >= 1 && levels[i] < 255 && sum < budget) {
        remainder[i]--;
        levels[i]++;
        sum++;
      }
    }
    return sum;
  }

  private void remember(int channel, float light) {
    if (light < DARK) {
      remainder[channel] = Math.min(remainder[channel], Math.nextDown(1f));
    } else {
      // The power limit can hold back extra levels. Without a cap, they would all come later.
      remainder[channel] = Math.min(remainder[channel] + light - levels[channel], 2);
    }
  }
}
