package pongway.seed.format.array;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.format.array.ArrayFinder.Found;
import pongway.seed.format.array.Tokens.Kind;
import pongway.seed.format.array.Tokens.Token;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/**
 * Rows of cells: bare, or as an array is typed in C, Java or Python. A row is a {@link Line} whose
 * text is a run, as {@link CellWords} makes them.
 */
public final class ArrayReader {
  /** A flat array of the largest size, with its commas. */
  private static final int MAX_TOKENS_IN_ROW = 2 * Size.MAX_SIDE * Size.MAX_SIDE;

  private final Source source;
  private final Tokens tokens;
  private final CellWords words;
  private final Optional<Found> array;

  /** Throws BadInputException if the text holds two arrays. */
  public ArrayReader(Source source) {
    this.source = source;
    tokens = new Tokens(source);
    words = new CellWords(source.text(), tokens);
    array = new ArrayFinder(tokens, words).find();
  }

  /** Every line of every comment in some code. */
  public static Stream<Line> comments(Source source) {
    return new Tokens(source).commentLines();
  }

  /** The tokens inside the array, or all of them if it has no brackets. */
  Stream<Token> contents() {
    return array
        .map(found -> found.first().upTo(found.last()))
        .orElseGet(tokens.start()::following);
  }

  Declaration declaration() {
    return new Declaration(tokens, array.map(Found::name).orElse(tokens.start()));
  }

  CellWords words() {
    return words;
  }

  /** Reads a text that has an array in brackets, or nothing but cells. */
  public Optional<Drawing> read() {
    if (array.isEmpty() && !isAllCells()) {
      return Optional.empty();
    }
    Canvas canvas = new Canvas(source, Drawing.Format.ARRAY);
    tokens.commentLines().forEach(canvas.settings()::obey);
    refuseOpenComment();
    refuseNoughtsAndCrosses();
    List<Line> rows = array.map(this::readArray).orElseGet(() -> readLines(tokens.start()));
    int width = commonestWidth(rows);
    for (Line row : rows) {
      if (row.text().length() != width) {
        throw row.error(
            "this row has %s cells where others have %s; make them all the same length"
                .formatted(row.text().length(), width));
      }
    }
    return Optional.of(canvas.draw(rows.stream(), state -> state));
  }

  private boolean isAllCells() {
    return contents().anyMatch(token -> !token.is(Kind.COMMA))
        && contents()
            .allMatch(
                each -> each.is(Kind.COMMA) || words.isDigits(each) || words.cells(each) != null);
  }

  private static int commonestWidth(List<Line> rows) {
    Map<Integer, Long> widths =
        rows.stream()
            .collect(groupingBy(row -> row.text().length(), LinkedHashMap::new, counting()));
    return Collections.max(widths.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  private void refuseOpenComment() {
    Token last = tokens.all().reduce(tokens.start(), (earlier, later) -> later);
    if (last.text().startsWith("/*") && !last.text().substring(2).endsWith("*/")) {
      throw last.error("this comment is never closed; end it with */");
    }
  }

  private void refuseNoughtsAndCrosses() {
    Token first = array.map(Found::first).orElse(tokens.start());
    String pictures =
        contents()
            .filter(token -> token.is(Kind.STRING) && words.cells(token) != null)
            .map(Token::text)
            .collect(joining());
    first.line().requireOneMeaning(pictures);
  }

  /** Cells just before or after the array mean that a bracket is missing or out of place. */
  private List<Line> readArray(Found found) {
    Token before = found.before();
    boolean strayWord =
        before.is(Kind.WORD) && !before.hasDimensions() && found.first().isBelow(before);
    if (before.is(Kind.NUMBER) || before.is(",}") || strayWord) {
      throw before.error(
          "this is not part of an array; put // before a comment, and = after a declaration");
    } else if (found.last().is(Kind.END)) {
      throw found.last().error("the array is never closed; add the missing bracket");
    }
    List<Line> rows = readBrackets(found);
    Token after = found.last().next();
    while (after.is(",)}]")) {
      after = after.next();
    }
    if (after.is(Kind.NUMBER) || (words.cells(after) != null && !after.next().is(Kind.OTHER))) {
      throw after.error("this follows the end of the array; put // before a comment");
    }
    return rows;
  }

  private List<Line> readBrackets(Found found) {
    Token open = unwrap(found.first());
    boolean wrapped = !open.equals(found.first());
    Token close = wrapped ? open.closingBracket() : found.last();
    Token inside = inside(open);
    Token item = inside.is(Kind.OPEN) ? inside.next() : inside;
    String run = words.cells(item);
    Declaration declaration = declaration();
    ArrayShape shape = new ArrayShape(declaration.namedSizes(), run == null ? 1 : run.length());
    if (inside.is(Kind.OPEN)) {
      return readRows(inside, close, shape);
    }
    List<Line> typed = readLines(open);
    if (!open.closingBracket().equals(close)) {
      // Those brackets held only the first of several rows.
      return readRows(open, close, shape);
    } else if (item.is(Kind.STRING) && shape.cellsInItem() > 1) {
      // The dimensions of an array of strings count letters, and not items.
      return shape.rowsOfFlat(typed, List.of(), !wrapped);
    }
    List<Integer> dimensions = declaration.dimensions().stream().skip(wrapped ? 1 : 0).toList();
    return shape.rowsOfFlat(typed, dimensions, !wrapped);
  }

  /** Passes over brackets that hold only one other pair, such as a list of one frame. */
  private Token unwrap(Token open) {
    Token inside = inside(open);
    if (!inside.is(Kind.OPEN)) {
      return open;
    }
    Token next = inside.closingBracket().nextItem();
    if (next.is(Kind.CLOSE)) {
      return unwrap(inside);
    } else if (inside(inside).is(Kind.OPEN)) {
      throw next.error(
          ArrayShape.FRAMES
              + ". If its cells are colours, write 0 for dead and 1 for alive instead");
    }
    return open;
  }

  /** What follows a bracket, apart from any words that only introduce another. */
  private Token inside(Token open) {
    return open.following().dropWhile(words::startsRow).findFirst().orElseThrow();
  }

  /** Rows in brackets of their own. */
  private List<Line> readRows(Token first, Token end, ArrayShape shape) {
    List<Line> rows = new ArrayList<>();
    boolean tuples = true;
    for (Token token = first; token.start() < end.start(); token = token.next()) {
      if (token.is(Kind.OPEN)) {
        tuples &= token.is("(") && token.next().is(Kind.NUMBER);
        Token close = token.closingBracket();
        rows.add(token.line().with(String.join("", runs(row(token.upTo(close))))));
        token = close;
      } else if (words.startsRow(token)) {
        tuples = false;
      } else if (!token.is(",")) {
        throw token.line().refuse("stands outside any row; put it in one, or remove it");
      }
    }
    // Pairs such as (0, 1) that all differ may be positions.
    long pairs = rows.stream().map(Line::text).filter(row -> row.length() == 2).distinct().count();
    if (tuples && pairs == rows.size()) {
      throw first.error(
          CellWords.COORDINATES + ". If these are rows of cells, put them in square brackets");
    }
    Stream<Token> firstRow = first.upTo(first.closingBracket());
    shape.requireRows(rows, (int) firstRow.map(token -> token.line().number()).distinct().count());
    return rows;
  }

  /** Each line up to a closing bracket is a row, and so is each string or binary number. */
  private List<Line> readLines(Token before) {
    List<Line> rows = new ArrayList<>();
    while (!before.next().is(Kind.CLOSE) && !before.next().is(Kind.END)) {
      Token first = before.next();
      List<Token> line =
          row(before.following().takeWhile(each -> !each.isBelow(first) && !each.is(Kind.CLOSE)));
      List<String> runs = runs(line);
      if (!words.isDigits(first) && runs.stream().allMatch(run -> run.length() > 1)) {
        runs.forEach(run -> rows.add(first.line().with(run)));
      } else {
        rows.add(first.line().with(String.join("", runs)));
      }
      before = line.get(line.size() - 1);
    }
    return rows;
  }

  private static List<Token> row(Stream<Token> tokens) {
    List<Token> row = new ArrayList<>();
    for (Token token : (Iterable<Token>) tokens::iterator) {
      if (token.is(Kind.OPEN)) {
        throw token.error(
            "a bracket opens inside a row; close each row, and keep one seed to a file");
      } else if (row.size() > MAX_TOKENS_IN_ROW) {
        throw token.error("this row is far beyond the limit of 256x256; choose a smaller pattern");
      }
      row.add(token);
    }
    return row;
  }

  /** The run for each item in a row. Digits may be run together if no comma parts the items. */
  private List<String> runs(List<Token> row) {
    boolean commas = row.stream().limit(Math.max(0, row.size() - 1)).anyMatch(each -> each.is(","));
    boolean oneItem = row.stream().skip(1).allMatch(each -> each.is(Kind.COMMA));
    List<String> runs = new ArrayList<>();
    boolean expectsCell = true;
    for (Token token : row) {
      boolean runTogether = !commas && words.isRunTogether(token, oneItem);
      String run = runTogether ? CellWords.digits(token.text()) : words.cells(token);
      if (run != null) {
        runs.add(run);
      } else if (!token.is(Kind.COMMA)) {
        throw CellWords.notCell(token, row.size() == 3);
      } else if (expectsCell) {
        throw token.line().refuse("comes where a cell is missing; write 0 for dead or 1 for alive");
      }
      expectsCell = run == null;
    }
    return runs;
  }
}
