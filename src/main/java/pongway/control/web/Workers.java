package pongway.control.web;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import pongway.io.Chore;
import pongway.io.Threads;
import pongway.io.Watchdog;
import pongway.io.Worker;

/**
 * A fixed few threads for all requests, which no client can keep. The JDK's server has no timeout
 * for one exchange, so a thread that has waited too long on its client is interrupted, which closes
 * the connection. A thread doing our own work is never interrupted.
 */
final class Workers implements Executor {
  private static final int THREADS = 24;

  /** Left for requests however many streams there are. Each thread costs memory. */
  private static final int SPARE_THREADS = 10;

  private static final int QUEUE = 512;
  private static final long PATIENCE_NANOS = 5_000_000_000L;

  /** When others are queueing for a thread. */
  private static final long HURRIED_NANOS = 300_000_000;

  private static final long EVICT_MS = 100;

  /** Long enough for every thread to wait its turn at the fate of a large board. */
  private static final Duration WORK_PATIENCE = Duration.ofMinutes(10);

  private final Worker timer = new Worker(Threads.named("web-timeouts"));
  private final Chore timeouts = new Chore(timer, this::evict);
  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(
          1, THREADS, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(QUEUE), Threads.named("web"));
  private final Map<Thread, Long> waitingSince = new HashMap<>();
  private final LongSupplier clock;
  private int exchanges;
  private int streams;

  Workers(LongSupplier clock) {
    this.clock = clock;
  }

  /** An exchange starts by reading its headers. */
  @Override
  public synchronized void execute(Runnable exchange) {
    resize(exchanges + 1);
    pool.execute(() -> serve(exchange));
    if (exchanges++ == 0) {
      timeouts.wake();
    }
  }

  /** This thread now serves a stream, for hours perhaps, so requests may need another. */
  synchronized void beginStream() {
    streams++;
    pool.setMaximumPoolSize(limit());
    resize(exchanges);
  }

  synchronized void endStream() {
    streams--;
    resize(exchanges);
    pool.setMaximumPoolSize(limit());
  }

  private int limit() {
    return Math.max(THREADS, streams + SPARE_THREADS);
  }

  /** A pool would start a thread for each request until it was full, even with others idle. */
  private void resize(int wanted) {
    pool.setCorePoolSize(Math.min(limit(), wanted));
  }

  private void serve(Runnable exchange) {
    waitOnClient();
    try {
      exchange.run();
    } finally {
      finish();
    }
  }

  private synchronized void finish() {
    work();
    Watchdog.end();
    exchanges--;
  }

  /** From now, this thread's time is the client's to waste. */
  synchronized void waitOnClient() {
    waitingSince.put(Thread.currentThread(), clock.getAsLong());
    Watchdog.end();
  }

  /** From now, this thread is doing our own work. */
  synchronized void work() {
    waitingSince.remove(Thread.currentThread());
    Watchdog.begin(WORK_PATIENCE);
    // An eviction that came too late must not close a file that we go on to write.
    Thread.interrupted();
  }

  /** Drops the clients that have stalled. */
  private synchronized long evict() {
    long patience = pool.getQueue().isEmpty() ? PATIENCE_NANOS : HURRIED_NANOS;
    long now = clock.getAsLong();
    waitingSince.forEach(
        (thread, since) -> {
          if (now - since > patience) {
            thread.interrupt();
          }
        });
    return exchanges == 0 ? Chore.UNTIL_WOKEN : EVICT_MS;
  }
}
