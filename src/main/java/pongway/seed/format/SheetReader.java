package pongway.seed.format;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Rows from a spreadsheet in which only the live cells were filled in. */
final class SheetReader {
  private static final Pattern ROW = Pattern.compile("(?i)[1x\",;\\t ]*+");
  private static final Pattern CELL = Pattern.compile("(?i)[ \"]*+[1x]?[ \"]*+");

  private final Source source;
  private final String separator;

  SheetReader(Source source) {
    this.source = source;
    separator =
        Stream.of(",", ";")
            .filter(mark -> source.content().anyMatch(line -> line.text().contains(mark)))
            .findFirst()
            .orElse("\t");
  }

  /** The rows keep their trailing tabs, because those mark empty cells. */
  private Stream<Line> rows() {
    int[] number = {0};
    return source
        .text()
        .lines()
        .map(text -> new Line(++number[0], text))
        .filter(line -> !line.isComment())
        .dropWhile(line -> line.text().isEmpty());
  }

  private String cells(Line row) {
    return Pattern.compile(separator)
        .splitAsStream(row.text() + " ")
        .map(cell -> !CELL.matcher(cell).matches() ? "?" : cell.matches("[ \"]*") ? "." : "O")
        .collect(Collectors.joining());
  }

  /** A sheet has at least one empty cell. A comma at the end of every row doesn't count as one. */
  boolean recognises() {
    // Without a 1, the tabs may only be indenting a picture of blanks and x.
    if (!rows().allMatch(row -> ROW.matcher(row.text()).matches())
        || (separator.equals("\t")
            && source.content().noneMatch(row -> row.text().contains("1")))) {
      return false;
    }
    List<String> distinct =
        rows()
            .filter(row -> !row.text().isBlank() || row.text().contains("\t"))
            .map(this::cells)
            .distinct()
            .toList();
    return distinct.stream().noneMatch(row -> row.contains("?"))
        && distinct.stream().anyMatch(row -> row.contains("O"))
        && distinct.stream().anyMatch(row -> row.contains("."))
        && (distinct.stream().map(row -> row.replaceFirst("\\.$", "")).distinct().count() > 1
            || distinct.get(0).matches(".*\\..+"));
  }

  void read(Canvas canvas) {
    int y = 0;
    int width = 0;
    for (Iterator<Line> rows = rows().iterator(); rows.hasNext(); y++) {
      Line row = rows.next();
      if (!row.text().isEmpty()) {
        String cells = cells(row);
        width = Math.max(width, cells.length());
        canvas.plotRow(row.number(), cells, 0, y);
        canvas.frame(width, y + 1);
      }
    }
  }
}
