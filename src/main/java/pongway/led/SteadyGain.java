package pongway.led;

import java.util.Arrays;

/**
 * Keeps the dimming by the power limit (the gain) steady. If each picture were dimmed just enough,
 * the whole wall would pulse as cells come and go. So the gain falls at once, stays down for a
 * while, and rises slowly.
 */
final class SteadyGain {
  /** Pictures remembered: enough to hold one gain through an oscillator of period 30. */
  private static final int MEMORY = 60;

  /** The most that the gain grows from one picture to the next. 2% is too little to notice. */
  private static final float MAX_GROWTH = 1.02f;

  private final float[] recent = new float[MEMORY];
  private int oldest;
  private float gain;

  SteadyGain() {
    reset();
  }

  void reset() {
    Arrays.fill(recent, 1);
    gain = 1;
  }

  /** The gain for the next picture, given the most that it could have. */
  float next(float allowed) {
    recent[oldest] = allowed;
    oldest = (oldest + 1) % MEMORY;
    gain = Math.max(gain * MAX_GROWTH, 0.001f);
    for (float each : recent) {
      gain = Math.min(gain, each);
    }
    return gain;
  }

  /** The gain for the last picture, after a change to it. It may fall, but doesn't rise. */
  float lowerTo(float allowed) {
    int last = (oldest + MEMORY - 1) % MEMORY;
    recent[last] = Math.min(recent[last], allowed);
    gain = Math.min(gain, allowed);
    return gain;
  }
}
