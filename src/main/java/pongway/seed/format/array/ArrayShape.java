package pongway.seed.format.array;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pongway.life.Size;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/**
 * Decides where an array's rows end, and refuses an animation's frames. An <em>item</em> is what
 * stands between two commas: one cell, or several as in B00011000.
 */
final class ArrayShape {
  static final String FRAMES =
      "this array holds several frames; keep one frame to a file, and delete the others";

  private static final int MAX_BYTES_IN_ROW = 4;

  private final Source source;
  private final Declaration declaration;
  private final int cellsInItem;

  ArrayShape(Source source, Declaration declaration, int cellsInItem) {
    this.source = source;
    this.declaration = declaration;
    this.cellsInItem = cellsInItem;
  }

  /**
   * The rows of an array that has no brackets round each. A declared size counts if the cells fill
   * it exactly. Otherwise the rows stay as they were typed.
   *
   * @param dimensions those of the declaration's brackets that count this array's items
   * @param framed whether it has a second pair of brackets, so that one line is one row
   */
  List<Line> rowsOfFlat(List<Line> typed, List<Integer> dimensions, boolean framed) {
    String cells = typed.stream().map(Line::text).collect(Collectors.joining());
    int line = typed.get(0).number();
    int typedWidth = typed.get(0).text().length();
    int last = dimensions.size() - 1;
    int width = last > 0 ? dimensions.get(last) * cellsInItem : 0;
    int height = width > 0 && cells.length() % width == 0 ? cells.length() / width : 0;
    boolean fillsBrackets =
        height > 0 && (dimensions.get(last - 1) == 0 || dimensions.get(last - 1) == height);
    List<Size> named = namedSizesOf(cells.length());
    if (named.stream().anyMatch(size -> padded(size) == typedWidth)
        && typed.stream().allMatch(row -> row.text().length() == typedWidth)) {
      return typed;
    } else if (fillsBrackets && couldBeRow(width)) {
      return split(cells, line, width, width);
    } else if (named.stream().map(this::padded).distinct().count() > 1) {
      throw source.error(
          line, "two different sizes in this file fit the array; remove the wrong one");
    } else if (!named.isEmpty()) {
      return split(cells, line, padded(named.get(0)), named.get(0).width());
    } else if ((fillsBrackets && height > 1)
        || (last > 1 && dimensions.get(last - 1) > 0 && repeats(height, dimensions.get(last - 1)))
        || declaration.namedSizes().stream()
            .anyMatch(size -> areFrames(size, cells.length(), typedWidth))) {
      throw source.error(line, FRAMES);
    }
    return framed ? typed : squared(typed);
  }

  /** One line of 9, 16, 25... cells is that square. */
  private static List<Line> squared(List<Line> rows) {
    Line row = rows.get(0);
    int side = (int) Math.sqrt(row.text().length());
    return rows.size() == 1 && side > 2 && side * side == row.text().length()
        ? split(row.text(), row.number(), side, side)
        : rows;
  }

  /** Refuses rows in brackets that are really frames, given how many lines the first one takes. */
  void requireRows(List<Line> rows, int lines) {
    int width = rows.get(0).text().length();
    boolean declared =
        namedSizesOf(width * rows.size()).stream().anyMatch(size -> size.height() == rows.size());
    boolean frames =
        cellsInItem > 1
            ? width > cellsInItem && (lines > 1 || !couldBeRow(width))
            : (lines > 2 && lines * lines == width)
                || ((lines > 1 || width > MAX_BYTES_IN_ROW * Byte.SIZE)
                    && !namedSizesOf(width).isEmpty());
    if (frames && !declared && rows.size() > 1) {
      throw source.error(rows.get(1).number(), FRAMES);
    }
  }

  /** A few bytes side by side are a wide row. More of them, as in Frames[][8], are a frame. */
  private boolean couldBeRow(int width) {
    return cellsInItem == 1
        || width == cellsInItem
        || (cellsInItem % Byte.SIZE == 0 && width <= MAX_BYTES_IN_ROW * cellsInItem);
  }

  private boolean areFrames(Size frame, int cells, int typedWidth) {
    int area = padded(frame) * frame.height();
    return repeats(cells, area)
        && (cellsInItem > 1
            ? 2 * frame.width() > cellsInItem && padded(frame) >= typedWidth
            : typedWidth == frame.width() || (typedWidth == area && cells != area * area));
  }

  private static boolean repeats(int whole, int part) {
    return whole > part && whole % part == 0;
  }

  private List<Size> namedSizesOf(int cells) {
    return declaration.namedSizes().stream()
        .filter(size -> padded(size) * size.height() == cells)
        .toList();
  }

  /** A row takes whole items, so a bitmap that is 12 wide has 16 cells to a row. */
  private int padded(Size size) {
    return (size.width() + cellsInItem - 1) / cellsInItem * cellsInItem;
  }

  /** The padding is dropped only if it is all dead. */
  private static List<Line> split(String cells, int line, int padded, int width) {
    boolean dead =
        IntStream.range(0, cells.length())
            .allMatch(at -> at % padded < width || cells.charAt(at) == '.');
    return IntStream.iterate(0, at -> at < cells.length(), at -> at + padded)
        .mapToObj(at -> new Line(line, cells.substring(at, at + (dead ? width : padded))))
        .toList();
  }
}
