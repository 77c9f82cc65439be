package pongway.show;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.life.Size;

/** What a screen says beside a frame of Life. The LEDs never read it. */
public final class Caption {
  /** As {@link Board#state}, row by row. */
  final int[] states;

  @Nullable Seed seed;
  String look = "";
  long generation;
  boolean halfway;
  boolean paused;
  boolean on = true;

  Caption(Size size) {
    states = new int[size.cells()];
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
    System.arraycopy(states, 0, copy.states, 0, states.length);
    copy.seed = seed;
    copy.look = look;
    copy.generation = generation;
    copy.halfway = halfway;
    copy.paused = paused;
    copy.on = on;
  }

  Snapshot snapshot(Size size, ByteBuffer rgb) {
    Board board = Board.ofStates(size, (x, y) -> states[y * size.width() + x]);
    return new Snapshot(seed, generation, halfway, paused, on, board, rgb, look);
  }
}
