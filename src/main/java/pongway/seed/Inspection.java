package pongway.seed;

import java.util.LinkedHashMap;
import java.util.Map;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Fate;
import pongway.life.Seed;
import pongway.life.Universe;

/** What {@code inspect} and the API tell about a seed. */
public record Inspection(Drawing drawing, Seed seed, Board board, Fate fate) {
  /** Runs the seed to a generation, and to its fate. */
  public static Inspection of(Drawing drawing, Seed seed, int generation) {
    Fate fate = Fate.of(seed);
    // A closed board's cycle is certain, so far generations need not be run.
    boolean lapped =
        fate.period() > 0 && generation > fate.settlesAt() && seed.world().edges() != Edges.OPEN;
    Universe universe = new Universe(seed.world(), seed.board());
    universe.run(
        lapped ? fate.settlesAt() + (generation - fate.settlesAt()) % fate.period() : generation);
    return new Inspection(drawing, seed, universe.board(), fate);
  }

  /** The fields of the JSON form. */
  public Map<String, Object> fields() {
    Map<String, Object> end = new LinkedHashMap<>();
    end.put("kind", Text.word(fate.kind()));
    if (fate.kind() != Fate.Kind.UNSETTLED) {
      end.put("settles_at", fate.settlesAt());
      end.put("period", fate.period());
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", seed.name());
    fields.put("format", drawing.format().toString());
    fields.put("rule", seed.world().rule().toString());
    fields.put("pattern", drawing.cells().rows());
    fields.put("board", board.rows());
    fields.put("fate", end);
    if (!drawing.comment().isEmpty()) {
      fields.put("comment", drawing.comment());
    }
    return fields;
  }
}
