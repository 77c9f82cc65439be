package pongway.show;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.life.Size;

/** What a screen says beside a frame of Life. The LEDs never read it. */
public final class Caption {
  final boolean[] alive;
  @Nullable Seed seed;
  String look = "";
  long generation;
  boolean halfway;
  boolean paused;
  boolean on = true;

  Caption(Size size) {
    alive = new boolean[size.cells()];
  }

  /** The seed that is running, if one has started. */
  public @Nullable Seed seed() {
    return seed;
  }

  public long generation() {
    return generation;
  }

  /** Whether the half-generation after {@link #generation} is on show. */
  public boolean halfway() {
    return halfway;
  }

  void copyInto(Caption copy) {
    System.arraycopy(alive, 0, copy.alive, 0, alive.length);
    copy.seed = seed;
    copy.look = look;
    copy.generation = generation;
    copy.halfway = halfway;
    copy.paused = paused;
    copy.on = on;
  }

  Snapshot snapshot(Size size, ByteBuffer rgb) {
    Board board = new Board(size, (x, y) -> alive[y * size.width() + x]);
    return new Snapshot(seed, generation, halfway, paused, on, board, rgb, look);
  }
}
