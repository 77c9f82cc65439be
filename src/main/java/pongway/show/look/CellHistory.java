package pongway.show.look;

import static pongway.show.look.CellValues.UNKNOWN;

import pongway.life.Transition;
import pongway.life.View;

/**
 * Runs a view, and remembers what any look may want to know of each cell's past: its age, its
 * inherited hue, and its <em>colony</em>, which is the colour that someone gave it or an ancestor.
 */
public final class CellHistory {
  /** The colony of a cell that takes its colours from the look. */
  public static final int NO_COLONY = (int) UNKNOWN;

  /** The age of a cell that has just died. It is one less with each generation after. */
  private static final float JUST_DEAD = -2;

  public final View view;
  final Hues hues;
  private final CellValues ages;

  /** A float holds any 0xRRGGBB exactly. */
  private final CellValues colonies;

  /** Which of the nine places around a cell wins a tie. It changes with each generation. */
  private int firstPlace;

  public CellHistory(View view) {
    this.view = view;
    hues = new Hues(view);
    ages = new CellValues(view);
    colonies = new CellValues(view);
    growOlder();
  }

  /** Starts again on another view of the same size, and keeps only the colonies. */
  public CellHistory movedTo(View other) {
    CellHistory moved = new CellHistory(other);
    for (int y = 0; y < view.size().height(); y++) {
      for (int x = 0; x < view.size().width(); x++) {
        moved.colonies.set(x, y, colonies.get(x, y));
      }
    }
    return moved;
  }

  /** Works out the half-generation, and what each birth inherits. */
  public void evaluate() {
    view.evaluateNextGeneration();
    hues.inherit();
    for (int cell = 0; cell < colonies.count(); cell++) {
      if (colonies.transition(cell) == Transition.COMING_ALIVE) {
        colonies.set(cell, commonestColonyAround(cell));
      }
    }
  }

  /** Moves on to the generation that was evaluated. */
  public void update() {
    view.updateCurrentGeneration();
    hues.update();
    colonies.moveWithCamera();
    ages.moveWithCamera();
    growOlder();
    firstPlace = (firstPlace + 4) % 9;
  }

  private void growOlder() {
    for (int cell = 0; cell < ages.count(); cell++) {
      float age = ages.get(cell);
      if (ages.alive(cell)) {
        ages.set(cell, Math.max(0, age + 1));
      } else if (age != UNKNOWN) {
        ages.set(cell, age >= 0 ? JUST_DEAD : age - 1);
      }
    }
  }

  /** A cell that is touched to life is newborn, and one that is cleared leaves no afterglow. */
  public void touch(int x, int y, boolean alive, int colony) {
    if (!alive || !view.alive(x, y)) {
      hues.forget(x, y);
      ages.set(x, y, alive ? 0 : UNKNOWN);
    }
    view.set(x, y, alive);
    colonies.set(x, y, (float) colony);
  }

  /** To be called after a touch's last cell, so that cells which join up share a hue. */
  public void endTouch() {
    hues.colourNewcomers();
  }

  /** A cell keeps its colony after it dies, for its rest or its afterglow. */
  int colony(int x, int y) {
    return (int) colonies.get(x, y);
  }

  /** The generations that a live cell has survived. */
  float survived(int x, int y) {
    return ages.get(x, y);
  }

  /** The generations since a dead cell's first as one, or infinity if it has never lived. */
  float sinceDeath(int x, int y) {
    return ages.get(x, y) == UNKNOWN ? Float.POSITIVE_INFINITY : JUST_DEAD - ages.get(x, y);
  }

  /** The colour that most of a cell's coloured parents have. A mean would soon turn all to grey. */
  private float commonestColonyAround(int cell) {
    float commonest = UNKNOWN;
    int most = 0;
    for (int n = 0; n < 9; n++) {
      float colony = colonies.ofLiveNeighbour(cell, (firstPlace + n) % 9);
      int votes = 0;
      for (int place = 0; place < 9 && colony != UNKNOWN; place++) {
        votes += colonies.ofLiveNeighbour(cell, place) == colony ? 1 : 0;
      }
      if (votes > most) {
        most = votes;
        commonest = colony;
      }
    }
    return commonest;
  }
}
