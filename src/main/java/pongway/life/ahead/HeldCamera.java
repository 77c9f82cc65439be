package pongway.life.ahead;

import static java.util.Objects.requireNonNull;

import pongway.life.Rule;

/**
 * Runs the plane while people are changing its cells. It stays where they are playing, so it needs
 * no look-ahead, and a generation costs one step where a {@link Camera} would start again with 16.
 */
final class HeldCamera {
  private final Rule rule;
  private Plane now;
  private Plane spare = new Plane();
  private Box window;
  private long generation;

  /** Whether this generation has room for any cell in the window, and may have been changed. */
  private boolean edited;

  HeldCamera(Rule rule, Shot from) {
    this.rule = rule;
    window = from.window();
    now = requireNonNull(from.plane(), "the shot has no plane").copy(window);
  }

  /** Changes a cell, counted from the window's top left. */
  void set(int x, int y, boolean alive) {
    if (!edited) {
      spare.copyFrom(now, window);
      swap();
      edited = true;
    }
    now.set(window.left() + x, window.top() + y, alive);
  }

  /**
   * The next generation. The window moves only to keep all of a small pattern, such as a lone
   * glider.
   */
  Shot next() {
    finishEditing();
    spare.stepFrom(now, rule);
    swap();
    if (++generation > Camera.EXACT_GENERATIONS) {
      now.keepWithin(window.grown(Camera.ERASE_DISTANCE));
    }
    Box cells = now.box();
    if (!cells.isEmpty() && window.grown(1).contains(cells) && window.size().holds(cells.size())) {
      window = window.movedOver(cells);
    }
    return Shot.of(now, window);
  }

  /** This generation, as a copy that another thread may keep. */
  Shot copy() {
    finishEditing();
    return Shot.of(now.copy(window), window);
  }

  private void finishEditing() {
    if (edited) {
      now.measure();
      edited = false;
    }
  }

  private void swap() {
    Plane last = now;
    now = spare;
    spare = last;
  }
}
