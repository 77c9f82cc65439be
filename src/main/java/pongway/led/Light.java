package pongway.led;

/**
 * How bright the LEDs may be.
 *
 * @param brightness percent of full level
 * @param maxMilliamps the most that any frame may draw
 */
public record Light(int brightness, int maxMilliamps, WhiteBalance balance) {
  /** A WS2812B's worst case: 20 mA a channel at level 255, and 1 mA a pixel when dark. */
  private static final int CHANNEL_MILLIAMPS = 20;

  private static final int PIXEL_MILLIAMPS = 1;

  public Light(int brightness, int maxMilliamps) {
    this(brightness, maxMilliamps, WhiteBalance.NONE);
  }

  public Light withBrightness(int percent) {
    return new Light(percent, maxMilliamps, balance);
  }

  /** What a chain draws, rounded up, when all its levels add up to this sum. */
  public static int milliamps(int pixels, long levels) {
    return (int) ((long) pixels * PIXEL_MILLIAMPS + (levels * CHANNEL_MILLIAMPS + 254) / 255);
  }

  /** The level of full white, before the power limit. */
  float white() {
    return 255 * brightness / 100f;
  }

  /** The largest sum of levels that keeps a chain within the limit. */
  long budget(int pixels) {
    return Math.max(0, maxMilliamps - (long) pixels * PIXEL_MILLIAMPS) * 255 / CHANNEL_MILLIAMPS;
  }
}
