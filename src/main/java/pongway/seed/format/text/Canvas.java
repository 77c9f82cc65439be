package pongway.seed.format.text;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;

/** Collects what a reader finds, in fixed memory however far apart a file puts its cells. */
public final class Canvas {
  private static final int SIDE = Size.MAX_SIDE;

  private static final Pattern TOPOLOGY =
      Pattern.compile("(?i):\\h*+([TP])(\\d{1,4})(?:,\\h*+(\\d{1,4}))?\\s*+");

  private final Source source;

  /** Positions wrap round. Two cells can't collide, since a pattern that large is refused. */
  private final BitSet plotted = new BitSet();

  private final Map<Integer, Integer> restingStates = new HashMap<>();
  private final Map<Integer, Integer> restingLines = new HashMap<>();
  private Drawing.Shuffle shuffle = Drawing.Shuffle.ALWAYS;
  private long left = Long.MAX_VALUE;
  private long top = Long.MAX_VALUE;
  private long right = Long.MIN_VALUE;
  private long bottom = Long.MIN_VALUE;
  private @Nullable Size drawn;
  private @Nullable Rule rule;
  private @Nullable Edges edges;
  private @Nullable String notice;
  private @Nullable String topologyNotice;
  private Drawing.@Nullable Topology topology;

  public Canvas(Source source) {
    this.source = source;
  }

  public void plot(int line, long x, long y) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    if (right - left >= SIDE || bottom - top >= SIDE) {
      throw source.error(
          line, "the live cells reach beyond the limit of 256x256; choose a smaller pattern");
    }
    plotted.set(index(x, y));
  }

  /** Plots a cell by Golly's number for its state. */
  public void plot(int line, long x, long y, int state) {
    if (state > 0) {
      plot(line, x, y);
    }
    if (state > 1) {
      restingStates.put(index(x, y), state);
      restingLines.putIfAbsent(state, line);
    }
  }

  /** Plots a row of a picture, in which everything but dots and blanks is alive. */
  public void plotRow(int line, String row, long x, long y) {
    for (int i = 0; i < row.length(); i++) {
      if (row.charAt(i) != '.' && row.charAt(i) != ' ') {
        plot(line, x + i, y);
      }
    }
  }

  /** Records the box that was drawn, from [0,0], for formats that are placed by it. */
  public void frame(int width, int height) {
    drawn = new Size(width, height);
  }

  /** Takes the file's own rule, and any topology after it such as {@code :T20,20}. */
  public void rule(int line, String text) {
    int colon = text.indexOf(':');
    String name = (colon < 0 ? text : text.substring(0, colon)).strip();
    try {
      rule = name.isEmpty() ? rule : Rule.parse(name);
    } catch (IllegalArgumentException e) {
      throw source.error(
          line, "rule " + Text.quote(name) + " can't be run: it must be " + e.getMessage());
    }
    topology = null;
    topologyNotice = null;
    if (colon >= 0) {
      topology(line, text.substring(colon));
    }
  }

  /** T is Golly's letter for edges that wrap, and P for dead ones. One number means a square. */
  private void topology(int line, String text) {
    Matcher parts = TOPOLOGY.matcher(text);
    String advice = "; the board's own size and edges apply";
    if (parts.matches()) {
      Size size =
          new Size(
              Integer.parseInt(parts.group(2)),
              Integer.parseInt(requireNonNullElse(parts.group(3), parts.group(2))));
      topology =
          new Drawing.Topology(
              size, parts.group(1).equalsIgnoreCase("T") ? Edges.WRAP : Edges.DEAD, null);
      advice = size.cells() > 0 ? " on any board but " + size + advice : advice;
    }
    topologyNotice = located(line, "passing over the topology " + Text.quote(text) + advice);
  }

  /** Whether the rule so far is a Generations rule. */
  public boolean hasGenerationsRule() {
    return rule != null && rule.isGenerations();
  }

  void smallestWall(Size wall) {
    shuffle = new Drawing.Shuffle(wall, shuffle.when());
  }

  void shuffle(Drawing.Shuffle.When when) {
    shuffle = new Drawing.Shuffle(shuffle.smallestWall(), when);
  }

  void edges(Edges own) {
    edges = own;
  }

  /** Records a warning that part of the file was ignored. */
  public void notice(int line, String message) {
    notice = located(line, message);
  }

  private String located(int line, String message) {
    return Text.printable(source.origin() + ":" + line + ": " + message);
  }

  boolean isEmpty() {
    return plotted.isEmpty();
  }

  public Drawing finish(Format format, String comment) {
    Size size =
        isEmpty() ? new Size(0, 0) : new Size((int) (right - left + 1), (int) (bottom - top + 1));
    Board cells = Board.ofStates(size, (x, y) -> state(index(left + x, top + y)));
    Drawing.Box box =
        drawn == null || isEmpty()
            ? new Drawing.Box(size, 0, 0)
            : new Drawing.Box(drawn, (int) left, (int) top);
    Drawing drawing =
        new Drawing(
            source.origin(),
            format,
            cells,
            box,
            rule,
            comment,
            topologyNotice == null ? notice : topologyNotice,
            edges,
            Map.copyOf(restingLines),
            shuffle,
            Comments.credit(source),
            topology == null
                ? null
                : new Drawing.Topology(topology.size(), topology.edges(), notice));
    if (rule != null) {
      drawing.requireStatesOf(rule);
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
