package pongway.seed.format.array;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pongway.life.Board;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.format.Readers;
import pongway.seed.format.text.Source;

/** Changes the numbers of an array. It adds rows and columns for cells that lie outside. */
public final class ArrayEditor {
  private static final Pattern ROW_OPENING = Pattern.compile("[{\\[(]\\h*\\z");
  private static final Pattern ROW_CLOSING = Pattern.compile("[\\h,]*+[}\\])]");
  private static final Pattern REST_OF_LINE =
      Pattern.compile("(?m)(\\h*+,)?\\h*+(?:(?://|#|/\\*).*+)?$");

  private final String text;
  private final String origin;
  private final Declaration declaration;

  /** Where each cell's number starts, row by row. */
  private final int[] digits;

  /** Where each of those numbers ends. A resting cell's may have several digits. */
  private final int[] ends;

  /** The text to insert, by its position. */
  private final Map<Integer, String> additions = new HashMap<>();

  public ArrayEditor(Source source) {
    text = source.text();
    origin = source.origin();
    Tokens tokens = new Tokens(text);
    CellWords words = new CellWords(text);
    Optional<ArrayFinder.Found> array = new ArrayFinder(source, tokens, words).find();
    declaration =
        new Declaration(tokens, array.map(ArrayFinder.Found::declaration).orElse(Tokens.START));
    int end = array.map(found -> found.last().start()).orElse(text.length());
    List<Tokens.Token> numbers =
        Stream.iterate(
                array.map(ArrayFinder.Found::first).orElse(tokens.after(Tokens.START)),
                token -> token.kind() != Tokens.Kind.END && token.start() < end,
                tokens::after)
            .filter(words::isDigits)
            .toList();
    // If this misjudges a row such as 12, the count of cells is wrong, and draw gives up.
    Predicate<Tokens.Token> runTogether = number -> words.isRunTogether(number, true);
    digits =
        numbers.stream()
            .flatMapToInt(
                number ->
                    runTogether.test(number)
                        ? IntStream.range(number.start(), number.end())
                        : IntStream.of(number.start()))
            .toArray();
    ends =
        numbers.stream()
            .flatMapToInt(
                number ->
                    runTogether.test(number)
                        ? IntStream.rangeClosed(number.start() + 1, number.end())
                        : IntStream.of(number.end()))
            .toArray();
  }

  public Optional<String> draw(Drawing old, Board board) {
    if (digits.length == 0) {
      return Optional.empty();
    }
    // The reader gives no size for an array of zeros, so make one cell alive first.
    Size size =
        Readers.parse(origin, text.substring(0, digits[0]) + "1" + text.substring(ends[0]))
            .box()
            .size();
    if (size.cells() != digits.length) {
      return Optional.empty();
    }
    Size by = board.size().holds(size) ? size : old.cells().size();
    int left = (board.size().width() - by.width()) / 2 - (by.equals(size) ? 0 : old.box().left());
    int top = (board.size().height() - by.height()) / 2 - (by.equals(size) ? 0 : old.box().top());
    IntBinaryOperator cells = (x, y) -> board.state(left + x, top + y);

    // Add rows and columns evenly on both sides, so that the array keeps its place on the board.
    int across = 0;
    int down = 0;
    for (int y = 0; y < board.size().height(); y++) {
      for (int x = 0; x < board.size().width(); x++) {
        across =
            board.state(x, y) > 0
                ? Math.max(across, Math.max(left - x, x + 1 - left - size.width()))
                : across;
        down =
            board.state(x, y) > 0
                ? Math.max(down, Math.max(top - y, y + 1 - top - size.height()))
                : down;
      }
    }
    Margins margins =
        new Margins(
            Math.min(across, Math.max(0, left)), across, Math.min(down, Math.max(0, top)), down);
    grow(size, margins, cells);
    Size grown = new Size(margins.left + size.width() + across, margins.top + size.height() + down);
    return declaration.resize(size, grown).map(sizes -> write(sizes, size.width(), cells));
  }

  /** The text with the additions, and with new numbers for the sizes and the cells. */
  private String write(
      Map<Declaration.Numeral, Integer> sizes, int width, IntBinaryOperator cells) {
    Map<Integer, Declaration.Numeral> sizeAt = new HashMap<>();
    sizes.keySet().forEach(size -> sizeAt.put(size.start(), size));
    StringBuilder edited = new StringBuilder();
    int cell = 0;
    for (int at = 0; at < text.length(); ) {
      edited.append(additions.getOrDefault(at, ""));
      Declaration.Numeral size = sizeAt.get(at);
      if (size != null) {
        edited.append(sizes.get(size));
        at = size.end();
      } else if (cell < digits.length && at == digits[cell]) {
        edited.append(cells.applyAsInt(cell % width, cell / width));
        at = ends[cell++];
      } else {
        edited.append(text.charAt(at++));
      }
    }
    return edited.append(additions.getOrDefault(text.length(), "")).toString();
  }

  private record Margins(int left, int right, int top, int bottom) {}

  private void grow(Size size, Margins margins, IntBinaryOperator cells) {
    int width = size.width();
    Matcher opening =
        ROW_OPENING.matcher(text).region(text.lastIndexOf('\n', digits[0]) + 1, digits[0]);
    Matcher closing = ROW_CLOSING.matcher(text).region(ends[width - 1], text.length());
    boolean bracketed = opening.find() && closing.lookingAt();
    String open = bracketed ? opening.group() : "";
    String close = bracketed ? closing.group() : "";
    String gap = width > 1 ? text.substring(ends[0], digits[1]) : bracketed ? ", " : "";
    boolean commas = bracketed || text.startsWith(",", ends[width - 1]);
    String line =
        text.substring(
            text.lastIndexOf('\n', digits[digits.length - width]) + 1,
            digits[digits.length - width]);
    String newLine =
        (text.contains("\r\n") ? "\r\n" : "\n")
            + line.substring(0, line.length() - line.stripLeading().length());
    IntFunction<String> row =
        y ->
            IntStream.range(-margins.left, width + margins.right)
                .mapToObj(x -> String.valueOf(cells.applyAsInt(x, y)))
                .collect(Collectors.joining(gap, open, close));
    String between = (commas ? "," : "") + newLine;

    IntStream.range(-margins.top, 0)
        .forEach(y -> add(digits[0] - open.length(), row.apply(y) + between));
    for (int y = 0; y < size.height(); y++) {
      for (int x = -margins.left; x < 0; x++) {
        add(digits[y * width], cells.applyAsInt(x, y) + gap);
      }
      for (int x = width; x < width + margins.right; x++) {
        add(ends[y * width + width - 1], gap + cells.applyAsInt(x, y));
      }
    }
    if (margins.bottom > 0) {
      int end = ends[digits.length - 1];
      end = bracketed && closing.region(end, text.length()).lookingAt() ? closing.end() : end;
      // If the last row ends with a comment, the new rows go below that comment.
      Matcher rest = REST_OF_LINE.matcher(text).region(end, text.length());
      boolean endsLine = rest.lookingAt();
      add(end, commas && !(endsLine && rest.group(1) != null) ? "," : "");
      add(
          endsLine ? rest.end() : end,
          IntStream.range(size.height(), size.height() + margins.bottom)
              .mapToObj(row)
              .collect(Collectors.joining(between, newLine, "")));
    }
  }

  private void add(int at, String added) {
    additions.merge(at, added, String::concat);
  }
}
