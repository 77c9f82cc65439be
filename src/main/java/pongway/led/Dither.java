package pongway.led;

/**
 * Shows the fractions between an LED's 256 levels. Each channel adds up what rounding down has left
 * over, and is one level brighter for a frame whenever that reaches 1. So 2.25 is shown as 2, 2, 2,
 * 3.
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
    // The power limit can hold back extra levels. Cap the remainder, or they would all come later.
    remainder[channel] = Math.min(remainder[channel] + light - level, 2);
    return level;
  }

  /** Whether the channel gets an extra level in this frame. If so, takes it from the remainder. */
  boolean takeExtraLevel(int channel) {
    if (remainder[channel] < 1) {
      return false;
    }
    remainder[channel] -= 1;
    return true;
  }
}
