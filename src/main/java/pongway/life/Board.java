package pongway.life;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable picture of live and dead cells, with [0,0] at the top left. */
public final class Board {
  /** Says which cells of a new board are alive. */
  public interface Cells {
    boolean alive(int x, int y);
  }

  private final Size size;
  private final BitSet live = new BitSet();

  /** Asks about each cell once, row by row. */
  public Board(Size size, Cells cells) {
    this.size = size;
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        live.set(y * size.width() + x, cells.alive(x, y));
      }
    }
  }

  public Size size() {
    return size;
  }

  /** Cells off the board are dead. */
  public boolean alive(int x, int y) {
    return x >= 0
        && x < size.width()
        && y >= 0
        && y < size.height()
        && live.get(y * size.width() + x);
  }

  public int population() {
    return live.cardinality();
  }

  /** The picture in {@code .} and {@code O}. */
  public List<String> rows() {
    return rows('.', 'O');
  }

  public List<String> rows(char dead, char alive) {
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < size.height(); y++) {
      char[] row = new char[size.width()];
      for (int x = 0; x < row.length; x++) {
        row[x] = alive(x, y) ? alive : dead;
      }
      rows.add(new String(row));
    }
    return List.copyOf(rows);
  }

  /** Whether sliding this board round the torus can give the other. */
  boolean slidesOnto(Board other) {
    int width = size.width();
    int first = live.nextSetBit(0);
    return population() == other.population()
        && other.live.stream()
            .anyMatch(
                to -> slidesOnto(other, to % width - first % width, to / width - first / width));
  }

  private boolean slidesOnto(Board other, int dx, int dy) {
    int width = size.width();
    for (int i = live.nextSetBit(0); i >= 0; i = live.nextSetBit(i + 1)) {
      if (!other.alive(
          Math.floorMod(i % width + dx, width), Math.floorMod(i / width + dy, size.height()))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board && size.equals(board.size) && live.equals(board.live);
  }

  @Override
  public int hashCode() {
    return live.hashCode();
  }

  @Override
  public String toString() {
    return String.join("/", rows());
  }
}
