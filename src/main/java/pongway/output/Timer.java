package pongway.output;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import pongway.io.Threads;

/**
 * The clock that an {@link LedArray} runs on, with one background thread. Tests put a virtual one
 * in its place. Times are in nanoseconds.
 */
class Timer {
  private volatile @Nullable Thread thread;
  private volatile long alarm;
  private volatile boolean stopped;

  long now() {
    return System.nanoTime();
  }

  void sleepUntil(long time) throws InterruptedException {
    // Thread.sleep rounds to milliseconds on Java 17, and a frame lasts only a few.
    do {
      LockSupport.parkNanos(time - now());
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
    } while (time - now() > 0);
  }

  /** Runs a task in the background whenever the alarm is due. The task must set the next alarm. */
  void start(Runnable task) {
    thread = Threads.start("led-refresh", () -> runWhenDue(task));
  }

  private void runWhenDue(Runnable task) {
    while (!stopped) {
      if (alarm - now() > 0) {
        LockSupport.parkNanos(alarm - now());
      } else {
        task.run();
      }
    }
  }

  void setAlarm(long time) {
    boolean sooner = time - alarm < 0;
    alarm = time;
    if (sooner) {
      LockSupport.unpark(thread);
    }
  }

  void stop() {
    stopped = true;
    LockSupport.unpark(thread);
  }
}
