package pongway.service;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import pongway.io.Chore;
import pongway.io.Threads;
import pongway.io.Worker;
import pongway.show.animation.LookAhead;

/**
 * The threads behind the frames. A test puts queues in their place, and so decides what runs when.
 *
 * @param disk for the chores that read and write files
 * @param reports for the night hours, the status and the remotes, which a slow disk must not delay
 * @param cues loads cues, in the order that they were asked for
 * @param start called after the first frame, so that nothing but the first cue competes with that
 * @param stop lets the chores that are under way finish, and starts no more
 */
record Background(
    Chore.Scheduler disk,
    Chore.Scheduler reports,
    Executor cues,
    Executor soups,
    Executor fates,
    Executor camera,
    Runnable start,
    Runnable stop) {
  static Background threads() {
    CompletableFuture<Boolean> firstFrame = new CompletableFuture<>();
    Worker disk = new Worker(waiting("disk", firstFrame));
    Worker reports = new Worker(waiting("reports", firstFrame));
    Worker camera = new Worker(Threads.named("camera"));
    return new Background(
        disk,
        reports,
        new Worker(Threads.named("cues")),
        Threads.latestOnly(waiting("soup", firstFrame)),
        Executors.newSingleThreadExecutor(waiting("fate", firstFrame)),
        camera,
        () -> firstFrame.complete(true),
        () -> {
          camera.stop();
          if (firstFrame.isDone()) {
            reports.stop();
            disk.stop();
          }
        });
  }

  LookAhead newLookAhead() {
    return new LookAhead(fates, camera);
  }

  private static ThreadFactory waiting(String name, CompletableFuture<?> firstFrame) {
    return work ->
        Threads.named(name)
            .newThread(
                () -> {
                  firstFrame.join();
                  work.run();
                });
  }
}
