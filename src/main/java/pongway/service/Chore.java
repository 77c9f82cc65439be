package pongway.service;

import java.util.concurrent.atomic.AtomicBoolean;
import pongway.io.Sleeper;

/** A job that runs on a shared thread when it is woken, or when it last asked to be. */
final class Chore {
  /** Runs tasks one at a time, each after its delay. */
  interface Scheduler {
    void schedule(Runnable task, long millis);
  }

  private final Scheduler scheduler;
  private final Sleeper.Round round;
  private final AtomicBoolean woken = new AtomicBoolean();
  private long rounds;

  Chore(Scheduler scheduler, Sleeper.Round round) {
    this.scheduler = scheduler;
    this.round = round;
  }

  /** Any thread may call it. Any number of calls before the next round count as one. */
  void wake() {
    if (!woken.getAndSet(true)) {
      scheduler.schedule(
          () -> {
            woken.set(false);
            run(rounds);
          },
          0);
    }
  }

  /** A timer is out of date if another round has run since it was set. */
  private void run(long setAfter) {
    if (setAfter == rounds) {
      long done = ++rounds;
      long millis = round.run();
      if (millis != Sleeper.UNTIL_WOKEN) {
        scheduler.schedule(() -> run(done), millis);
      }
    }
  }
}
