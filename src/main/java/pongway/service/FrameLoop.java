package pongway.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import pongway.output.LatestFrame;
import pongway.pi.Systemd;
import pongway.show.Frame;

/**
 * Draws whichever source of pictures has the stage, on an output. Its thread owns both, and other
 * threads send it commands, which it carries out in order between two frames.
 */
final class FrameLoop {
  /** A held picture is sent again this often, so that a corrupted frame doesn't stay. */
  private static final long REFRESH_NANOS = 250_000_000;

  /** How often a dark wall is refreshed, and the watchdog is fed. */
  private static final long SECOND = 1_000_000_000;

  private record Command(
      Runnable action, BooleanSupplier hasTakenEffect, CompletableFuture<Void> drawn) {}

  private final Stage stage;
  private final OutputKeeper output;
  private final Systemd systemd;
  private final Runnable onChange;
  private final LatestFrame latest = new LatestFrame();
  private final Queue<Command> commands = new ConcurrentLinkedQueue<>();
  private final List<Command> unfinished = new ArrayList<>();
  private volatile @Nullable Thread thread;
  private volatile boolean woken;
  private volatile boolean stopped;
  private volatile int milliamps;
  private boolean started;
  private long earliest;
  private long fedAt;
  private long scene;
  private Optional<String> problem = Optional.empty();

  /** Runs {@code onChange} after a frame that has a new scene, or a new problem with the output. */
  FrameLoop(Stage stage, OutputKeeper output, Systemd systemd, Runnable onChange) {
    this.stage = stage;
    this.output = output;
    this.systemd = systemd;
    this.onChange = onChange;
  }

  /** Runs a quick action before the next frame. The future completes when that has been drawn. */
  CompletableFuture<Void> submit(Runnable action) {
    return submit(action, () -> true);
  }

  /** For an action that may take some frames to show, such as one whose seed must be loaded. */
  CompletableFuture<Void> submit(Runnable action, BooleanSupplier hasTakenEffect) {
    Command command = new Command(action, hasTakenEffect, new CompletableFuture<>());
    commands.add(command);
    wake();
    return command.drawn;
  }

  /** Takes up new settings. Call it from a command, and before the first frame. */
  void apply(Settings changed) {
    output.apply(changed.output(), changed.size());
    stage.apply(changed);
  }

  /** Has the next frame drawn as soon as the output can take it. */
  void wake() {
    woken = true;
    LockSupport.unpark(thread);
  }

  /** Draws frames until stopped. However it ends, the wall is left dark. */
  void run() {
    thread = Thread.currentThread();
    try {
      while (!stopped) {
        long due = draw(System.nanoTime());
        for (long wait = nanosUntil(due); wait > 0 && !stopped; wait = nanosUntil(due)) {
          LockSupport.parkNanos(wait);
        }
      }
    } finally {
      output.close();
    }
  }

  private long nanosUntil(long due) {
    return nextFrameAt(due) - System.nanoTime();
  }

  /** When to draw again: when {@link #draw} said, or sooner if the loop has been woken since. */
  long nextFrameAt(long due) {
    return woken ? earliest : due;
  }

  /** Draws one frame, and returns when the next is due. */
  long draw(long now) {
    woken = false;
    for (Command command = commands.poll(); command != null; command = commands.poll()) {
      command.action.run();
      unfinished.add(command);
    }
    Frame frame = stage.frameAt(now);
    output.show(frame, stage.lightAt(now), now);
    milliamps = output.milliamps();
    latest.post(frame);
    if (!unfinished.isEmpty()) {
      unfinished.removeIf(FrameLoop::finish);
    }
    if (frame.scene() != scene || !output.problem().equals(problem)) {
      scene = frame.scene();
      problem = output.problem();
      onChange.run();
    }
    if (!started || now - fedAt >= SECOND) {
      fedAt = now;
      systemd.feedWatchdog(now);
    }

    // From the last deadline, not from now, so that waking late doesn't lower the frame rate.
    long interval = output.frameNanos();
    earliest = (started && now - earliest < interval ? earliest : now) + interval;
    started = true;
    long idle = Math.min(stage.nanosUntilChange(), stage.isLit() ? REFRESH_NANOS : SECOND);
    return now + Math.max(idle, earliest - now);
  }

  private static boolean finish(Command command) {
    return command.hasTakenEffect.getAsBoolean() && command.drawn.complete(null);
  }

  void stop() {
    stopped = true;
    wake();
  }

  Frame picture() {
    return latest.copy();
  }

  int milliamps() {
    return milliamps;
  }
}
