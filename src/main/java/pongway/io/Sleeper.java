package pongway.io;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * A thread that does a round of work when woken, or when the last round asked to be, and else
 * sleeps.
 */
public final class Sleeper {
  /** Does what is due, and returns the milliseconds until more is. */
  public interface Round {
    long run();
  }

  public static final long UNTIL_WOKEN = Long.MAX_VALUE;

  private final Round round;
  private final Thread thread;
  private final Semaphore calls = new Semaphore(0);
  private volatile boolean stopped;
  private long sleepMs;

  public Sleeper(String name, Round round) {
    this.round = round;
    thread = Threads.named(name).newThread(this::run);
  }

  /** Starts with a round. */
  public void start() {
    thread.start();
  }

  /** Any number of calls before the next round count as one. */
  public void wake() {
    calls.release();
  }

  /** Gives a round that is under way some time to end. */
  public void stop() {
    stopped = true;
    wake();
    Threads.join(thread, 500);
  }

  private void run() {
    try {
      while (!stopped) {
        Watchdog.watch(() -> sleepMs = round.run());
        if (calls.tryAcquire(sleepMs, TimeUnit.MILLISECONDS)) {
          calls.drainPermits();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
