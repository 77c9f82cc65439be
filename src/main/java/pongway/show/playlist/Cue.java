package pongway.show.playlist;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.ahead.Camera;
import pongway.life.ahead.Shot;
import pongway.seed.Drawing;
import pongway.show.look.Palette;

/**
 * One entry of the show, ready to play.
 *
 * @param id which playing of it this is: a cue that is placed again keeps its id
 * @param turn which look it gets: seeds take the looks in turn, counting from 0
 * @param drawing what the seed was placed from, unless it came ready placed
 * @param wall the balls that show it
 * @param opening on the plane, where the camera starts
 * @param linger the least generations that it gets if it oscillates or travels from the start
 */
public record Cue(
    long id,
    int turn,
    Entry entry,
    @Nullable Drawing drawing,
    Seed seed,
    Size wall,
    @Nullable Shot opening,
    Look look,
    Timing timing,
    int linger) {
  /**
   * Places a pattern on the board, which is slow. Throws BadInputException if the pattern can't be
   * played.
   */
  public static Cue of(
      Ticket ticket, Entry entry, String name, Drawing drawing, CueSettings settings) {
    Seed seed = settings.placementOf(entry).asPlayed(name, drawing);
    Size wall = settings.placement().world().size();
    int turn = ticket.turnOf(seed.name());
    return new Cue(
        ticket.id(),
        turn,
        entry,
        drawing,
        seed,
        wall,
        opening(seed, wall),
        settings.lookOf(entry, turn),
        settings.timingOf(entry),
        settings.linger());
  }

  /** A seed that is already placed, on a wall of its world's size. */
  public static Cue of(long id, Seed seed, Palette palette, Timing timing) {
    Size wall = seed.world().size();
    return new Cue(
        id,
        0,
        new Entry(seed.name()),
        null,
        seed,
        wall,
        opening(seed, wall),
        new Look("", palette),
        timing,
        0);
  }

  private static @Nullable Shot opening(Seed seed, Size wall) {
    return seed.world().edges() == Edges.PLANE ? Camera.opening(seed, wall) : null;
  }

  public Cue withId(long newId) {
    return new Cue(newId, turn, entry, drawing, seed, wall, opening, look, timing, linger);
  }

  Cue withNextTurn() {
    return new Cue(id, turn + 1, entry, drawing, seed, wall, opening, look, timing, linger);
  }

  Cue withEntry(Entry changed) {
    return new Cue(id, turn, changed, drawing, seed, wall, opening, look, timing, linger);
  }

  /** This cue with the colours and the pace that other settings give it. That is quick. */
  Cue styled(CueSettings settings) {
    return new Cue(
        id,
        turn,
        entry,
        drawing,
        seed,
        wall,
        opening,
        settings.lookOf(entry, turn),
        settings.timingOf(entry),
        settings.linger());
  }

  Cue renamed(UnaryOperator<String> newName) {
    Seed named = new Seed(newName.apply(seed.name()), seed.board(), seed.world());
    return new Cue(
        id, turn, entry.renamed(newName), drawing, named, wall, opening, look, timing, linger);
  }

  /** A request for the cue after this one, or for this one again. */
  Ticket ticket(long newId) {
    return new Ticket(newId, seed.name(), turn);
  }

  /** The entry that would keep this on the wall. */
  public Entry staying() {
    return entry.endless(seed.name());
  }

  /** A palette with a name. */
  public record Look(String name, Palette palette) {}
}
