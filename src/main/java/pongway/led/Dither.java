package pongway.led;

/**
 * Shows the fractions between an LED's 256 levels. Each channel keeps what rounding down has cost
 * it, and is a level brighter for one frame whenever that adds up to a whole one.
 */
final class Dither {
  /** Below this the extra level would come so rarely that the eye would see single sparks. */
  private static final float DARK = 1f / 8;

  /** Spreads the phases evenly, so that balls of one colour don't all blink in the same frame. */
  private static final double GOLDEN_RATIO = 0.6180339887;

  private final float[] remainder;

  Dither(int channels) {
    remainder = new float[channels];
  }

  /** Gives a channel its own phase, at the start of a fade. */
  void reset(int channel) {
    remainder[channel] = (float) (channel * GOLDEN_RATIO % 1);
  }

  /** Rounds light down to a level, and remembers the rest. */
  int floor(int channel, float light) {
    if (light < DARK) {
      remainder[channel] = Math.min(remainder[channel], Math.nextDown(1f));
      return 0;
    }
    int level = (int) light;
    // A debt that the power limit has put off is not allowed to pile up.
    remainder[channel] = Math.min(remainder[channel] + light - level, 2);
    return level;
  }

  /** Whether the channel is owed an extra level in this frame, which then counts as paid. */
  boolean takeExtraLevel(int channel) {
    if (remainder[channel] < 1) {
      return false;
    }
    remainder[channel] -= 1;
    return true;
  }
}
