package pongway.service;

import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import pongway.config.ConfigStore;
import pongway.io.Chore;
import pongway.pi.Systemd;
import pongway.service.OutputKeeper.OutputOpener;
import pongway.show.animation.Snapshot;

/** The whole service on a virtual clock, with each thread's turn in the test's hands. */
public final class SteppedWall {
  /** Stands for a scheduled executor. */
  final class Timers implements Chore.Scheduler {
    private record Timer(long due, Runnable task) {}

    private final List<Timer> timers = Collections.synchronizedList(new ArrayList<>());
    boolean stalled;

    @Override
    public void schedule(Runnable task, long millis) {
      timers.add(new Timer(now + millis * MS, task));
    }

    void runDue() {
      for (Timer timer : List.copyOf(timers)) {
        if (!stalled && timer.due <= now && timers.remove(timer)) {
          timer.task.run();
        }
      }
    }
  }

  final Timers disk = new Timers();
  final Timers reports = new Timers();
  final Queue<Runnable> cues = new ArrayDeque<>();
  final Queue<Runnable> soups = new ArrayDeque<>();
  final List<String> toSystemd = new ArrayList<>();
  public final ConfigStore store;
  public final Wall wall;
  final FrameLoop loop;
  public ZonedDateTime time = ZonedDateTime.parse("2030-06-07T12:00Z");
  long now = 5000 * MS;

  /** Takes the folder's pongway.toml. */
  public SteppedWall(Path folder, String toml, OutputOpener opener, boolean service) {
    store = store(folder, toml, () -> now);
    wall =
        new Wall(
            store,
            null,
            opener,
            new Systemd(message -> () -> toSystemd.add(message), service),
            new Background(
                disk,
                reports,
                cues::add,
                soups::add,
                Runnable::run,
                Runnable::run,
                () -> {},
                () -> {}),
            () -> time,
            () -> now);
    loop = wall.start(List::of);
  }

  /** Draws one frame, and runs no other thread. */
  Snapshot draw() {
    loop.draw(now += MS);
    return Snapshot.of(wall);
  }

  /** A frame of another program's stream arrives. */
  void stream(byte[] rgb) {
    wall.stream.offer(rgb, "127.0.0.1", now);
  }

  public void close() {
    wall.close();
  }

  static void drain(Queue<Runnable> thread) {
    while (!thread.isEmpty()) {
      thread.remove().run();
    }
  }

  /**
   * Runs every thread for a time, and returns how many frames were drawn. Each wakes a little late.
   */
  public int run(long millis) {
    int frames = 0;
    for (long end = now + millis * MS; now < end; frames++) {
      long due = loop.draw(now);
      disk.runDue();
      reports.runDue();
      drain(cues);
      drain(soups);
      now = loop.nextFrameAt(due) + MS / 2;
    }
    return frames;
  }
}
