package pongway.show.look;

import pongway.life.View;

/** How long each cell has been alive, or since it died. */
final class Ages {
  /** A cell that has just died has this, and one less with each generation after. */
  private static final float JUST_DEAD = -2;

  private final CellValues ages;

  Ages(View view) {
    ages = new CellValues(view);
    update();
  }

  /** To be called after each update. */
  void update() {
    ages.moveWithCamera();
    for (int cell = 0; cell < ages.count(); cell++) {
      float age = ages.get(cell);
      if (ages.alive(cell)) {
        ages.set(cell, Math.max(0, age + 1));
      } else if (age != CellValues.UNKNOWN) {
        ages.set(cell, age >= 0 ? JUST_DEAD : age - 1);
      }
    }
  }

  /** A cell that is touched to life is newborn, and one that is cleared leaves no afterglow. */
  void noteTouch(int x, int y) {
    int cell = ages.cell(x, y);
    ages.set(cell, ages.alive(cell) ? Math.max(0, ages.get(cell)) : CellValues.UNKNOWN);
  }

  /** The generations that a live cell has survived. */
  float survived(int x, int y) {
    return ages.get(ages.cell(x, y));
  }

  /** The generations since a dead cell's first as one, or infinity if it has never lived. */
  float sinceDeath(int x, int y) {
    float age = ages.get(ages.cell(x, y));
    return age == CellValues.UNKNOWN ? Float.POSITIVE_INFINITY : JUST_DEAD - age;
  }
}
