package pongway.seed.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.seed.Drawing;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Rows from a spreadsheet in which only the live cells were filled in. */
final class SheetReader {
  private static final Pattern ROW = Pattern.compile("(?i)[1x\",;\\t ]*+");
  private static final Pattern DEAD = Pattern.compile("[ \"]*+");
  private static final Pattern ALIVE = Pattern.compile("(?i)[ \"]*+[1x][ \"]*+");

  private SheetReader() {}

  static Optional<Drawing> read(Source source) {
    String separator = Stream.of(",", ";").filter(source::has).findFirst().orElse("\t");
    // Without a 1, the tabs may only be indenting a picture of blanks and x.
    boolean indents = separator.equals("\t") && !source.has("1");
    if (indents || !rows(source).allMatch(row -> row.matches(ROW))) {
      return Optional.empty();
    }
    Stream<Line> filled =
        rows(source).filter(row -> !row.text().isBlank() || row.text().contains("\t"));
    if (!isSheet(filled.map(row -> picture(row, separator)).distinct().toList())) {
      return Optional.empty();
    }
    Stream<Line> rows = rows(source).map(row -> row.with(picture(row, separator)));
    return Optional.of(new Canvas(source, Drawing.Format.ARRAY).draw(rows, Canvas.MARKS));
  }

  /** The rows keep their trailing tabs, because those mark empty cells. */
  private static Stream<Line> rows(Source source) {
    return source
        .typedLines()
        .filter(row -> !row.isComment())
        .dropWhile(row -> row.text().isEmpty());
  }

  /** A row as a picture, with ? for anything that is no cell. */
  private static String picture(Line row, String separator) {
    Stream<String> cells = Stream.of(row.text().split(separator, -1));
    return row.text().isEmpty() ? "" : cells.map(SheetReader::mark).collect(Collectors.joining());
  }

  private static String mark(String cell) {
    if (DEAD.matcher(cell).matches()) {
      return ".";
    }
    return ALIVE.matcher(cell).matches() ? "O" : "?";
  }

  /** A sheet has at least one empty cell. A comma at the end of every row doesn't count as one. */
  private static boolean isSheet(List<String> rows) {
    String all = String.join("", rows);
    if (all.contains("?") || !all.contains("O") || !all.contains(".")) {
      return false;
    }
    return rows.get(0).matches(".*\\..+")
        || rows.stream().map(row -> row.replaceFirst("\\.$", "")).distinct().count() > 1;
  }
}
