package pongway.show.animation;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Entry;

/**
 * What is playing, as a screen would say it beside the picture. Any thread may read one.
 *
 * @param cue null until the first seed starts
 * @param halfway whether the half-generation after {@code generation} is on show
 * @param place the entry's index in the owner's playlist, if it is playing from there
 * @param searching whether the next cue has been asked for, and has yet to come
 */
public record Caption(
    @Nullable Cue cue,
    long generation,
    boolean halfway,
    Board board,
    boolean paused,
    OptionalInt place,
    boolean searching) {
  /** For a wall on which no seed has started. */
  static Caption blank(Size size, boolean paused) {
    Board empty = new Board(size, (x, y) -> false);
    return new Caption(null, 0, false, empty, paused, OptionalInt.empty(), false);
  }

  /** Adds what only a player knows. */
  public Caption inPlaylist(OptionalInt place, boolean searching) {
    return new Caption(cue, generation, halfway, board, paused, place, searching);
  }

  public @Nullable Seed seed() {
    return cue == null ? null : cue.seed();
  }

  /** The playing seed as it was asked for. */
  public @Nullable Entry entry() {
    return cue == null ? null : cue.entry();
  }

  /** The seed's name, or nothing before the first. */
  public String name() {
    return cue == null ? "" : cue.seed().name();
  }

  /** The look's name, or nothing before the first seed. */
  public String look() {
    return cue == null ? "" : cue.style().look();
  }
}
