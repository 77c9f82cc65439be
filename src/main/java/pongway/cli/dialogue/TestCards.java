package pongway.cli.dialogue;

import java.util.BitSet;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.led.Wiring;
import pongway.life.Board;
import pongway.life.Size;
import pongway.output.Output;
import pongway.show.Frame;

/** The pictures of the wiring test, each drawn as if the wall had a given wiring. */
public final class TestCards implements AutoCloseable {
  private static final int WHITE = 0xFFFFFF;
  private static final long WALK_STEP_MS = 80;

  private final Size size;
  private final Light light;
  private final Function<Wiring, Output> opener;
  private final LongConsumer sleepMs;
  private final Frame frame;
  private @Nullable Wiring wiring;
  private @Nullable Output output;
  private boolean closed;

  public TestCards(Size size, Light light, Function<Wiring, Output> opener, LongConsumer sleepMs) {
    this.size = size;
    this.light = light;
    this.opener = opener;
    this.sleepMs = sleepMs;
    frame = new Frame(size);
  }

  Size size() {
    return size;
  }

  /** Lets a picture stand, sending it again so that a network receiver doesn't give up. */
  void hold(int seconds) {
    for (int second = 0; second < seconds; second++) {
      sleepMs.accept(1000);
      send();
    }
  }

  /** Every ball in one channel: 0 is red, 1 green and 2 blue. */
  void flood(Wiring as, int channel) {
    draw(as, 0xFF0000 >> (8 * channel), (x, y) -> true);
  }

  /** The first balls along the chain. */
  void chain(Wiring as, int balls) {
    BitSet lit = new BitSet();
    IntStream.of(new Fixture(size, as).balls()).limit(balls).forEach(lit::set);
    draw(as, WHITE, (x, y) -> lit.get(y * size.width() + x));
  }

  /** Lights the first balls along the chain one after another, and leaves them lit. */
  void walk(Wiring as, int balls) {
    for (int lit = 1; lit <= balls; lit++) {
      chain(as, lit);
      sleepMs.accept(WALK_STEP_MS);
    }
  }

  /** An F looks different under every turn and mirroring. */
  void letterF(Wiring as) {
    int left = size.width() / 4;
    int top = size.height() / 6;
    int right = size.width() - 1 - left;
    int bottom = size.height() - 1 - top;
    Board.Cells box = (x, y) -> x >= left && x <= right && y >= top && y <= bottom;
    Board.Cells strokes = (x, y) -> x == left || y == top || (y == (top + bottom) / 2 && x < right);
    draw(as, WHITE, (x, y) -> box.alive(x, y) && strokes.alive(x, y));
  }

  private synchronized void draw(Wiring as, int colour, Board.Cells lit) {
    if (!closed && !as.equals(wiring)) {
      release();
      output = opener.apply(as);
      wiring = as;
    }
    frame.fill(
        ball -> lit.alive(ball % size.width(), ball / size.width()) ? colour | Frame.LIVE : 0);
    send();
  }

  private synchronized void send() {
    if (output != null) {
      output.show(frame, light);
    }
  }

  private void release() {
    if (output != null) {
      output.close();
      output = null;
    }
  }

  /** Darkens the wall. Ctrl-C calls this from another thread. */
  @Override
  public synchronized void close() {
    closed = true;
    release();
  }
}
