package pongway.show.animation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;

class LookAheadTest {
  @Test
  void aSignalLeavesTheShowsPendingFateAloneButANewerSeedReplacesIt() {
    Size size = new Size(5, 5);
    Seed seed =
        new Seed(
            "row", new Board(size, (x, y) -> y == 2), new World(size, Edges.WRAP, Rule.CONWAY));
    Queue<Runnable> thread = new ArrayDeque<>();
    LookAhead show = new LookAhead(thread::add, thread::add);
    AtomicBoolean skippedWasWorkedOn = new AtomicBoolean();

    var skipped =
        show.foretell(
            () -> {
              skippedWasWorkedOn.set(true);
              return seed;
            });
    var shows = show.foretell(() -> seed);
    var signals = new LookAhead(thread::add, thread::add).foretell(() -> seed);
    thread.forEach(Runnable::run);

    assertThat(shows).isCompleted();
    assertThat(signals).isCompleted();
    assertThat(skipped).isCancelled();
    assertThat(skippedWasWorkedOn).isFalse();
  }
}
