package pongway.seed.format.text;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.life.Board;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Box;
import pongway.seed.Drawing.Format;
import pongway.seed.format.text.Source.Line;

/** Collects what a reader finds, in fixed memory however far apart a file puts its cells. */
public final class Canvas {
  private static final int SIDE = Size.MAX_SIDE;

  private final Source source;
  private final Format format;
  private final SettingsReader settings;

  /** Positions wrap round. Two cells can't collide, since a pattern that large is refused. */
  private final BitSet plotted = new BitSet();

  private final Map<Integer, Integer> restingStates = new HashMap<>();
  private final Map<Integer, Integer> restingLines = new HashMap<>();
  private long left = Long.MAX_VALUE;
  private long top = Long.MAX_VALUE;
  private long right = Long.MIN_VALUE;
  private long bottom = Long.MIN_VALUE;
  private @Nullable Size drawn;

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
    if (state == 0) {
      return;
    }
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    if (right - left >= SIDE || bottom - top >= SIDE) {
      throw line.error(
          "the live cells reach beyond the limit of 256x256; choose a smaller pattern");
    }
    plotted.set(index(x, y));
    if (state > 1) {
      restingStates.put(index(x, y), state);
      restingLines.putIfAbsent(state, line.number());
    }
  }

  /** Plots a row of a picture, in which everything but dots and blanks is alive. */
  public void plotRow(Line row, long x, long y) {
    for (int i = 0; i < row.text().length(); i++) {
      char mark = row.text().charAt(i);
      plot(row, x + i, y, mark == '.' || mark == ' ' ? 0 : 1);
    }
  }

  /** Stretches the box that was drawn, from [0,0], over a row. An empty row doesn't stretch it. */
  public void frame(Line row, int y) {
    if (!row.text().isEmpty()) {
      drawn = new Size(Math.max(row.text().length(), drawn == null ? 0 : drawn.width()), y + 1);
    }
  }

  public Drawing finish() {
    Box live =
        plotted.isEmpty()
            ? new Box(new Size(0, 0), 0, 0)
            : new Box(
                new Size((int) (right - left + 1), (int) (bottom - top + 1)),
                (int) left,
                (int) top);
    Drawing drawing =
        new Drawing(
            source.origin(),
            format,
            Board.ofStates(live.size(), (x, y) -> state(index(left + x, top + y))),
            drawn == null ? new Box(live.size(), 0, 0) : new Box(drawn, live.left(), live.top()),
            Map.copyOf(restingLines),
            settings.finish(),
            Comments.about(source));
    if (drawing.rule() != null) {
      drawing.requireStatesOf(drawing.rule());
    }
    return drawing;
  }

  private int state(int index) {
    return plotted.get(index) ? restingStates.getOrDefault(index, 1) : 0;
  }

  private static int index(long x, long y) {
    return Math.floorMod(y, SIDE) * SIDE + Math.floorMod(x, SIDE);
  }
}
