package pongway.life.ahead;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.LongBinaryOperator;
import pongway.life.Board;
import pongway.life.Rule;
import pongway.life.Size;

/**
 * One generation on the infinite plane, as a bitmap of the box round its live cells. It works on 64
 * cells at a time. Once another thread can see a plane, nothing may change it.
 */
final class Plane {
  /** Blank words and rows round the cells, so that a step needs no test for the edge. */
  private static final int PADDING = 2;

  /**
   * An object that crosses the edge is erased up to this many cells inwards, so that no part of it
   * is left.
   */
  private static final int ERASE_DEPTH = 24;

  /** After these generations, whatever is this far from the wall is erased, to bound memory. */
  private static final int EXACT_GENERATIONS = 320;

  private static final int ERASE_DISTANCE = 400;

  private static final Plane NOTHING = new Plane(Box.EMPTY);

  /** Is called with the position of each cell. */
  interface Visitor {
    void visit(long x, long y);
  }

  /** Rows of {@link Words}. */
  private final long[] words;

  private final long firstWord;
  private final long firstRow;
  private final int stride;
  private final int rows;
  private Box box = Box.EMPTY;

  /** An empty plane, with room for the cells of an area. */
  private Plane(Box room) {
    firstWord = (room.left() >> 6) - PADDING;
    firstRow = room.top() - PADDING;
    stride = (int) (((room.right() - 1) >> 6) - firstWord) + 1 + PADDING;
    rows = room.height() + 2 * PADDING;
    words = new long[stride * rows];
  }

  /** With the board's top left at [0,0]. */
  Plane(Board board) {
    this(Box.at(0, 0, board.size()));
    for (int y = 0; y < board.size().height(); y++) {
      for (int x = 0; x < board.size().width(); x++) {
        words[index(x >> 6, y)] |= board.alive(x, y) ? 1L << x : 0;
      }
    }
    measure();
  }

  /** The smallest box that holds all the live cells. */
  Box box() {
    return box;
  }

  private int index(long word, long y) {
    return (int) (y - firstRow) * stride + (int) (word - firstWord);
  }

  private long word(long word, long y) {
    return word < firstWord || word >= firstWord + stride || y < firstRow || y >= firstRow + rows
        ? 0
        : words[index(word, y)];
  }

  boolean alive(long x, long y) {
    return (word(x >> 6, y) & (1L << x)) != 0;
  }

  /** A copy, with room to {@link #set} any cell of an area. */
  Plane copy(Box room) {
    return filled(box, room, this::word);
  }

  /** The next generation. */
  Plane next(Rule rule) {
    Box area = box.isEmpty() ? Box.EMPTY : box.grown(1);
    return filled(area, area, (word, y) -> Words.next(words, index(word, y), stride, rule));
  }

  /** A plane that asks for each word of an area, by its column and row. */
  private static Plane filled(Box area, Box room, LongBinaryOperator source) {
    Plane plane = new Plane(area.union(room));
    for (long y = area.top(); y < area.bottom(); y++) {
      for (long word = area.left() >> 6; word <= (area.right() - 1) >> 6; word++) {
        plane.words[plane.index(word, y)] = source.applyAsLong(word, y);
      }
    }
    plane.measure();
    return plane;
  }

  /** Changes a cell that there is room for. The box is then too large, until a step or a copy. */
  void set(long x, long y, boolean alive) {
    int at = index(x >> 6, y);
    words[at] = alive ? words[at] | 1L << x : words[at] & ~(1L << x);
    box = box.union(new Box(x, y, x + 1, y + 1));
  }

  /** Brings {@link #box} up to date. */
  private void measure() {
    long left = Long.MAX_VALUE;
    long right = 0;
    int top = rows;
    int bottom = 0;
    for (int column = PADDING; column < stride - PADDING; column++) {
      long any = 0;
      for (int row = PADDING, at = row * stride + column;
          row < rows - PADDING;
          row++, at += stride) {
        if (words[at] != 0) {
          any |= words[at];
          top = Math.min(top, row);
          bottom = Math.max(bottom, row + 1);
        }
      }
      if (any != 0) {
        left = Math.min(left, 64 * (firstWord + column) + Long.numberOfTrailingZeros(any));
        right = 64 * (firstWord + column + 1) - Long.numberOfLeadingZeros(any);
      }
    }
    box = bottom == 0 ? Box.EMPTY : new Box(left, firstRow + top, right, firstRow + bottom);
  }

  /** A 64-bit hash of the pattern, wherever on the plane it is. */
  long fingerprint() {
    long hash = 0;
    int shift = (int) (box.left() & 63);
    int across = (box.width() + 63) / 64;
    for (int y = 0; y < box.height(); y++) {
      for (int n = 0, at = index(box.left() >> 6, box.top() + y); n < across; n++, at++) {
        long cells = words[at] >>> shift | words[at + 1] << 1 << (63 - shift);
        hash += cells == 0 ? 0 : Words.hash(cells, (long) y << 16 | n);
      }
    }
    return hash;
  }

  void visitLive(Box area, Visitor visitor) {
    visitDifferences(NOTHING, area, visitor);
  }

  /** Visits each cell in an area that differs between this and another generation. */
  void visitDifferences(Plane other, Box area, Visitor visitor) {
    Box part = box.union(other.box).within(area);
    for (long y = part.top(); y < part.bottom(); y++) {
      for (long word = part.left() >> 6; word <= (part.right() - 1) >> 6; word++) {
        for (long cells = word(word, y) ^ other.word(word, y); cells != 0; cells &= cells - 1) {
          long x = 64 * word + Long.numberOfTrailingZeros(cells);
          if (part.contains(x, y)) {
            visitor.visit(x, y);
          }
        }
      }
    }
  }

  /** Erases what is far from a window, once the camera has run for that many generations. */
  void keepNear(Box window, long generation) {
    if (generation > EXACT_GENERATIONS) {
      keepWithin(window.grown(ERASE_DISTANCE));
    }
  }

  /** Erases what lies outside an area, and the rest of each object that crosses its edge. */
  void keepWithin(Box area) {
    if (area.contains(box)) {
      return;
    }
    Box interior = area.grown(-ERASE_DEPTH);
    Deque<long[]> erased = new ArrayDeque<>();
    Visitor erase =
        (x, y) -> {
          if (alive(x, y) && !interior.contains(x, y)) {
            words[index(x >> 6, y)] &= ~(1L << x);
            if (area.grown(2).contains(x, y)) {
              erased.add(new long[] {x, y});
            }
          }
        };
    visitLive(
        box,
        (x, y) -> {
          if (!area.contains(x, y)) {
            erase.visit(x, y);
          }
        });
    while (!erased.isEmpty()) {
      long[] cell = erased.remove();
      for (int place = 0; place < 25; place++) {
        erase.visit(cell[0] + place % 5 - 2, cell[1] + place / 5 - 2);
      }
    }
    measure();
  }

  Board crop(Box area) {
    return new Board(area.size(), (x, y) -> alive(area.left() + x, area.top() + y));
  }

  /** Whether this pattern, wrapped round a torus, is exactly that board with no cell lost. */
  boolean wrapsOnto(Board torus) {
    Size size = torus.size();
    BitSet wrapped = new BitSet();
    int[] cells = {0};
    visitLive(
        box,
        (x, y) -> {
          wrapped.set(
              Math.floorMod(y, size.height()) * size.width() + Math.floorMod(x, size.width()));
          cells[0]++;
        });
    return cells[0] == torus.population()
        && torus.equals(new Board(size, (x, y) -> wrapped.get(y * size.width() + x)));
  }
}
