package pongway.show.animation;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import pongway.control.Controls;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.show.Frame;

/**
 * One moment of the show, with its colours.
 *
 * @param seed null until the first seed starts
 * @param halfway whether the half-generation after {@code generation} is on show
 * @param rgb the sRGB bytes of each ball, row by row
 * @param look the name of the look on show
 */
public record Snapshot(
    @Nullable Seed seed,
    long generation,
    boolean halfway,
    boolean paused,
    Board board,
    ByteBuffer rgb,
    String look) {
  public static Snapshot of(Controls wall) {
    return of(wall.picture(), wall.state().caption());
  }

  public static Snapshot of(Frame frame, Caption caption) {
    return new Snapshot(
        caption.seed(),
        caption.generation(),
        caption.halfway(),
        caption.paused(),
        caption.board(),
        ByteBuffer.wrap(frame.rgb()).asReadOnlyBuffer(),
        caption.look());
  }

  @Override
  public ByteBuffer rgb() {
    return rgb.duplicate();
  }

  /** The seed's name, or nothing before the first. */
  public String name() {
    return seed == null ? "" : seed.name();
  }

  /** The colour of a ball, as 0xRRGGBB. */
  public int colour(int x, int y) {
    int at = 3 * (y * board.size().width() + x);
    return (rgb.get(at) & 0xFF) << 16 | (rgb.get(at + 1) & 0xFF) << 8 | (rgb.get(at + 2) & 0xFF);
  }
}
