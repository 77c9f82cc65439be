package pongway.show.look;

import org.jspecify.annotations.Nullable;
import pongway.life.Transition;
import pongway.life.View;

/** The colours that people have given to cells, and that the cells' offspring inherit. */
public final class Colonies {
  /** What a cell has if it takes its colours from the look. */
  public static final int NONE = (int) CellValues.UNKNOWN;

  private final View view;

  /** Null until a colour is given. A float holds any 0xRRGGBB exactly. */
  private @Nullable CellValues colours;

  /** Which of the nine places around a cell wins a tie. It changes with each generation. */
  private int firstPlace;

  public Colonies(View view) {
    this.view = view;
  }

  /** The same colours, on another view of the same size. */
  public Colonies movedTo(View other) {
    Colonies moved = new Colonies(other);
    for (int y = 0; y < view.size().height(); y++) {
      for (int x = 0; x < view.size().width(); x++) {
        moved.set(x, y, colour(x, y));
      }
    }
    return moved;
  }

  /** A cell keeps its colour after it dies, for its rest or its afterglow. */
  int colour(int x, int y) {
    return colours == null ? NONE : (int) colours.get(colours.cell(x, y));
  }

  public void set(int x, int y, int colour) {
    if (colours == null && colour != NONE) {
      colours = new CellValues(view);
    }
    if (colours != null) {
      colours.set(colours.cell(x, y), (float) colour);
    }
  }

  /** To be called after each evaluation. */
  public void noteBirths() {
    for (int cell = 0; colours != null && cell < colours.count(); cell++) {
      if (colours.transition(cell) == Transition.COMING_ALIVE) {
        colours.set(cell, commonestAround(colours, cell));
      }
    }
  }

  /** To be called after each update. */
  public void noteUpdate() {
    if (colours != null) {
      colours.moveWithCamera();
      firstPlace = (firstPlace + 4) % 9;
    }
  }

  /** The colour that most of a cell's coloured parents have. A mean would soon turn all to grey. */
  private float commonestAround(CellValues values, int cell) {
    float commonest = CellValues.UNKNOWN;
    int most = 0;
    for (int n = 0; n < 9; n++) {
      float colour = parent(values, cell, (firstPlace + n) % 9);
      int votes = 0;
      for (int place = 0; place < 9 && colour != CellValues.UNKNOWN; place++) {
        votes += parent(values, cell, place) == colour ? 1 : 0;
      }
      if (votes > most) {
        most = votes;
        commonest = colour;
      }
    }
    return commonest;
  }

  private static float parent(CellValues values, int cell, int place) {
    int parent = values.liveNeighbour(cell, place);
    return parent < 0 ? CellValues.UNKNOWN : values.get(parent);
  }
}
