package pongway.seed.format.text;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.life.Board;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Box;
import pongway.seed.Drawing.Format;
import pongway.seed.format.text.Source.Line;

/** Collects the cells and settings that a reader finds, and makes a drawing of them. */
public final class Canvas {
  /** The state for a mark in a picture: everything but a dot or a blank is alive. */
  public static final IntUnaryOperator MARKS = mark -> mark == '.' || mark == ' ' ? 0 : 1;

  private static final Pattern RLE_OR_PICTURE =
      Pattern.compile(
          "\\h*+(?:(?=.*[\\do$])(?=.*[oA])(?=.*[$!])[\\dbo.A-X$]++!?|(?=.*\\.)(?=.*O)[.O]++)");
  private static final Pattern ARRAY =
      Pattern.compile(".*[{\\[(]\\h*+[01]\\h*+,\\h*+[01]\\b.*|[01][01,\\h]{4,}+");

  /** A cell's place, as the file counts it. */
  public record Position(long x, long y) {}

  private final Source source;
  private final Format format;
  private final SettingsReader settings;
  private final Map<Position, Integer> states = new HashMap<>();
  private final Map<Integer, Integer> restingLines = new HashMap<>();
  private final LongSummaryStatistics xs = new LongSummaryStatistics();
  private final LongSummaryStatistics ys = new LongSummaryStatistics();
  private final IntSummaryStatistics linesRead = new IntSummaryStatistics();

  /** Obeys the comments first, so that a rule in a header replaces a rule in a comment. */
  public Canvas(Source source, Format format) {
    this.source = source;
    this.format = format;
    settings = new SettingsReader(format);
    source.comments().forEach(settings::obey);
  }

  public SettingsReader settings() {
    return settings;
  }

  /** Plots a cell by its {@link Board#state}. */
  public void plot(Line line, long x, long y, int state) {
    linesRead.accept(line.number());
    if (state == 0) {
      return;
    }
    xs.accept(x);
    ys.accept(y);
    if (xs.getMax() - xs.getMin() >= Size.MAX_SIDE || ys.getMax() - ys.getMin() >= Size.MAX_SIDE) {
      throw line.error(
          "the live cells reach beyond the limit of 256x256; choose a smaller pattern");
    }
    states.put(new Position(x, y), state);
    if (state > 1) {
      restingLines.putIfAbsent(state, line.number());
    }
  }

  /** Plots a row that has a character for each cell. */
  public void plotRow(Line row, long x, long y, IntUnaryOperator stateOf) {
    for (int i = 0; i < row.text().length(); i++) {
      plot(row, x + i, y, stateOf.applyAsInt(row.text().charAt(i)));
    }
  }

  /** The drawing for a format that draws its dead cells too. Empty rows at the end don't count. */
  public Drawing draw(Stream<Line> rows, IntUnaryOperator stateOf) {
    Size drawn = new Size(0, 0);
    int y = 0;
    for (Line row : (Iterable<Line>) rows::iterator) {
      plotRow(row, 0, y++, stateOf);
      if (!row.text().isEmpty()) {
        drawn = new Size(Math.max(row.text().length(), drawn.width()), y);
      }
    }
    return finish(
        states.isEmpty()
            ? new Box(drawn, 0, 0)
            : new Box(drawn, (int) xs.getMin(), (int) ys.getMin()));
  }

  /** The drawing of the cells that were plotted. */
  public Drawing finish() {
    return finish(new Box(span(), 0, 0));
  }

  /** Code and prose round a pattern are passed over in silence, but not another pattern. */
  private boolean isOtherPattern(Line line) {
    boolean isRead = line.number() >= linesRead.getMin() && line.number() <= linesRead.getMax();
    // The array's reader refuses a second array itself.
    return !isRead
        && (line.matches(RLE_OR_PICTURE) || (format == Format.RLE && line.matches(ARRAY)));
  }

  private Drawing finish(Box box) {
    source
        .content()
        .filter(this::isOtherPattern)
        .findFirst()
        .ifPresent(
            line ->
                settings.notice(
                    line, "passing over another pattern here; keep one seed to a file"));
    Board cells =
        Board.ofStates(
            span(),
            (x, y) -> states.getOrDefault(new Position(xs.getMin() + x, ys.getMin() + y), 0));
    Drawing.About about = Comments.about(source);
    Map<Integer, Integer> lines = Map.copyOf(restingLines);
    Drawing drawing =
        new Drawing(source.origin(), format, cells, box, lines, settings.finish(), about);
    if (drawing.rule() != null) {
      drawing.requireStatesOf(drawing.rule());
    }
    return drawing;
  }

  private Size span() {
    return states.isEmpty()
        ? new Size(0, 0)
        : new Size((int) (xs.getMax() - xs.getMin() + 1), (int) (ys.getMax() - ys.getMin() + 1));
  }
}
