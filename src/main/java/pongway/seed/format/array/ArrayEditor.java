package pongway.seed.format.array;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pongway.io.Text;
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

  /** A stretch of the text, or of the board's columns or rows. It stops short of its end. */
  private record Span(int start, int end) {
    /** Both ends grow alike, so that an array keeps its place on the board. */
    Span grownToHold(int first, int count) {
      int margin = count == 0 ? 0 : Math.max(0, Math.max(start - first, first + count - end));
      return new Span(start - Math.min(margin, Math.max(0, start)), end + margin);
    }
  }

  private record Edit(int start, int end, String text) {}

  /** What was typed round a row, between its cells, and after it. Any but the last may be empty. */
  private record Style(String open, String close, String gap, String comma, String newLine) {}

  private final String text;
  private final Declaration declaration;
  private final Board board;
  private final Size size;

  /** Where the array's columns and rows are on the board. */
  private final Span columns;

  private final Span rows;

  /** Each cell's number, row by row. A resting cell's may have several digits. */
  private final List<Span> cells;

  private final List<Edit> edits = new ArrayList<>();

  /** The source is as it was typed, and was cleaned and then read as the old drawing. */
  public ArrayEditor(Source source, Source clean, Drawing old, Board wanted) {
    text = source.text();
    board = wanted;
    size = old.box().size();
    Drawing.Box box = old.boxOn(board.size());
    int left = (board.size().width() - box.size().width()) / 2 + box.left() - old.box().left();
    int top = (board.size().height() - box.size().height()) / 2 + box.top() - old.box().top();
    columns = new Span(left, left + size.width());
    rows = new Span(top, top + size.height());

    ArrayReader array = new ArrayReader(source);
    CellWords words = array.words();
    declaration = array.declaration();
    // A number in a sheet's title is no cell.
    BitSet content = new BitSet();
    clean.content().forEach(line -> content.set(line.number()));
    cells =
        array
            .contents()
            .filter(each -> words.isDigits(each) && content.get(each.line().number()))
            .flatMap(each -> cellsIn(each, words))
            .toList();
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
    Drawing live = Drawing.of("", board);
    Span across = columns.grownToHold(live.box().left(), live.cells().size().width());
    Span down = rows.grownToHold(live.box().top(), live.cells().size().height());
    Style style = style();
    if (down.start() < rows.start()) {
      String above = newRows(down.start(), rows.start(), across, style);
      insert(cell(0, 0).start() - style.open().length(), above + style.comma() + style.newLine());
    }
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        // The first and last cells of a row bring the new columns with them.
        int from = x == 0 ? across.start() : columns.start() + x;
        int to = x == size.width() - 1 ? across.end() : columns.start() + x + 1;
        String states = states(from, to, rows.start() + y, style);
        edits.add(new Edit(cell(x, y).start(), cell(x, y).end(), states));
      }
    }
    if (down.end() > rows.end()) {
      append(newRows(rows.end(), down.end(), across, style), style);
    }
    Size grown = new Size(across.end() - across.start(), down.end() - down.start());
    return declaration.resize(size, grown).map(this::edited);
  }

  private void append(String below, Style style) {
    int end = cells.get(cells.size() - 1).end();
    Matcher closing = ROW_CLOSING.matcher(text).region(end, text.length());
    end = !style.close().isEmpty() && closing.lookingAt() ? closing.end() : end;
    // If the last row ends with a comment, the new rows go below that comment.
    Matcher rest = REST_OF_LINE.matcher(text).region(end, text.length());
    boolean endsLine = rest.lookingAt();
    boolean hasComma = endsLine && rest.group(1) != null;
    insert(end, hasComma ? "" : style.comma());
    insert(endsLine ? rest.end() : end, style.newLine() + below);
  }

  private Style style() {
    int start = cell(0, 0).start();
    int end = cell(size.width() - 1, 0).end();
    int lastRow = cell(0, size.height() - 1).start();
    String lastLine = text.substring(text.lastIndexOf('\n', lastRow) + 1, lastRow);
    String indent = lastLine.substring(0, lastLine.length() - lastLine.stripLeading().length());
    String newLine = Text.lineEnd(text) + indent;
    String gap = size.width() > 1 ? text.substring(cell(0, 0).end(), cell(1, 0).start()) : "";
    Matcher open = ROW_OPENING.matcher(text).region(text.lastIndexOf('\n', start) + 1, start);
    Matcher close = ROW_CLOSING.matcher(text).region(end, text.length());
    if (open.find() && close.lookingAt()) {
      return new Style(open.group(), close.group(), size.width() > 1 ? gap : ", ", ",", newLine);
    }
    return new Style("", "", gap, text.startsWith(",", end) ? "," : "", newLine);
  }

  private String newRows(int from, int to, Span across, Style style) {
    return IntStream.range(from, to)
        .mapToObj(
            y -> style.open() + states(across.start(), across.end(), y, style) + style.close())
        .collect(Collectors.joining(style.comma() + style.newLine()));
  }

  /** The numbers for part of one of the board's rows. */
  private String states(int from, int to, int y, Style style) {
    return IntStream.range(from, to)
        .mapToObj(x -> String.valueOf(board.state(x, y)))
        .collect(Collectors.joining(style.gap()));
  }

  private Span cell(int x, int y) {
    return cells.get(y * size.width() + x);
  }

  private void insert(int at, String added) {
    edits.add(new Edit(at, at, added));
  }

  /** Edits at one place are made in the order in which they were added. */
  private String edited(Map<Declaration.Numeral, Integer> sizes) {
    sizes.forEach((old, value) -> edits.add(new Edit(old.start(), old.end(), "" + value)));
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
