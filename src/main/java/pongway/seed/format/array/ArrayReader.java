package pongway.seed.format.array;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.Text;
import pongway.life.Size;
import pongway.seed.Drawing.Format;
import pongway.seed.format.PictureReader;
import pongway.seed.format.Readers;
import pongway.seed.format.array.Tokens.Kind;
import pongway.seed.format.array.Tokens.Token;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Comments;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Rows of cells: bare, or as an array is typed in C, Java or Python. */
public final class ArrayReader {
  public static final Pattern BARE_ROW = Pattern.compile("\\s*+[01][01,;\\s]*+");
  private final Source source;
  private final Tokens tokens;
  private final CellWords words;
  private final ArrayFinder finder;
  private final Optional<ArrayFinder.Found> array;
  private List<Line> rows = new ArrayList<>();

  public ArrayReader(Source source) {
    this.source = source;
    tokens = new Tokens(source.text());
    words = new CellWords(source.text());
    finder = new ArrayFinder(source, tokens, words);
    array = finder.find();
  }

  /** Whether there is an array in brackets, or nothing but cells. */
  public boolean recognises() {
    Token token = tokens.after(Tokens.START);
    boolean cells = false;
    for (;
        token.kind() == Kind.COMMA || words.isDigits(token) || words.cells(token) != null;
        token = tokens.after(token)) {
      cells |= token.kind() != Kind.COMMA;
    }
    return array.isPresent() || (cells && token.kind() == Kind.END);
  }

  /** Whether the numbers stand for a Generations rule's states, with no brackets to show it. */
  public boolean needsGenerationsRule() {
    return array.isEmpty()
        && words.hasRestingStates()
        && source.content().anyMatch(line -> line.text().matches(".*[2-9].*"));
  }

  public void read(Canvas canvas) {
    readComments(canvas);
    array.ifPresentOrElse(this::readArray, () -> readLines(Tokens.START));
    Map<Integer, Long> lengths =
        rows.stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.text().length(), LinkedHashMap::new, Collectors.counting()));
    int width = Collections.max(lengths.entrySet(), Map.Entry.comparingByValue()).getKey();
    for (int y = 0; y < rows.size(); y++) {
      Line row = rows.get(y);
      if (row.text().length() != width) {
        throw source.error(
            row.number(),
            "this row has "
                + row.text().length()
                + " cells where others have "
                + width
                + "; make them all the same length");
      }
      for (int x = 0; x < width; x++) {
        canvas.plot(row.number(), x, y, CellWords.state(row.text().charAt(x)));
      }
    }
    canvas.frame(width, rows.size());
  }

  private void readComments(Canvas canvas) {
    tokens.commentLines().forEach(line -> Comments.obey(line, Format.ARRAY, canvas));
    StringBuilder strings = new StringBuilder();
    for (Token token = tokens.withComments(Tokens.START);
        token.kind() != Kind.END;
        token = tokens.withComments(token)) {
      if (token.text().startsWith("/*") && !token.text().substring(2).endsWith("*/")) {
        throw source.error(token.line(), "this comment is never closed; end it with */");

      } else if (token.kind() == Kind.STRING && words.cells(token) != null && isInArray(token)) {
        strings.append(token.text());
      }
    }
    PictureReader.requireOneMeaning(
        source, array.map(found -> found.first().line()).orElse(1), strings.toString());
  }

  private boolean isInArray(Token token) {
    return array.stream()
        .allMatch(
            found -> token.start() > found.first().start() && token.start() < found.last().start());
  }

  private void readArray(ArrayFinder.Found found) {
    Token before = found.before();
    if (before.kind() == Kind.NUMBER
        || before.is(",}")
        || (before.kind() == Kind.WORD
            && !before.text().endsWith("]")
            && before.line() < found.first().line())) {
      throw source.error(
          before.line(),
          "this is not part of an array; put // before a comment, and = after a declaration");
    } else if (found.last().kind() == Kind.END) {
      throw source.error(found.last().line(), "the array is never closed; add the missing bracket");
    }
    readCells(found);
    Token after = tokens.after(found.last());
    while (after.is(",)}]")) {
      after = tokens.after(after);
    }
    if (after.kind() == Kind.NUMBER
        || (words.cells(after) != null && tokens.after(after).kind() != Kind.OTHER)) {
      throw source.error(
          after.line(), "this follows the end of the array; put // before a comment");
    }
  }

  private void readCells(ArrayFinder.Found found) {
    Token open = found.first();
    Token close = found.last();
    // Brackets that hold only one other pair, such as a list of one frame, add nothing.
    Token inside = finder.inside(open);
    while (inside.kind() == Kind.OPEN) {
      Token next = finder.nextRow(finder.closingBracket(inside));
      if (next.kind() == Kind.CLOSE) {
        open = inside;
        close = finder.closingBracket(open);
        inside = finder.inside(open);
      } else if (finder.inside(inside).kind() == Kind.OPEN) {
        throw source.error(
            next.line(),
            ArrayShape.FRAMES
                + ". If its cells are colours, write 0 for dead and 1 for alive instead");
      } else {
        break;
      }
    }
    boolean nested = inside.kind() == Kind.OPEN;
    Token item = nested ? tokens.after(inside) : inside;
    int cellsInItem = requireNonNullElse(words.cells(item), ".").length();
    Declaration declaration = new Declaration(tokens, found.declaration());
    ArrayShape shape = new ArrayShape(source, declaration, cellsInItem);
    if (!nested && readLines(open).equals(close)) {
      boolean framed = !open.equals(found.first());
      // The brackets of an array of strings count letters, and not items.
      boolean strings = item.kind() == Kind.STRING && cellsInItem > 1;
      rows =
          shape.rowsOfFlat(
              rows,
              declaration.dimensions().stream()
                  .skip(framed ? 1 : 0)
                  .filter(any -> !strings)
                  .toList(),
              framed);

    } else {
      rows.clear();
      readRows(nested ? inside : open, nested ? close.start() : close.end());
      shape.requireRows(rows, linesOfRow(nested ? inside : open));
    }
  }

  private int linesOfRow(Token open) {
    int end = finder.closingBracket(open).start();
    return (int)
        Stream.iterate(tokens.after(open), token -> token.start() < end, tokens::after)
            .mapToInt(Token::line)
            .distinct()
            .count();
  }

  /** Rows in brackets of their own. Pairs such as (0, 1) that all differ may be positions. */
  private void readRows(Token first, int end) {
    boolean pairs = true;
    for (Token token = first;
        token.start() < end && token.kind() != Kind.END;
        token = tokens.after(token)) {
      if (token.kind() == Kind.OPEN) {
        int line = token.line();
        pairs &= token.is("(") && tokens.after(token).kind() == Kind.NUMBER;
        List<Token> row = new ArrayList<>();
        for (token = tokens.after(token); token.kind() != Kind.CLOSE; token = tokens.after(token)) {
          add(token, row);
        }
        rows.add(new Line(line, String.join("", cells(row))));
      } else if (!token.is(",") && !finder.makesRow(token)) {
        throw source.error(
            token.line(),
            Text.quote(token.text()) + " stands outside any row; put it in one, or remove it");
      }
      pairs &= token.kind() != Kind.WORD;
    }
    if (pairs
        && rows.stream().map(Line::text).filter(row -> row.length() == 2).distinct().count()
            == rows.size()) {
      throw source.error(
          first.line(),
          Readers.COORDINATES + ". If these are rows of cells, put them in square brackets");
    }
  }

  /**
   * Each line is a row, and so is each string or binary number. Returns the token that ends them.
   */
  private Token readLines(Token start) {
    Token token = tokens.after(start);
    while (token.kind() != Kind.CLOSE && token.kind() != Kind.END) {
      int number = token.line();
      List<Token> line = new ArrayList<>();
      for (;
          token.line() == number && token.kind() != Kind.CLOSE && token.kind() != Kind.END;
          token = tokens.after(token)) {
        add(token, line);
      }
      List<String> runs = cells(line);
      boolean wholeRows =
          !words.isDigits(line.get(0)) && runs.stream().allMatch(run -> run.length() > 1);
      (wholeRows ? runs : List.of(String.join("", runs)))
          .forEach(run -> rows.add(new Line(number, run)));
    }
    return token;
  }

  private void add(Token token, List<Token> row) {
    if (token.kind() == Kind.OPEN) {
      throw source.error(
          token.line(),
          "the brackets here don't make one array of rows; close each row, and keep one seed to a"
              + " file");
    } else if (row.size() > 2 * Size.MAX_SIDE * Size.MAX_SIDE) {
      throw source.error(
          token.line(), "this row is far beyond the limit of 256x256; choose a smaller pattern");
    }
    row.add(token);
  }

  /** The runs of cells in a row. Digits may be run together if no comma parts them. */
  private List<String> cells(List<Token> row) {
    boolean commas =
        row.stream().limit(Math.max(0, row.size() - 1)).anyMatch(token -> token.is(","));
    List<String> runs = new ArrayList<>();
    boolean expectsCell = true;
    for (Token token : row) {
      String run =
          !commas
                  && words.isRunTogether(
                      token, row.stream().skip(1).allMatch(next -> next.kind() == Kind.COMMA))
              ? CellWords.digits(token.text())
              : words.cells(token);
      if (run != null) {
        runs.add(run);
      } else if (token.kind() != Kind.COMMA) {
        throw source.error(token.line(), CellWords.advice(token, row.size() == 3));
      } else if (expectsCell) {
        throw source.error(
            token.line(),
            "a cell is missing before this "
                + Text.quote(token.text())
                + "; write 0 for dead or 1 for alive");
      }
      expectsCell = run == null;
    }
    return runs;
  }
}
