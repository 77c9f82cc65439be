package pongway.io;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;

/** Knows which threads are in the middle of work that must end, so that a hang is noticed. */
public final class Watchdog {
  /** Far beyond any chore on the slowest Pi. systemd then waits 10 s more. */
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private static final Map<Thread, Long> DEADLINES = new HashMap<>();
  private static volatile OptionalLong earliest = OptionalLong.empty();

  private Watchdog() {}

  /** Runs a chore, which counts as hung if it takes too long. */
  public static void watch(Runnable chore) {
    begin(PATIENCE);
    try {
      chore.run();
    } finally {
      end();
    }
  }

  /** From now, this thread must call {@link #end}, or this again, within the time. */
  public static synchronized void begin(Duration patience) {
    DEADLINES.put(Thread.currentThread(), System.nanoTime() + patience.toNanos());
    findEarliest();
  }

  public static synchronized void end() {
    DEADLINES.remove(Thread.currentThread());
    findEarliest();
  }

  private static void findEarliest() {
    earliest = DEADLINES.values().stream().mapToLong(Long::longValue).min();
  }

  /** Takes a time from {@link System#nanoTime}. It waits for no lock, and makes no garbage. */
  public static boolean seesHang(long now) {
    OptionalLong deadline = earliest;
    return deadline.isPresent() && now - deadline.getAsLong() > 0;
  }
}
