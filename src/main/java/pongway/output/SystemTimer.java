package pongway.output;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import pongway.io.Threads;

/** The real clock, with one background thread. */
final class SystemTimer implements Timer {
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(Threads.named("led-refresh"));

  @Override
  public long now() {
    return System.nanoTime();
  }

  @Override
  public void sleepUntil(long time) throws InterruptedException {
    // Thread.sleep rounds to milliseconds on Java 17, and a frame lasts only a few.
    do {
      LockSupport.parkNanos(time - now());
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
    } while (time - now() > 0);
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  public void repeat(Runnable task, long interval) {
    thread.scheduleWithFixedDelay(task, interval, interval, TimeUnit.NANOSECONDS);
  }

  @Override
  public void stop() {
    thread.shutdown();
  }
}
