package pongway.led;

/**
 * As {@link SteadyGain}, for a stream. It counts time and not pictures, because a sender may send
 * one picture a second or two hundred.
 */
final class StreamGain {
  /** The gain stays down this long after it was last needed, which is longer than a beat. */
  private static final long HOLD_NANOS = 2_000_000_000L;

  /** It then grows by about a third each second. */
  private static final double GROWTH_PER_NANO = 0.3e-9;

  /** A picture that could be no more than 5% brighter still needs the gain that it has. */
  private static final float NEAR = 1.05f;

  private float gain = 1;
  private long neededAt;
  private long lastTime;

  void reset() {
    gain = 1;
  }

  float current() {
    return gain;
  }

  /** The gain for a time in nanoseconds, given the most that it could be, which is up to 1. */
  float at(long time, float allowed) {
    if (allowed < 1 && allowed <= gain * NEAR) {
      neededAt = time;
    } else if (gain < 1 && time - neededAt > HOLD_NANOS) {
      gain = (float) (Math.max(gain, 0.001) * Math.exp(GROWTH_PER_NANO * (time - lastTime)));
    }
    lastTime = time;
    gain = Math.min(gain, allowed);
    return gain;
  }
}
