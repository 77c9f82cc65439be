package pongway.seed;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.io.Text;
import pongway.seed.Source.Line;

/** Rows of 0 and 1: bare, or as an array is typed in C, Java or Python. */
final class ArrayReader {
  static final Pattern BARE_ROW = Pattern.compile("\\s*+[01][01,;\\s]*+");

  /** An unclosed block comment runs to the end, and is group 1. */
  private static final Pattern COMMENT =
      Pattern.compile("(?m)(?://|#|^[ \\t]*+!)[^\\n]*+|/\\*(?s:.*?)(?:\\*/|(\\z))");

  private static final Pattern RULE =
      Pattern.compile("(?im)^//\\h*+rule\\h*+[:=]\\h*+(\\S++)\\h*+$");
  private static final Pattern DIMENSIONS =
      Pattern.compile("(?<=\\w)(?:\\h*+\\[[\\w\\h*+]{0,40}]){1,3}");
  private static final Pattern DATA = Pattern.compile("[{\\[]\\s*+\\d");
  private static final Pattern ROW = Pattern.compile("[{\\[]([^{}\\[\\]]*+)[}\\]]");
  private static final Pattern BAD_CELL = Pattern.compile("[^01,;\\s]|[,;]\\s*+[,;]|^\\s*+[,;]");
  private static final Pattern LONG_NUMBER = Pattern.compile("\\d\\d++");

  /** Stands where a declaration's [12][12] was, so that it isn't taken for cells. */
  private static final String DECLARED = "@";

  /** Rows of one length: how many there are, and the line of the first. */
  private record Tally(int rows, int line) {}

  private final Source code;
  private final Canvas canvas;
  private final Map<Integer, Tally> lengths = new LinkedHashMap<>();
  private int height;
  private int countedTo;
  private int countedLines = 1;

  private ArrayReader(Source code, Canvas canvas) {
    this.code = code;
    this.canvas = canvas;
  }

  static boolean recognises(Source source) {
    Source code = code(source);
    return DATA.matcher(code.text()).find()
        || (!code.text().isBlank()
            && code.content().allMatch(line -> BARE_ROW.matcher(line.text()).matches()));
  }

  static void read(Source source, Canvas canvas) {
    ArrayReader comments = new ArrayReader(source, canvas);
    for (Matcher comment = COMMENT.matcher(source.text()); comment.find(); ) {
      Matcher rule = RULE.matcher(comment.group());
      if (comment.group(1) != null) {
        throw source.error(
            comments.lineAt(comment.start()), "this comment is never closed; end it with */");
      } else if (rule.matches()) {
        canvas.rule(comments.lineAt(comment.start()), rule.group(1));
      }
    }
    new ArrayReader(code(source), canvas).readCells();
  }

  /** The text without comments or dimensions, every line keeping its number. */
  private static Source code(Source source) {
    String bare =
        COMMENT
            .matcher(source.text())
            .replaceAll(comment -> comment.group().replaceAll("[^\\n]++", " "));
    return new Source(source.origin(), DIMENSIONS.matcher(bare).replaceAll(DECLARED));
  }

  private void readCells() {
    Matcher data = DATA.matcher(code.text());
    if (data.find()) {
      int start = start(data.start());
      int end = end(start);
      readBracketed(start, end);
      checkRest(end);
    } else {
      code.content().forEach(this::addRow);
    }
    int width =
        Collections.max(lengths.entrySet(), Comparator.comparingInt(each -> each.getValue().rows()))
            .getKey();
    lengths.forEach(
        (length, tally) -> {
          if (length != width) {
            throw code.error(
                tally.line(),
                "this row has "
                    + length
                    + " cells where others have "
                    + width
                    + "; make them all the same length");
          }
        });
    canvas.frame(width, height);
  }

  /** Steps back from the first row to the array's own bracket, which a declaration may precede. */
  private int start(int firstRow) {
    int start = firstRow;
    while (start > 0 && "{[ \t\n".indexOf(code.text().charAt(start - 1)) >= 0) {
      start--;
    }
    if (start > 0 && !("=(;" + DECLARED).contains(code.text().substring(start - 1, start))) {
      throw code.error(
          lineAt(start - 1),
          "this is not part of an array; put // before a comment, and = after a declaration");
    }
    return start;
  }

  /** Finds where the brackets balance and no further row follows. */
  private int end(int start) {
    String text = code.text();
    int depth = 0;
    int end = start;
    boolean nested = false;
    for (int i = start; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '{' || c == '[') {
        if (++depth > 2 || (nested && depth == 1)) {
          throw code.error(
              lineAt(i),
              "the brackets here don't make one array of rows; close each row, and keep one seed to"
                  + " a file");
        }
        nested |= depth == 2;
      } else if (depth > 0 && (c == '}' || c == ']')) {
        depth--;
        end = i + 1;
      } else if (depth == 0 && c != ',' && !Character.isWhitespace(c)) {
        break;
      }
    }
    if (depth > 0) {
      throw code.error(
          lineAt(text.stripTrailing().length() - 1),
          "the array is never closed; add the missing bracket");
    }
    return end;
  }

  private void readBracketed(int start, int end) {
    String text = code.text();
    Matcher row = ROW.matcher(text).region(start, end);
    int done = start;
    while (row.find()) {
      requirePunctuation(done, row.start());
      if (row.end() == end && text.substring(start, row.start()).isBlank()) {
        // A single pair of brackets: the lines are the rows.
        int before = lineAt(row.start()) - 1;
        new Source(code.origin(), row.group(1))
            .content()
            .forEach(line -> addRow(new Line(before + line.number(), line.text())));
      } else {
        addRow(new Line(lineAt(row.start()), row.group(1)));
      }
      done = row.end();
    }
    requirePunctuation(done, end);
  }

  private void requirePunctuation(int from, int to) {
    for (int i = from; i < to; i++) {
      if ("{}[], \t\n".indexOf(code.text().charAt(i)) < 0) {
        throw code.error(
            lineAt(i),
            Text.quote(code.text().substring(i, i + 1))
                + " stands outside any row; put it in one, or remove it");
      }
    }
  }

  /** Other code may follow a finished statement, but other cells may not. */
  private void checkRest(int end) {
    Matcher second = DATA.matcher(code.text()).region(end, code.text().length());
    Matcher stray =
        Pattern.compile("[\\s,)}\\]]*+([^;])")
            .matcher(code.text())
            .region(end, code.text().length());
    if (second.find()) {
      throw code.error(
          lineAt(second.start()),
          "a second array starts here; keep one seed to a file, with commas between its rows");
    } else if (stray.lookingAt()) {
      throw code.error(
          lineAt(stray.start(1)), "this follows the end of the array; put // before a comment");
    }
  }

  private void addRow(Line row) {
    Matcher bad = BAD_CELL.matcher(row.text());
    if (bad.find()
        || (row.text().strip().matches("(?s).*,.+")
            && bad.usePattern(LONG_NUMBER).reset().find())) {
      throw code.error(
          row.number(),
          Text.quote(bad.group().strip()) + " is not a cell; write 0 for dead or 1 for alive");
    }
    String cells = row.text().replaceAll("[^01]", "");
    canvas.plotRow(row.number(), cells.replace('0', '.'), 0, height++);
    lengths.merge(
        cells.length(),
        new Tally(1, row.number()),
        (old, one) -> new Tally(old.rows() + 1, old.line()));
  }

  /** The line of an offset. Offsets are asked for in order, so the text is counted once. */
  private int lineAt(int offset) {
    for (; countedTo < offset; countedTo++) {
      countedLines += code.text().charAt(countedTo) == '\n' ? 1 : 0;
    }
    return countedLines;
  }
}
