package pongway.io;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor.DiscardPolicy;

/** One thread that runs tasks in turn, under the {@link Watchdog}. */
public final class Worker implements Chore.Scheduler, Executor {
  private static final long STOP_MS = 700;

  private final ScheduledThreadPoolExecutor executor;

  public Worker(ThreadFactory thread) {
    executor = new ScheduledThreadPoolExecutor(1, thread, new DiscardPolicy());
    executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
  }

  @Override
  public void execute(Runnable task) {
    schedule(task, 0);
  }

  @Override
  public void schedule(Runnable task, long millis) {
    var unused = executor.schedule(() -> run(task), millis, MILLISECONDS);
  }

  private static void run(Runnable task) {
    try {
      Watchdog.watch(task);
    } catch (RuntimeException | Error bug) {
      // The executor would keep it to itself.
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, bug);
    }
  }

  /** Gives the tasks that are due some time to end, and drops all others. */
  public void stop() {
    executor.shutdown();
    try {
      executor.awaitTermination(STOP_MS, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
