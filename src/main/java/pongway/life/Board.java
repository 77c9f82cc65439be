package pongway.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable picture of live, dead and resting cells, with [0,0] at the top left. */
public final class Board {
  /** Says which cells of a new board are alive. */
  public interface Cells {
    boolean alive(int x, int y);
  }

  private static final byte[] NONE_RESTING = {};

  private final Size size;
  private final BitSet live = new BitSet();

  /** The state of each resting cell. It is empty if none rests. */
  private final byte[] resting;

  /** Asks about each cell once, row by row. */
  public Board(Size size, Cells cells) {
    this((x, y) -> cells.alive(x, y) ? 1 : 0, size);
  }

  private Board(IntBinaryOperator states, Size size) {
    this.size = size;
    byte[] found = NONE_RESTING;
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        int state = states.applyAsInt(x, y);
        live.set(y * size.width() + x, state == 1);
        if (state > 1) {
          found = found.length == 0 ? new byte[size.cells()] : found;
          found[y * size.width() + x] = (byte) state;
        }
      }
    }
    resting = found;
  }

  /** A board whose cells may be resting. The function takes x and y, and gives a {@link #state}. */
  public static Board ofStates(Size size, IntBinaryOperator states) {
    return new Board(states, size);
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

  /** As Golly numbers them: 0 is dead, 1 is alive, and from 2 up a cell has rested ever longer. */
  public int state(int x, int y) {
    if (resting.length == 0 || x < 0 || x >= size.width() || y < 0 || y >= size.height()) {
      return alive(x, y) ? 1 : 0;
    }
    return alive(x, y) ? 1 : resting[y * size.width() + x] & 0xFF;
  }

  /** Each cell's {@link #state}, row by row. */
  public List<List<Integer>> states() {
    return IntStream.range(0, size.height())
        .mapToObj(y -> IntStream.range(0, size.width()).mapToObj(x -> state(x, y)).toList())
        .toList();
  }

  public boolean hasRestingCells() {
    return resting.length > 0;
  }

  /** The number of live cells. */
  public int population() {
    return live.cardinality();
  }

  /** The picture in {@code .} and {@code O}. */
  public List<String> rows() {
    return rows('.', 'O');
  }

  /** Resting cells count as dead. */
  public List<String> rows(char dead, char alive) {
    return rows(dead, alive, dead);
  }

  public List<String> rows(char dead, char alive, char rests) {
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < size.height(); y++) {
      char[] row = new char[size.width()];
      for (int x = 0; x < row.length; x++) {
        row[x] = alive(x, y) ? alive : state(x, y) == 0 ? dead : rests;
      }
      rows.add(new String(row));
    }
    return List.copyOf(rows);
  }

  /** Whether sliding this board round the torus can give the other. */
  public boolean slidesOnto(Board other) {
    int width = size.width();
    int first = live.nextSetBit(0);
    return population() == other.population()
        && other.live.stream()
            .anyMatch(
                to -> slidesOnto(other, to % width - first % width, to / width - first / width));
  }

  private boolean slidesOnto(Board other, int dx, int dy) {
    int width = size.width();
    // Live cells are enough, unless some rest.
    for (int i = resting.length == 0 ? live.nextSetBit(0) : 0;
        i >= 0 && i < size.cells();
        i = resting.length == 0 ? live.nextSetBit(i + 1) : i + 1) {
      if (state(i % width, i / width)
          != other.state(
              Math.floorMod(i % width + dx, width), Math.floorMod(i / width + dy, size.height()))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && size.equals(board.size)
        && live.equals(board.live)
        && Arrays.equals(resting, board.resting);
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
