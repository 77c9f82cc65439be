package pongway.show.animation;

import java.util.Arrays;
import pongway.life.View;

/** Watches the wall's cells, and notices when they have gone or only repeat themselves. */
final class RepeatDetector {
  private static final int EMPTY_GENERATIONS = 3;
  static final int DEBRIS_GENERATIONS = 8;

  /** A hash table of the pictures seen, in which 0 is a free slot. It is emptied when half full. */
  private final long[] seen = new long[4096];

  private int seenCount;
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
    sinceNew = isNew(cells) ? 0 : sinceNew + 1;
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

  /** Starts afresh, because a touch has made this another pattern. */
  void forget() {
    if (pictures > 0) {
      Arrays.fill(seen, 0);
    }
    seenCount = 0;
    sinceNew = 0;
    pictures = 0;
    empty = 0;
    repeated = 0;
    everChanged = false;
  }

  private boolean isNew(long picture) {
    if (seenCount == seen.length / 2) {
      Arrays.fill(seen, 0);
      seenCount = 0;
    }
    int slot = Math.floorMod(Long.hashCode(picture), seen.length);
    while (seen[slot] != 0 && seen[slot] != picture) {
      slot = (slot + 1) % seen.length;
    }
    boolean isNew = seen[slot] != picture;
    seen[slot] = picture;
    seenCount += isNew ? 1 : 0;
    return isNew;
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
