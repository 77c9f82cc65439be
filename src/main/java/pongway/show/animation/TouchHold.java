package pongway.show.animation;

/**
 * Keeps the show on a board for a while after each touch. Times are those of the frames, in
 * nanoseconds.
 */
final class TouchHold {
  private static final long HOLD_NANOS = 30_000_000_000L;

  /** The fate is worked out once the touches have stopped for this long, and not for each one. */
  private static final long LULL_NANOS = 1_000_000_000;

  private boolean touchedSinceLastFrame;
  private boolean holding;
  private boolean needsFate;
  private long touchedAt;

  void noteTouch() {
    touchedSinceLastFrame = true;
    holding = true;
    needsFate = true;
  }

  /** To be called before each frame. */
  void tick(long now) {
    touchedAt = touchedSinceLastFrame ? now : touchedAt;
    touchedSinceLastFrame = false;
    holding &= now - touchedAt < HOLD_NANOS;
  }

  boolean isHolding() {
    return holding;
  }

  /** Is true once in each lull between touches. */
  boolean takeFateRequest(long now) {
    boolean due = needsFate && now - touchedAt >= LULL_NANOS;
    needsFate &= !due;
    return due;
  }
}
