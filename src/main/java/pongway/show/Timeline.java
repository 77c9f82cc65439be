package pongway.show;

/** The time within one picture: a fade to it, then a hold. All times are in nanoseconds. */
final class Timeline {
  /**
   * Lateness up to this is made up, so the beat doesn't drift. A stall is not, or life would race.
   */
  private static final long MAX_CATCH_UP = 20_000_000;

  private long fade;
  private long hold;
  private long elapsed;
  private long lastTick;
  private boolean ticking;

  /** Starts a picture at the next tick. */
  void begin(long fade, long hold) {
    this.fade = fade;
    this.hold = hold;
    elapsed = 0;
    ticking = false;
  }

  /** Starts a picture from the moment when the last one was due to end. */
  void beginAtEndOfLast(long fade, long hold) {
    elapsed = Math.min(-remaining(), MAX_CATCH_UP);
    this.fade = fade;
    this.hold = hold;
  }

  /** Changes the pace without a jump in the picture. */
  void stretch(long newFade, long newHold) {
    elapsed =
        elapsed < fade
            ? (long) ((double) elapsed / fade * newFade)
            : newFade + Math.min(elapsed - fade, newHold);
    fade = newFade;
    hold = newHold;
  }

  void tick(long now) {
    elapsed += ticking ? now - lastTick : 0;
    lastTick = now;
    ticking = true;
  }

  /**
   * Progress from 0 to 1, eased (smoothstep) so that a fade neither starts nor stops with a jolt.
   */
  float mix() {
    if (elapsed >= fade) {
      return 1;
    }
    float t = (float) elapsed / fade;
    return Math.min(1, t * t * (3 - 2 * t));
  }

  long remaining() {
    return fade + hold - elapsed;
  }
}
