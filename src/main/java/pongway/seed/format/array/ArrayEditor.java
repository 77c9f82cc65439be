package pongway.seed.format.array;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pongway.life.Board;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.format.array.Tokens.Token;
import pongway.seed.format.text.Source;

/** Changes the numbers of an array. It adds rows and columns for cells that lie outside. */
public final class ArrayEditor {
  private static final Pattern ROW_OPENING = Pattern.compile("[{\\[(]\\h*\\z");
  private static final Pattern ROW_CLOSING = Pattern.compile("[\\h,]*+[}\\])]");
  private static final Pattern REST_OF_LINE =
      Pattern.compile("(?m)(\\h*+,)?\\h*+(?:(?://|#|/\\*).*+)?$");

  /** A stretch of the text. */
  private record Span(int start, int end) {}

  private record Edit(int start, int end, String text) {}

  /** How many columns and rows are added on each side. */
  private record Margins(int left, int right, int top, int bottom) {}

  private final String text;
  private final Declaration declaration;
  private final Board board;
  private final Size size;

  /** Where the array's first cell is on the board. */
  private final int left;

  private final int top;

  /** Each cell's number, row by row. A resting cell's may have several digits. */
  private final List<Span> cells;

  private final List<Edit> edits = new ArrayList<>();

  /** The source is as it was typed, and was read as the old drawing. */
  public ArrayEditor(Source source, Drawing old, Board wanted) {
    text = source.text();
    board = wanted;
    size = old.box().size();
    Drawing.Box box = old.boxOn(board.size());
    left = (board.size().width() - box.size().width()) / 2 + box.left() - old.box().left();
    top = (board.size().height() - box.size().height()) / 2 + box.top() - old.box().top();

    ArrayReader array = new ArrayReader(source);
    CellWords words = array.words();
    declaration = array.declaration();
    cells = array.contents().filter(words::isDigits).flatMap(each -> cellsIn(each, words)).toList();
  }

  /** If this misjudges a row such as 12, the count of cells is wrong, and draw gives up. */
  private static Stream<Span> cellsIn(Token number, CellWords words) {
    return words.isRunTogether(number, true)
        ? IntStream.range(number.start(), number.end()).mapToObj(at -> new Span(at, at + 1))
        : Stream.of(new Span(number.start(), number.end()));
  }

  /** The new text, unless some cell is not a number or the declared size can't follow. */
  public Optional<String> draw() {
    if (cells.isEmpty() || cells.size() != size.cells()) {
      return Optional.empty();
    }
    Margins margins = margins();
    grow(margins);
    for (int n = 0; n < cells.size(); n++) {
      Span cell = cells.get(n);
      edits.add(new Edit(cell.start(), cell.end(), state(n % size.width(), n / size.width())));
    }
    Size grown =
        new Size(
            margins.left() + size.width() + margins.right(),
            margins.top() + size.height() + margins.bottom());
    Optional<Map<Declaration.Numeral, Integer>> sizes = declaration.resize(size, grown);
    if (sizes.isEmpty()) {
      return Optional.empty();
    }
    sizes.get().forEach((old, value) -> edits.add(new Edit(old.start(), old.end(), "" + value)));
    return Optional.of(edited());
  }

  /** The number for a cell, counting from the array's first. */
  private String state(int x, int y) {
    return String.valueOf(board.state(left + x, top + y));
  }

  /** Both sides grow alike, so that the array keeps its place on the board. */
  private Margins margins() {
    int across = 0;
    int down = 0;
    for (int y = 0; y < board.size().height(); y++) {
      for (int x = 0; x < board.size().width(); x++) {
        if (board.state(x, y) > 0) {
          across = Math.max(across, Math.max(left - x, x + 1 - left - size.width()));
          down = Math.max(down, Math.max(top - y, y + 1 - top - size.height()));
        }
      }
    }
    return new Margins(
        Math.min(across, Math.max(0, left)), across, Math.min(down, Math.max(0, top)), down);
  }

  /** Adds the margins' cells, in the style of those that were typed. */
  private void grow(Margins margins) {
    Style style = style();
    if (margins.top() > 0) {
      int start = cell(0, 0).start() - style.open().length();
      insert(start, rows(-margins.top(), 0, margins, style) + style.between());
    }
    for (int y = 0; y < size.height(); y++) {
      for (int x = -margins.left(); x < 0; x++) {
        insert(cell(0, y).start(), state(x, y) + style.gap());
      }
      for (int x = size.width(); x < size.width() + margins.right(); x++) {
        insert(cell(size.width() - 1, y).end(), style.gap() + state(x, y));
      }
    }
    if (margins.bottom() > 0) {
      append(rows(size.height(), size.height() + margins.bottom(), margins, style), style);
    }
  }

  private void append(String rows, Style style) {
    int end = cells.get(cells.size() - 1).end();
    Matcher closing = ROW_CLOSING.matcher(text).region(end, text.length());
    end = !style.close().isEmpty() && closing.lookingAt() ? closing.end() : end;
    // If the last row ends with a comment, the new rows go below that comment.
    Matcher rest = REST_OF_LINE.matcher(text).region(end, text.length());
    boolean endsLine = rest.lookingAt();
    boolean hasComma = endsLine && rest.group(1) != null;
    insert(end, hasComma ? "" : style.comma());
    insert(endsLine ? rest.end() : end, style.newLine() + rows);
  }

  /** What was typed round a row, between its cells, and after it. Any but the last may be empty. */
  private record Style(String open, String close, String gap, String comma, String newLine) {
    String between() {
      return comma + newLine;
    }
  }

  private Style style() {
    int start = cell(0, 0).start();
    int end = cell(size.width() - 1, 0).end();
    int lastRow = cell(0, size.height() - 1).start();
    String lastLine = text.substring(text.lastIndexOf('\n', lastRow) + 1, lastRow);
    String indent = lastLine.substring(0, lastLine.length() - lastLine.stripLeading().length());
    String newLine = (text.contains("\r\n") ? "\r\n" : "\n") + indent;
    String gap = size.width() > 1 ? text.substring(cell(0, 0).end(), cell(1, 0).start()) : "";
    Matcher open = ROW_OPENING.matcher(text).region(text.lastIndexOf('\n', start) + 1, start);
    Matcher close = ROW_CLOSING.matcher(text).region(end, text.length());
    if (open.find() && close.lookingAt()) {
      return new Style(open.group(), close.group(), size.width() > 1 ? gap : ", ", ",", newLine);
    }
    return new Style("", "", gap, text.startsWith(",", end) ? "," : "", newLine);
  }

  private String rows(int from, int to, Margins margins, Style style) {
    return IntStream.range(from, to)
        .mapToObj(
            y ->
                IntStream.range(-margins.left(), size.width() + margins.right())
                    .mapToObj(x -> state(x, y))
                    .collect(Collectors.joining(style.gap(), style.open(), style.close())))
        .collect(Collectors.joining(style.between()));
  }

  private Span cell(int x, int y) {
    return cells.get(y * size.width() + x);
  }

  private void insert(int at, String added) {
    edits.add(new Edit(at, at, added));
  }

  /** Edits at one place are made in the order in which they were added. */
  private String edited() {
    edits.sort(Comparator.comparingInt(Edit::start));
    StringBuilder edited = new StringBuilder();
    int at = 0;
    for (Edit edit : edits) {
      edited.append(text, at, edit.start()).append(edit.text());
      at = edit.end();
    }
    return edited.append(text, at, text.length()).toString();
  }
}
