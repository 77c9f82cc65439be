package pongway.seed.format.array;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pongway.life.Size;
import pongway.seed.format.text.Source.Line;

/**
 * Decides where an array's rows end, and refuses the frames of an animation.
 *
 * @param namedSizes sizes that the code names, such as SHIP_WIDTH by SHIP_HEIGHT
 * @param cellsInItem how many cells stand between two commas: 1, or 8 for B00011000
 */
record ArrayShape(List<Size> namedSizes, int cellsInItem) {
  static final String FRAMES =
      "this array holds several frames; keep one frame to a file, and delete the others";

  private static final int MAX_BYTES_IN_ROW = 4;

  /**
   * The rows of an array that has no brackets round each. A size counts only if the cells fill it
   * exactly. With no such size, the rows stay as they were typed.
   *
   * @param dimensions the numbers in the brackets of Seed[12][12]
   * @param squareIfOneLine whether one line of 9, 16, 25... cells is that square
   */
  List<Line> rowsOfFlat(List<Line> typed, List<Integer> dimensions, boolean squareIfOneLine) {
    Line all = typed.get(0).with(typed.stream().map(Line::text).collect(Collectors.joining()));
    int cells = all.text().length();
    List<Size> named = namedSizesOf(cells);
    Size declared = sizeInBrackets(dimensions, cells);
    boolean fillsBrackets = declared.cells() == cells;

    if (named.stream().anyMatch(size -> areAllOfWidth(typed, padded(size)))) {
      return typed;
    } else if (fillsBrackets && couldBeRow(declared.width())) {
      return split(all, declared.width(), declared.width());
    } else if (named.stream().map(this::padded).distinct().count() > 1) {
      throw all.error("two different sizes in this file fit the array; remove the wrong one");
    } else if (!named.isEmpty()) {
      return split(all, padded(named.get(0)), named.get(0).width());
    }

    // Frames[2][8] of bytes, or Frames[2][12][12] of cells.
    boolean framesInBrackets =
        fillsBrackets
            ? declared.height() > 1
            : dimensions.size() > 2 && repeats(cells, declared.cells());
    int typedWidth = typed.get(0).text().length();
    if (framesInBrackets || namedSizes.stream().anyMatch(of -> areFrames(of, cells, typedWidth))) {
      throw all.error(FRAMES);
    }
    int side = (int) Math.sqrt(cells);
    boolean square = typed.size() == 1 && side > 2 && side * side == cells;
    return squareIfOneLine && square ? split(all, side, side) : typed;
  }

  /** Refuses rows in brackets that are really frames, given how many lines the first one takes. */
  void requireRows(List<Line> rows, int lines) {
    int width = rows.get(0).text().length();
    boolean namedAsRows =
        namedSizesOf(width * rows.size()).stream().anyMatch(size -> size.height() == rows.size());
    if (rows.size() > 1 && !namedAsRows && looksLikeFrame(width, lines)) {
      throw rows.get(1).error(FRAMES);
    }
  }

  /** Whether so many cells in one pair of brackets, typed on so many lines, are a whole picture. */
  private boolean looksLikeFrame(int cells, int lines) {
    if (cellsInItem > 1) {
      return cells > cellsInItem && (lines > 1 || !couldBeRow(cells));
    } else if (lines > 2 && lines * lines == cells) {
      return true;
    }
    boolean longForRow = lines > 1 || cells > MAX_BYTES_IN_ROW * Byte.SIZE;
    return longForRow && !namedSizesOf(cells).isEmpty();
  }

  /** Whether the cells are several frames of a named size. */
  private boolean areFrames(Size frame, int cells, int typedWidth) {
    int area = padded(frame) * frame.height();
    if (!repeats(cells, area)) {
      return false;
    } else if (cellsInItem > 1) {
      // The frame's rows must use most of an item, and be as wide as those that were typed.
      return 2 * frame.width() > cellsInItem && padded(frame) >= typedWidth;
    }
    boolean frameOnEachLine = typedWidth == area && cells != area * area;
    return typedWidth == frame.width() || frameOnEachLine;
  }

  /** A few bytes side by side are a wide row. More of them, as in Frames[][8], are a frame. */
  private boolean couldBeRow(int width) {
    if (cellsInItem % Byte.SIZE == 0) {
      return width <= MAX_BYTES_IN_ROW * cellsInItem;
    }
    return cellsInItem == 1 || width == cellsInItem;
  }

  /** The size in the last two brackets, or 0x0. Seed[][12] is as high as its cells make it. */
  private Size sizeInBrackets(List<Integer> dimensions, int cells) {
    int last = dimensions.size() - 1;
    if (last < 1 || dimensions.get(last) <= 0 || dimensions.get(last - 1) < 0) {
      return new Size(0, 0);
    }
    int width = dimensions.get(last) * cellsInItem;
    int height = dimensions.get(last - 1);
    return new Size(width, height == 0 ? cells / width : height);
  }

  private List<Size> namedSizesOf(int cells) {
    return namedSizes.stream().filter(size -> padded(size) * size.height() == cells).toList();
  }

  /** A row takes whole items, so a bitmap that is 12 wide has 16 cells to a row. */
  private int padded(Size size) {
    return (size.width() + cellsInItem - 1) / cellsInItem * cellsInItem;
  }

  private static boolean areAllOfWidth(List<Line> rows, int width) {
    return rows.stream().allMatch(row -> row.text().length() == width);
  }

  private static boolean repeats(int whole, int part) {
    return part > 0 && whole > part && whole % part == 0;
  }

  /** The padding is dropped only if it is all dead. */
  private static List<Line> split(Line all, int padded, int width) {
    String cells = all.text();
    boolean dead =
        IntStream.range(0, cells.length())
            .allMatch(at -> at % padded < width || cells.charAt(at) == 0);
    return IntStream.iterate(0, at -> at < cells.length(), at -> at + padded)
        .mapToObj(at -> all.with(cells.substring(at, at + (dead ? width : padded))))
        .toList();
  }
}
