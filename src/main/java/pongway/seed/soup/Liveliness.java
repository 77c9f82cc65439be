package pongway.seed.soup;

import pongway.life.ahead.Stepper;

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
  /** A little more than the default show gives a soup. */
  static final int GENERATIONS = 180;

  // Each of these is a percentage of the wall's cells.
  private static final int FEWEST_ALIVE = 6;
  private static final int MOST_ALIVE = 60;
  private static final int MOST_ALIVE_OR_RESTING = 85;
  private static final int FEWEST_BIRTHS = 4;
  private static final int BIGGEST_JUMP_IN_ALIVE = 25;

  /** Runs a start through its first generations, given how many it has before it repeats. */
  static Liveliness of(Stepper stepper, int life) {
    int watched = Math.min(life, GENERATIONS);
    int lively = 0;
    for (int generation = 0; generation < watched; generation++) {
      stepper.evaluateNextGeneration();
      lively += isLively(stepper.census(), stepper.size().cells()) ? 1 : 0;
      stepper.updateCurrentGeneration();
    }
    return new Liveliness(watched, lively);
  }

  private static boolean isLively(Stepper.Census now, int cells) {
    return 100 * now.alive() >= FEWEST_ALIVE * cells
        && 100 * now.alive() <= MOST_ALIVE * cells
        && 100 * (now.alive() + now.resting()) <= MOST_ALIVE_OR_RESTING * cells
        && 100 * now.births() >= FEWEST_BIRTHS * cells
        && 100 * Math.abs(now.births() - now.deaths()) <= BIGGEST_JUMP_IN_ALIVE * cells;
  }

  /** Whether it is over quickly, or more than a fifth of it is not lively. */
  boolean isDull() {
    return lively < 40 || 5 * lively < 4 * watched;
  }
}
