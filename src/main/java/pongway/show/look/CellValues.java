package pongway.show.look;

import java.util.Arrays;
import pongway.life.Transition;
import pongway.life.View;

/** A number for each cell in and around a view, which stays with its cell when the camera moves. */
final class CellValues {
  /** What a cell has until it is given a number, and after it has been out of sight. */
  static final float UNKNOWN = -1;

  private final View view;
  private final int border;
  private final int width;
  private final int height;
  private float[] values;
  private long left;
  private long top;

  CellValues(View view) {
    this.view = view;
    border = view.border();
    width = view.size().width() + 2 * border;
    height = view.size().height() + 2 * border;
    values = new float[width * height];
    Arrays.fill(values, UNKNOWN);
    left = view.left();
    top = view.top();
  }

  /** Cells are numbered row by row, from 0 up to this. */
  int count() {
    return values.length;
  }

  int cell(int x, int y) {
    return (y + border) * width + x + border;
  }

  float get(int cell) {
    return values[cell];
  }

  float get(int x, int y) {
    return values[cell(x, y)];
  }

  void set(int cell, float value) {
    values[cell] = value;
  }

  void set(int x, int y, float value) {
    values[cell(x, y)] = value;
  }

  boolean alive(int cell) {
    return view.alive(cell % width - border, cell / width - border);
  }

  Transition transition(int cell) {
    return view.transition(cell % width - border, cell / width - border);
  }

  /** The cell at one of the nine places around and on another, or -1 if no live cell is there. */
  int liveNeighbour(int cell, int place) {
    int x = cell % width + place % 3 - 1;
    int y = cell / width + place / 3 - 1;
    int other = Math.floorMod(y, height) * width + Math.floorMod(x, width);
    boolean there = view.wraps() || (x >= 0 && x < width && y >= 0 && y < height);
    return there && alive(other) ? other : -1;
  }

  /** The number of a {@link #liveNeighbour}, or UNKNOWN if there is none. */
  float ofLiveNeighbour(int cell, int place) {
    int other = liveNeighbour(cell, place);
    return other < 0 ? UNKNOWN : values[other];
  }

  /** To be called after each update. Returns whether the camera has moved. */
  boolean moveWithCamera() {
    long right = view.left() - left;
    long down = view.top() - top;
    if (right == 0 && down == 0) {
      return false;
    }
    float[] moved = new float[values.length];
    for (int cell = 0; cell < values.length; cell++) {
      long x = cell % width + right;
      long y = Math.floorDiv(cell, width) + down;
      moved[cell] =
          x >= 0 && x < width && y >= 0 && y < height ? values[(int) (y * width + x)] : UNKNOWN;
    }
    values = moved;
    left = view.left();
    top = view.top();
    return true;
  }
}
