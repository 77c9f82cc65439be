package pongway.show;

import org.jspecify.annotations.Nullable;
import pongway.life.Camera;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Shot;
import pongway.life.Size;
import pongway.seed.Drawing;

/**
 * One entry of the show, ready to play.
 *
 * @param id which playing of it this is: a cue that is worked out again keeps its id
 * @param drawing what the seed was placed from, unless it came ready placed
 * @param wall the balls that show it
 * @param opening on the plane, where the camera starts
 */
public record Cue(
    long id,
    Entry entry,
    @Nullable Drawing drawing,
    Seed seed,
    Size wall,
    @Nullable Shot opening,
    Palette palette,
    Timing timing) {
  /** Finds the opening shot, if the seed is on the plane. */
  public Cue(
      long id,
      Entry entry,
      @Nullable Drawing drawing,
      Seed seed,
      Size wall,
      Palette palette,
      Timing timing) {
    this(
        id,
        entry,
        drawing,
        seed,
        wall,
        seed.world().edges() == Edges.PLANE ? Camera.opening(seed, wall) : null,
        palette,
        timing);
  }

  /** Works a cue out. Throws BadInputException if the pattern can't be played. */
  public static Cue of(long id, Entry entry, String name, Drawing drawing, CueSettings settings) {
    Seed seed = settings.placement().asPlayed(name, drawing);
    return new Cue(
        id, entry, drawing, seed, settings.world().size(), settings.palette(), settings.timing());
  }

  Cue withId(long newId) {
    return new Cue(newId, entry, drawing, seed, wall, opening, palette, timing);
  }
}
