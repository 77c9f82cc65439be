package pongway.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ChoreTest {
  private final Queue<Runnable> due = new ArrayDeque<>();
  private final Queue<Runnable> timers = new ArrayDeque<>();
  private int rounds;

  private Chore choreThatAsksFor(long millis) {
    return new Chore(
        (task, delay) -> (delay == 0 ? due : timers).add(task),
        () -> {
          rounds++;
          return millis;
        });
  }

  @Test
  void manyWakesMakeOneRoundAndThenItIsIdle() {
    Chore chore = choreThatAsksFor(Chore.UNTIL_WOKEN);
    chore.wake();
    chore.wake();
    due.remove().run();
    assertThat(rounds).isEqualTo(1);
    assertThat(due).isEmpty();
    assertThat(timers).isEmpty();
  }

  @Test
  void aWakeReplacesTheTimerThatWasRunning() {
    Chore chore = choreThatAsksFor(100);
    for (int n = 0; n < 2; n++) {
      chore.wake();
      due.remove().run();
    }
    timers.remove().run();
    assertThat(rounds).isEqualTo(2);
    timers.remove().run();
    assertThat(rounds).isEqualTo(3);
    assertThat(timers).hasSize(1);
  }

  @Test
  void aBugInARoundReachesTheThreadsHandler() throws Exception {
    CompletableFuture<Throwable> heard = new CompletableFuture<>();
    Worker worker =
        new Worker(
            work -> {
              Thread thread = new Thread(work);
              thread.setUncaughtExceptionHandler((any, bug) -> heard.complete(bug));
              return thread;
            });
    new Chore(
            worker,
            () -> {
              throw new IllegalStateException("a bug");
            })
        .wake();
    assertThat(heard.get(30, TimeUnit.SECONDS)).hasMessage("a bug");
    worker.stop();
  }
}
