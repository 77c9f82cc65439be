package pongway.led;

import java.util.Arrays;

/**
 * Steadies the power limit. Dimming each picture just enough would make the whole wall pump as
 * cells come and go, so the gain falls at once but stays down, and comes back only slowly.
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
}
