package pongway.show.animation;

import java.util.HashSet;
import java.util.Set;
import pongway.life.View;

/** Watches the wall's cells, and notices when they have gone or only repeat themselves. */
final class RepeatDetector {
  private static final int EMPTY_GENERATIONS = 3;
  static final int DEBRIS_GENERATIONS = 8;

  /** The pictures seen are forgotten when there are this many, to bound memory. */
  private static final int REMEMBERED = 2048;

  private final Set<Long> seen = new HashSet<>();
  private int sinceNew;

  /** Hashes of the last two pictures, with the camera's place. */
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
        cells = cells * 0x9E3779B97F4A7C15L + view.state(x, y);
        cells ^= cells >>> 29;
      }
    }
    empty = cells == 0 ? empty + 1 : 0;
    if (seen.size() == REMEMBERED) {
      seen.clear();
    }
    sinceNew = cells != 0 && seen.add(cells) ? 0 : sinceNew + 1;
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

  /** For how many generations the wall has shown only pictures that it had shown before. */
  int generationsSinceNewPicture() {
    return sinceNew;
  }

  boolean isEmpty() {
    return empty >= EMPTY_GENERATIONS;
  }

  /** Whether a pattern that once moved has left only cells that stand still or blink. */
  boolean isDebris() {
    return everChanged && repeated + 1 >= DEBRIS_GENERATIONS;
  }
}
