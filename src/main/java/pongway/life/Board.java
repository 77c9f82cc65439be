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

  /** A board from its rows, top first. Each number is a {@link #state}: 0 is dead and 1 alive. */
  public static Board of(int[][] rows) {
    if (rows.length == 0 || Arrays.stream(rows).anyMatch(row -> row.length != rows[0].length)) {
      throw new IllegalArgumentException("a seed needs rows that are all of one length");
    }
    return ofStates(new Size(rows[0].length, rows.length), (x, y) -> rows[y][x]);
  }

  public Size size() {
    return size;
  }

  private boolean contains(int x, int y) {
    return x >= 0 && x < size.width() && y >= 0 && y < size.height();
  }

  /** Cells off the board are dead. */
  public boolean alive(int x, int y) {
    return contains(x, y) && live.get(y * size.width() + x);
  }

  /** As Golly numbers them: 0 is dead, 1 is alive, and from 2 up a cell has rested ever longer. */
  public int state(int x, int y) {
    if (alive(x, y)) {
      return 1;
    }
    return hasRestingCells() && contains(x, y) ? resting[y * size.width() + x] & 0xFF : 0;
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

  /** The picture in {@code .} and {@code O}. Resting cells count as dead. */
  public List<String> rows() {
    return rows('.', 'O', '.');
  }

  public List<String> rows(char dead, char alive, char rests) {
    char[] symbols = {dead, alive, rests};
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < size.height(); y++) {
      char[] row = new char[size.width()];
      for (int x = 0; x < row.length; x++) {
        row[x] = symbols[Math.min(state(x, y), 2)];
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
    IntStream cells = hasRestingCells() ? IntStream.range(0, size.cells()) : live.stream();
    return cells.allMatch(
        i -> {
          int x = Math.floorMod(i % width + dx, width);
          int y = Math.floorMod(i / width + dy, size.height());
          return state(i % width, i / width) == other.state(x, y);
        });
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
