package pongway.io;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;

/** A job that does a round of work when it is woken, or when its last round asked to be. */
public final class Chore {
  /** Runs tasks one at a time, each after its delay: a {@link Worker}, or a test's queue. */
  public interface Scheduler {
    void schedule(Runnable task, long millis);
  }

  public static final long UNTIL_WOKEN = Long.MAX_VALUE;

  private final Scheduler scheduler;
  private final LongSupplier round;
  private final AtomicBoolean woken = new AtomicBoolean();
  private long rounds;

  /** A round returns the milliseconds until the next is due, or {@link #UNTIL_WOKEN}. */
  public Chore(Scheduler scheduler, LongSupplier round) {
    this.scheduler = scheduler;
    this.round = round;
  }

  /** Any thread may call it. Any number of calls before the next round count as one. */
  public void wake() {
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
      long millis = round.getAsLong();
      if (millis != UNTIL_WOKEN) {
        scheduler.schedule(() -> run(done), millis);
      }
    }
  }
}
