package pongway.seed;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import pongway.io.Fault;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.View;
import pongway.life.ahead.Camera;
import pongway.life.ahead.CameraView;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Shot;
import pongway.life.ahead.Stepper;
import pongway.life.ahead.Views;

/**
 * What {@code inspect} and the API tell about a seed.
 *
 * @param board what the wall shows
 * @param plays how the show plays it, which may be with other edges
 */
public record Inspection(
    Drawing drawing, Seed seed, int generation, Board board, Fate fate, Plays plays) {
  private static final int PAD_MARGIN = 6;

  /** A seed's edges in the show, and its fate with those. */
  public record Plays(Edges edges, Fate fate) {}

  /** Throws BadInputException if the pattern can't be played. */
  public static Inspection of(String name, Drawing drawing, Placement placement, int generation) {
    Seed seed = placement.asWritten(name, drawing);
    Seed played = placement.asPlayed(name, drawing);
    Fate fate = Fate.of(seed);
    return new Inspection(
        drawing,
        seed,
        generation,
        boardAt(generation, seed, fate, placement.world().size()),
        fate,
        new Plays(played.world().edges(), played.equals(seed) ? fate : Fate.of(played)));
  }

  public static Board boardAt(int generation, Seed seed, Fate fate, Size wall) {
    Edges edges = seed.world().edges();
    if (generation == 0 && edges != Edges.PLANE) {
      return seed.board();
    }
    // A finite board repeats exactly, so a late generation can be found from the first cycle.
    int late = generation - fate.settlesAt();
    boolean inCycle = fate.period() > 0 && late > 0 && !edges.isBoundless();
    View view =
        edges == Edges.PLANE ? Views.of(seed, wall) : new Stepper(seed.world(), seed.board());
    view.run(inCycle ? fate.settlesAt() + late % fate.period() : generation);
    return view.board();
  }

  /** The whole pattern as the show plays it, at the generation that was inspected. */
  public Seed whole() {
    if (plays.edges() != Edges.PLANE) {
      return new Seed(seed.name(), board, seed.world());
    }
    Shot opening = Camera.opening(seed, board.size());
    CameraView view = new CameraView(seed.world().rule(), opening, Runnable::run);
    view.run(generation);
    return view.snapshot().asSeed(seed);
  }

  /** What an editor draws on: the wall, or else all that was drawn with a margin round it. */
  public Board pad() {
    Size drawn = drawing.box().size();
    if (board.size().holds(drawn)) {
      return seed.board();
    }
    Size size =
        new Size(
            Math.min(Size.MAX_SIDE, Math.max(board.size().width(), drawn.width() + 2 * PAD_MARGIN)),
            Math.min(
                Size.MAX_SIDE, Math.max(board.size().height(), drawn.height() + 2 * PAD_MARGIN)));
    return drawing.centredOn(size);
  }

  private static Map<String, Object> describe(Fate fate) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("kind", Text.word(fate.kind()));
    if (fate.kind() != Fate.Kind.UNSETTLED) {
      fields.put("settles_at", fate.settlesAt());
      fields.put("period", fate.period());
    }
    return fields;
  }

  /** The fields of the JSON form. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", seed.name());
    fields.put("format", drawing.format().toString());
    fields.put("rule", seed.world().rule().toString());
    fields.put("pattern", drawing.cells().rows());
    fields.put("board", board.rows());
    if (seed.world().rule().isGenerations()) {
      fields.put("states", board.states());
    }
    fields.put("fate", describe(fate));
    fields.put(
        "plays",
        new TreeMap<>(Map.of("edges", Text.word(plays.edges()), "fate", describe(plays.fate()))));
    Fault notice = drawing.noticeOn(board.size());
    if (notice != null) {
      fields.put("notice", notice.error());
      fields.put("notice_fields", notice.fields());
    }
    fields.put("comment", drawing.about().comment());
    fields.put("title", drawing.about().title());
    fields.put("author", drawing.about().author());
    Stream.of("comment", "title", "author").forEach(key -> fields.remove(key, ""));
    return fields;
  }
}
