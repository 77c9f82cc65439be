package pongway.seed.format;

import java.util.List;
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

  private final Source source;
  private final String separator;

  SheetReader(Source source) {
    this.source = source;
    separator = Stream.of(",", ";").filter(this::has).findFirst().orElse("\t");
  }

  /** The rows keep their trailing tabs, because those mark empty cells. */
  private Stream<Line> rows() {
    return source
        .typedLines()
        .filter(line -> !line.isComment())
        .dropWhile(line -> line.text().isEmpty());
  }

  /** A row as a picture, with ? for anything that is no cell. */
  private String picture(Line row) {
    return Stream.of(row.text().split(separator, -1))
        .map(SheetReader::mark)
        .collect(Collectors.joining());
  }

  private static String mark(String cell) {
    if (DEAD.matcher(cell).matches()) {
      return ".";
    }
    return ALIVE.matcher(cell).matches() ? "O" : "?";
  }

  /** A sheet has at least one empty cell. A comma at the end of every row doesn't count as one. */
  boolean recognises() {
    // Without a 1, the tabs may only be indenting a picture of blanks and x.
    boolean indents = separator.equals("\t") && !has("1");
    if (indents || !rows().allMatch(row -> row.matches(ROW))) {
      return false;
    }
    List<String> rows =
        rows()
            .filter(row -> !row.text().isBlank() || row.text().contains("\t"))
            .map(this::picture)
            .distinct()
            .toList();
    String all = String.join("", rows);
    if (all.contains("?") || !all.contains("O") || !all.contains(".")) {
      return false;
    }
    return rows.get(0).matches(".*\\..+")
        || rows.stream().map(row -> row.replaceFirst("\\.$", "")).distinct().count() > 1;
  }

  private boolean has(String mark) {
    return source.content().anyMatch(line -> line.text().contains(mark));
  }

  Drawing read() {
    Canvas canvas = new Canvas(source, Drawing.Format.ARRAY);
    int y = 0;
    for (Line line : (Iterable<Line>) rows()::iterator) {
      Line row = line.text().isEmpty() ? line : line.with(picture(line));
      canvas.plotRow(row, 0, y);
      canvas.frame(row, y++);
    }
    return canvas.finish();
  }
}
