package pongway.seed.soup;

import pongway.life.Size;
import pongway.life.Transition;
import pongway.life.View;

/**
 * How good a start is to watch. A generation is <em>lively</em> if the wall is neither nearly empty
 * nor nearly full, plenty of it changes, and it doesn't blink as a whole.
 *
 * <p>The search under a Generations rule uses this, so none of these constants may change: see
 * {@link SoupSearch}.
 *
 * @param watched how many generations were looked at
 * @param lively how many of those were lively
 */
record Liveliness(int watched, int lively) {
  /** The default show gives a soup under another rule about this many generations. */
  static final int GENERATIONS = 180;

  // Each of these is a percentage of the wall's cells.
  private static final int FEWEST_ALIVE = 6;
  private static final int MOST_ALIVE = 60;
  private static final int MOST_ALIVE_OR_RESTING = 85;
  private static final int FEWEST_BIRTHS = 4;
  private static final int BIGGEST_JUMP_IN_ALIVE = 25;

  /** Runs a view through its first generations, given how many it has before it repeats. */
  static Liveliness of(View view, int life) {
    int watched = Math.min(life, GENERATIONS);
    int lively = 0;
    for (int generation = 0; generation < watched; generation++) {
      view.evaluateNextGeneration();
      lively += isLively(view) ? 1 : 0;
      view.updateCurrentGeneration();
    }
    return new Liveliness(watched, lively);
  }

  private static boolean isLively(View view) {
    Size size = view.size();
    int alive = 0;
    int resting = 0;
    int births = 0;
    int deaths = 0;
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        int state = view.state(x, y);
        Transition next = view.transition(x, y);
        alive += state == 1 ? 1 : 0;
        resting += state > 1 ? 1 : 0;
        births += next == Transition.COMING_ALIVE ? 1 : 0;
        deaths += next == Transition.DYING ? 1 : 0;
      }
    }
    int cells = size.cells();
    return 100 * alive >= FEWEST_ALIVE * cells
        && 100 * alive <= MOST_ALIVE * cells
        && 100 * (alive + resting) <= MOST_ALIVE_OR_RESTING * cells
        && 100 * births >= FEWEST_BIRTHS * cells
        && 100 * Math.abs(births - deaths) <= BIGGEST_JUMP_IN_ALIVE * cells;
  }

  /** Whether it is over quickly, or more than a fifth of it is not lively. */
  boolean isDull() {
    return lively < 40 || 5 * lively < 4 * watched;
  }
}
