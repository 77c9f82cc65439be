package pongway.service;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import pongway.led.Light;
import pongway.life.Seed;
import pongway.output.Mailbox;
import pongway.output.OutputSettings;
import pongway.show.Animator;
import pongway.show.Cue;
import pongway.show.Frame;
import pongway.show.Player;
import pongway.show.Snapshot;

/** The one thread that owns the show and the output. Everything else hands it tasks. */
final class FrameLoop {
  /** A held picture is sent again this often, so that a corrupted frame doesn't stay. */
  private static final long REST_NANOS = 250_000_000;

  /** Also while the show is off, and how often the watchdog is fed. */
  private static final long SECOND = 1_000_000_000;

  private final Player player;
  private final Animator animator;
  private final OutputKeeper output;
  private final Systemd systemd;
  private final Runnable onChange;
  private final Mailbox latest = new Mailbox();
  private final Queue<Runnable> before = new ConcurrentLinkedQueue<>();
  private final Queue<Runnable> after = new ConcurrentLinkedQueue<>();
  private final Queue<Runnable> settled = new ArrayDeque<>();
  private volatile @Nullable Thread thread;
  private volatile boolean stopped;
  private volatile int milliamps;
  private volatile @Nullable Cue cue;
  private Light light = new Light(0, 0);

  private boolean started;
  private long earliest;
  private long fedAt;

  private @Nullable Seed toldSeed;
  private boolean toldOn;
  private Optional<String> toldProblem = Optional.empty();

  /** Runs {@code onChange} when the seed, the power or the output's problem has changed. */
  FrameLoop(
      Player player, Animator animator, OutputKeeper output, Systemd systemd, Runnable onChange) {
    this.onChange = onChange;
    this.player = player;
    this.animator = animator;
    this.output = output;
    this.systemd = systemd;
  }

  /** Runs a quick task before the next frame, which is then not waited for. */
  void post(Runnable task) {
    before.add(task);
    LockSupport.unpark(thread);
  }

  /** Runs a quick task once everything posted so far has been drawn. */
  void whenDrawn(Runnable task) {
    post(() -> after.add(task));
  }

  /** As {@link #whenDrawn}, and once any cue that has been asked for is on the wall. */
  void whenSettled(Runnable task) {
    post(() -> settled.add(task));
  }

  void configure(OutputSettings settings, Light newLight, boolean newOn) {
    post(
        () -> {
          output.change(settings);
          light = newLight;
          player.setOn(newOn);
        });
  }

  /** Draws frames until stopped. However it ends, the wall is left dark. */
  void run() {
    thread = Thread.currentThread();
    try {
      while (!stopped) {
        long wake = draw(System.nanoTime());
        for (long wait = waitFor(wake); wait > 0 && !stopped; wait = waitFor(wake)) {
          LockSupport.parkNanos(wait);
        }
      }
    } finally {
      output.close();
    }
  }

  private long waitFor(long wake) {
    return (before.isEmpty() ? wake : earliest) - System.nanoTime();
  }

  /** Draws one frame, and returns when the next is due. */
  long draw(long now) {
    runAll(before);
    Frame frame = animator.frameAt(now);
    output.show(frame, light, now);
    milliamps = output.milliamps();
    cue = player.cue();
    latest.post(frame);
    if (!started || now - fedAt >= SECOND) {
      fedAt = now;
      systemd.feedWatchdog(now);
    }
    tellOfChanges(frame.caption().seed());
    runAll(after);
    if (!player.isWaiting()) {
      runAll(settled);
    }

    // From the last deadline, not from now, so that waking late doesn't lower the frame rate.
    long interval = output.frameNanos();
    earliest = (started && now - earliest < interval ? earliest : now) + interval;
    started = true;
    long idle = Math.min(animator.nanosUntilChange(), player.isOn() ? REST_NANOS : SECOND);
    return now + Math.max(idle, earliest - now);
  }

  @SuppressWarnings("ReferenceEquality") // Comparing boards would cost every frame.
  private void tellOfChanges(@Nullable Seed seed) {
    if (seed != toldSeed || player.isOn() != toldOn || !output.problem().equals(toldProblem)) {
      toldSeed = seed;
      toldOn = player.isOn();
      toldProblem = output.problem();
      onChange.run();
    }
  }

  private static void runAll(Queue<Runnable> tasks) {
    for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
      task.run();
    }
  }

  void stop() {
    stopped = true;
    LockSupport.unpark(thread);
  }

  Snapshot snapshot() {
    return latest.snapshot();
  }

  int milliamps() {
    return milliamps;
  }

  Optional<String> problem() {
    return output.problem();
  }

  /** The cue of the last frame. */
  @Nullable Cue cue() {
    return cue;
  }
}
