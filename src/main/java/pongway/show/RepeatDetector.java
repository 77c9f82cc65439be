package pongway.show;

import pongway.life.View;

/** Notices a wall that has gone empty, or shows nothing but debris. */
final class RepeatDetector {
  private static final int EMPTY_GENERATIONS = 3;
  static final int DEBRIS_GENERATIONS = 8;

  /** Hashes of the last two pictures. */
  private long last;

  private long lastButOne;
  private int pictures;
  private int empty;
  private int repeated;
  private boolean everChanged;

  /** To be called with each whole generation. */
  void note(View view) {
    long cells = 0;
    for (int y = 0; y < view.size().height(); y++) {
      for (int x = 0; x < view.size().width(); x++) {
        cells = cells * 0x9E3779B97F4A7C15L + (view.alive(x, y) ? 1 : 0);
        cells ^= cells >>> 29;
      }
    }
    empty = cells == 0 ? empty + 1 : 0;
    long picture = cells + 31 * view.left() + 961 * view.top();
    if (pictures < 2) {
      pictures++;
    } else {
      repeated = picture == lastButOne ? Math.min(repeated + 1, DEBRIS_GENERATIONS) : 0;
      everChanged |= repeated == 0;
    }
    lastButOne = last;
    last = picture;
  }

  boolean isEmpty() {
    return empty >= EMPTY_GENERATIONS;
  }

  /** A picture of period 2 or less, which the seed was not from its start. */
  boolean isDebris() {
    return everChanged && repeated + 1 >= DEBRIS_GENERATIONS;
  }
}
