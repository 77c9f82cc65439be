package pongway.service;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pongway.io.Threads;
import pongway.io.Watchdog;

/**
 * The threads behind the frames. A test puts queues in their place, and so decides what runs when.
 *
 * @param disk for the chores that read and write files
 * @param reports for the night hours, the status and the remotes, which a slow disk must not hold
 *     up
 * @param cues loads cues, in the order that they were asked for
 * @param onStop lets the chores that are under way finish, and starts no more
 */
record Background(
    Chore.Scheduler disk,
    Chore.Scheduler reports,
    Executor cues,
    Executor soups,
    Executor fates,
    Runnable onStop) {
  private static final long STOP_MS = 700;

  /** All but the cues wait for the first frame, so that nothing competes with that. */
  static Background start(UnaryOperator<Runnable> afterFirstFrame) {
    ScheduledThreadPoolExecutor disk = thread("disk");
    ScheduledThreadPoolExecutor reports = thread("reports");
    Executor soups = Threads.latestOnly("soup");
    Executor fates = Executors.newSingleThreadExecutor(Threads.named("fate"));
    return new Background(
        scheduler(disk, afterFirstFrame),
        scheduler(reports, afterFirstFrame),
        Threads.inTurn("cues"),
        search -> soups.execute(afterFirstFrame.apply(search)),
        fate -> fates.execute(afterFirstFrame.apply(fate)),
        () -> Stream.of(reports, disk).forEach(Background::stop));
  }

  private static ScheduledThreadPoolExecutor thread(String name) {
    ScheduledThreadPoolExecutor thread =
        new ScheduledThreadPoolExecutor(
            1, Threads.named(name), new ThreadPoolExecutor.DiscardPolicy());
    thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    return thread;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failure is passed on below.
  private static Chore.Scheduler scheduler(
      ScheduledExecutorService thread, UnaryOperator<Runnable> afterFirstFrame) {
    return (task, millis) ->
        thread.schedule(
            afterFirstFrame.apply(
                () -> {
                  try {
                    Watchdog.watch(task);
                  } catch (RuntimeException | Error bug) {
                    // The executor would keep it to itself.
                    Thread.currentThread()
                        .getUncaughtExceptionHandler()
                        .uncaughtException(Thread.currentThread(), bug);
                  }
                }),
            millis,
            TimeUnit.MILLISECONDS);
  }

  private static void stop(ExecutorService thread) {
    thread.shutdown();
    try {
      thread.awaitTermination(STOP_MS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
