package pongway.seed.format;

import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** The lines above and below a spreadsheet's grid that hold no cells. */
final class SheetMargins {
  private static final Pattern CELLS =
      Pattern.compile("(?i)(?:[\\d.x\",;\\s]|true|false|on|off|dead|a?live|high|low)++");
  private static final Pattern EMPTY = Pattern.compile("[\",;\\s]*+");

  /** Excel's line that names the separator. */
  private static final Pattern SEP = Pattern.compile("(?i)\"?sep=[\",;\\s]*+");

  /** Text with a word in it, which is no code, no RLE and no picture of x and o. */
  private static final String WORDS = "(?=\"?[\\pL\\d])(?=.*(?![oOxX]{2})\\pL{2})(?!.*[\\[{=$])";

  /** A row of the grid. A mistyped cell is left for the readers to name. */
  private static final Pattern ROW = Pattern.compile("[-\\w.\",;\\s]*+");

  private SheetMargins() {}

  /** Makes a sheet's titles comments, and empties its other margins. Any other text is kept. */
  static Source clear(Source source) {
    Optional<String> separator =
        Stream.of(",", ";", "\t")
            .filter(mark -> cellRows(source).anyMatch(row -> row.contains(mark)))
            .findFirst();
    if (separator.isEmpty()) {
      return source;
    }
    // A title fills the first column and no other.
    Pattern title =
        Pattern.compile(
            WORDS + "(?:\"((?:[^\"]|\"\")++)\"|([^" + separator.get() + "]++))" + EMPTY);
    IntSummaryStatistics grid = new IntSummaryStatistics();
    for (Line line : (Iterable<Line>) source.content()::iterator) {
      if (line.matches(CELLS) ? !line.matches(EMPTY) : !line.matches(title) && !line.matches(SEP)) {
        if (!line.matches(ROW)) {
          return source;
        }
        grid.accept(line.number());
      }
    }
    // Where dead cells are left empty, an empty row is a row of them.
    boolean zeros = cellRows(source).anyMatch(Pattern.compile("(?i)0|false").asPredicate());
    Stream<String> lines =
        source
            .typedLines()
            .map(
                line ->
                    line.number() < grid.getMin() || line.number() > grid.getMax()
                        ? cleared(line, title.matcher(line.text()), zeros)
                        : line.text());
    return new Source(source.origin(), lines.collect(Collectors.joining("\n")));
  }

  private static Stream<String> cellRows(Source source) {
    return source.typedLines().filter(line -> line.matches(CELLS)).map(Line::text);
  }

  private static String cleared(Line line, Matcher title, boolean zeros) {
    if (title.matches()) {
      return "// "
          + (title.group(1) == null ? title.group(2) : title.group(1).replace("\"\"", "\""));
    }
    return line.matches(SEP) || (zeros && line.matches(EMPTY)) ? "" : line.text();
  }
}
