package pongway.io;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Knows which threads are in the middle of work that must end, so that a hang is noticed. */
public final class Watchdog {
  /** Far beyond any chore on the slowest Pi. systemd then waits 10 s more. */
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private static final Map<Thread, Long> DEADLINES = new ConcurrentHashMap<>();

  private Watchdog() {}

  /** Runs a chore, which counts as hung if it takes too long. */
  public static void watch(Runnable chore) {
    DEADLINES.put(Thread.currentThread(), System.nanoTime() + PATIENCE.toNanos());
    try {
      chore.run();
    } finally {
      DEADLINES.remove(Thread.currentThread());
    }
  }

  /** Gives the chore that this thread is doing more time than usual. */
  public static void allow(Duration time) {
    DEADLINES.replace(Thread.currentThread(), System.nanoTime() + time.toNanos());
  }

  /** Takes a time from {@link System#nanoTime}. It makes no garbage while all are idle. */
  public static boolean seesHang(long now) {
    return !DEADLINES.isEmpty() && DEADLINES.values().stream().anyMatch(due -> now - due > 0);
  }
}
