package pongway.show.animation;

import org.jspecify.annotations.Nullable;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.life.Size;

/**
 * What a screen says beside the picture. The LEDs never read it.
 *
 * @param seed null until the first seed starts
 * @param look the name of the look on show
 * @param halfway whether the half-generation after {@code generation} is on show
 */
public record Caption(
    @Nullable Seed seed, String look, long generation, boolean halfway, Board board) {
  /** For a wall on which no seed has started. */
  public static Caption blank(Size size) {
    return new Caption(null, "", 0, false, new Board(size, (x, y) -> false));
  }
}
