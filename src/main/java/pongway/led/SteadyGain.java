package pongway.led;

import java.util.Arrays;

/**
 * Keeps the dimming by the power limit (the gain) steady. If each picture were dimmed just enough,
 * the whole wall would pulse as cells come and go. So the gain falls at once, stays down for a
 * while, and rises slowly. It counts in beats: a picture of a show, or a moment of a stream.
 */
final class SteadyGain {
  /** Beats remembered: enough to hold one gain through an oscillator of period 30. */
  private static final int MEMORY = 60;

  /** The most that the gain grows in a beat. 2% is too little to notice. */
  private static final float MAX_GROWTH = 1.02f;

  /** The most that each of the recent beats allowed. */
  private final float[] recent = new float[MEMORY];

  private int latest;
  private float gain;

  SteadyGain() {
    reset();
  }

  void reset() {
    Arrays.fill(recent, 1);
    gain = 1;
  }

  /** From 0 to 1. */
  float current() {
    return gain;
  }

  /** Forgets the oldest beat, and lets the gain rise as far as the others allow. */
  void nextBeat() {
    latest = (latest + 1) % MEMORY;
    recent[latest] = 1;
    gain = Math.max(gain * MAX_GROWTH, 0.001f);
    for (float allowed : recent) {
      gain = Math.min(gain, allowed);
    }
  }

  /** Takes the most that a picture of this beat can have, and returns the gain for it. */
  float lowerTo(float allowed) {
    recent[latest] = Math.min(recent[latest], allowed);
    gain = Math.min(gain, allowed);
    return gain;
  }
}
