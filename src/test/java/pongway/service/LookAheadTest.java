package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import pongway.io.Threads;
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
    Executor fates = Executors.newSingleThreadExecutor(Threads.named("fate"));
    LookAhead show = new LookAhead(fates);
    CountDownLatch busy = new CountDownLatch(1);
    fates.execute(() -> Threads.await(busy, Long.MAX_VALUE));

    var skipped = show.foretell(seed);
    var shows = show.foretell(seed);
    var signals = new LookAhead(fates).foretell(seed);
    var done = CompletableFuture.runAsync(() -> {}, fates);
    busy.countDown();
    done.join();

    assertThat(shows.get()).isNotNull();
    assertThat(signals.get()).isNotNull();
    assertThat(skipped.get()).isNull();
  }
}
