package pongway.service;

import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pongway.led.Light;
import pongway.life.Seed;
import pongway.output.Mailbox;
import pongway.output.OutputSettings;
import pongway.show.Frame;
import pongway.show.Show;
import pongway.show.Snapshot;

/** The one thread that owns the show and the output. Everything else hands it tasks. */
final class FrameLoop {
  /** A held picture is sent again this often, so that a corrupted frame doesn't stay. */
  private static final long REST_NANOS = 250_000_000;

  /** Also while the show is off, and how often the watchdog is fed. */
  private static final long SECOND = 1_000_000_000;

  private final Show show;
  private final OutputKeeper output;
  private final Systemd systemd;
  private final Runnable onChange;
  private final Mailbox latest = new Mailbox();
  private final Queue<Runnable> before = new ConcurrentLinkedQueue<>();
  private final Queue<Runnable> after = new ConcurrentLinkedQueue<>();
  private volatile @Nullable Thread thread;
  private volatile boolean stopped;
  private volatile int milliamps;
  private Light light = new Light(0, 0);
  private boolean on = true;
  private boolean started;
  private long earliest;
  private long fedAt;

  private @Nullable Seed toldSeed;
  private boolean toldOn;
  private Optional<String> toldProblem = Optional.empty();

  /** Runs {@code onChange} when the seed, the power or the output's problem has changed. */
  FrameLoop(Show show, OutputKeeper output, Systemd systemd, Runnable onChange) {
    this.onChange = onChange;
    this.show = show;
    this.output = output;
    this.systemd = systemd;
  }

  /** Does something to the show before the next frame, which is then not waited for. */
  void post(Consumer<Show> task) {
    before.add(() -> task.accept(show));
    LockSupport.unpark(thread);
  }

  /** Runs a quick task once everything posted so far has been drawn. */
  void whenDrawn(Runnable task) {
    post(ignored -> after.add(task));
  }

  void configure(OutputSettings settings, Light newLight, boolean newOn) {
    post(
        ignored -> {
          output.change(settings);
          light = newLight;
          on = newOn;
          show.setOn(newOn);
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
    Frame frame = show.frameAt(now);
    output.show(frame, light, now);
    milliamps = output.milliamps();
    latest.post(frame);
    if (!started || now - fedAt >= SECOND) {
      fedAt = now;
      systemd.feedWatchdog(now);
    }
    if (!Objects.equals(frame.seed(), toldSeed)
        || on != toldOn
        || !output.problem().equals(toldProblem)) {
      toldSeed = frame.seed();
      toldOn = on;
      toldProblem = output.problem();
      onChange.run();
    }
    runAll(after);

    // From the last deadline, not from now, so that waking late doesn't lower the frame rate.
    long interval = output.frameNanos();
    earliest = (started && now - earliest < interval ? earliest : now) + interval;
    started = true;
    long idle = Math.min(show.nanosUntilChange(), on ? REST_NANOS : SECOND);
    return now + Math.max(idle, earliest - now);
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

  boolean isStopped() {
    return stopped;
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
}
