package pongway.service;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.io.Outage;
import pongway.io.Threads;
import pongway.life.Fate;
import pongway.life.Seed;
import pongway.seed.Drawing;
import pongway.seed.SeedFolder;
import pongway.seed.Soup;
import pongway.show.Backdrop;
import pongway.show.Command;
import pongway.show.Show;
import pongway.show.Snapshot;

/**
 * The running show. Its caller's thread draws the frames. One housekeeping thread does all that
 * touches a file, and hands the results to it; fates and soups are worked out on two more.
 */
public final class Wall implements Controls {
  private static final long TICK_MS = 200;

  /** How long a command waits to be drawn, so that its sender then reads the state that it made. */
  private static final long ANSWER_MS = 500;

  private final ConfigStore store;
  private final Systemd systemd;
  private final BlockingQueue<Runnable> chores = new LinkedBlockingQueue<>();
  private final AtomicBoolean configChanged = new AtomicBoolean();
  private final CountDownLatch firstLight = new CountDownLatch(1);
  private final Executor fates = Threads.latestOnly("fate");
  private final Outage folder = new Outage("The seed folder is there again");
  private final FrameLoop loop;
  private final Stylist stylist;
  private final Playlist playlist;
  private final SeedWatcher watcher;

  /** Takes the command line's SEED, if it has one. */
  public Wall(ConfigStore store, @Nullable String only, OutputOpener opener, Systemd systemd) {
    this.store = store;
    this.systemd = systemd;
    Config config = store.current();
    Show show =
        new Show(
            config.size(),
            config.timing(),
            config.palette(Backdrop.NONE),
            this::foretell,
            this::finished);
    loop =
        new FrameLoop(
            show, new OutputKeeper(opener, config.output(), systemd.supervises()), systemd);
    stylist = new Stylist(loop, new LocalClock());
    Executor searches = Threads.latestOnly("soup");
    playlist =
        new Playlist(
            config,
            store.overridesRule(),
            only,
            loop::post,
            chores::add,
            search -> searches.execute(afterFirstLight(search)));
    watcher =
        new SeedWatcher(
            config.seedFolder(), only == null ? null : Path.of(only), System.nanoTime());
  }

  private Supplier<@Nullable Fate> foretell(Seed seed) {
    AtomicReference<@Nullable Fate> fate = new AtomicReference<>();
    fates.execute(afterFirstLight(() -> fate.set(Fate.of(seed))));
    return fate::get;
  }

  private void finished(Seed seed) {
    chores.add(() -> playlist.finished(seed));
  }

  /** Makes a task wait until the first frame is out, so that nothing competes with that. */
  public Runnable afterFirstLight(Runnable task) {
    return () -> {
      if (Threads.await(firstLight, Long.MAX_VALUE)) {
        task.run();
      }
    };
  }

  /** Runs the show until {@link #stop}, and leaves the wall dark. Throws DeviceException. */
  public void run() {
    store.onChange(
        () -> {
          if (!configChanged.getAndSet(true)) {
            chores.add(this::followConfig);
          }
        });
    stylist.follow(store.current());
    playlist.next();
    loop.whenDrawn(firstLight::countDown);
    Threads.start("housekeeping", afterFirstLight(this::keepHouse));
    loop.run();
  }

  public void stop() {
    loop.stop();
  }

  /** Reads the config now, without waiting for it to be saved. */
  public void reload() {
    chores.add(store::reload);
  }

  private void keepHouse() {
    tick();
    systemd.ready();
    long due = System.nanoTime();
    try {
      while (!loop.isStopped()) {
        Runnable chore = chores.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (chore != null) {
          chore.run();
        }
        if (System.nanoTime() - due >= 0) {
          tick();
          due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(TICK_MS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void followConfig() {
    configChanged.set(false);
    Config config = store.current();
    stylist.follow(config);
    playlist.configure(config, store.overridesRule());
  }

  private void tick() {
    store.poll();
    Config config = store.current();
    stylist.follow(config);
    config
        .seedFolderProblem()
        .ifPresentOrElse(
            problem -> folder.report(problem + ". Using the built-in seeds"), folder::clear);
    for (Path file : watcher.poll(config.seedFolder(), System.nanoTime())) {
      if (playlist.interject(config.seedFolder().nameOf(file), () -> Drawing.read(file))) {
        break;
      }
    }
    if (systemd.supervises()) {
      systemd.status(status());
    }
  }

  private String status() {
    Snapshot now = loop.snapshot();
    String show =
        now.seed() == null
            ? "Searching for a soup"
            : (now.on()
                    ? "Showing "
                    : stylist.isNight() ? "Dark for the night, at " : "Switched off, at ")
                + now.name();
    return Stream.of(
            loop.problem(), store.problem(), folder.problem(), stylist.problem(), Optional.of(show))
        .flatMap(Optional::stream)
        .collect(Collectors.joining(". "));
  }

  @Override
  public void send(Command command) {
    answer(command == Command.NEXT ? playlist::next : () -> loop.post(show -> show.obey(command)));
  }

  @Override
  public void play(String seed) {
    if (Soup.isSoup(seed)) {
      String name = Soup.name(seed);
      answer(() -> playlist.playSoup(seed.equalsIgnoreCase(Soup.FRESH) ? Soup.FRESH : name));
    } else {
      SeedFolder seeds = store.current().seedFolder();
      Path file = seeds.get(seed);
      play(seeds.nameOf(file), Drawing.read(file));
    }
  }

  @Override
  public void play(String name, Drawing drawing) {
    // Placed here as well, so that it is the sender who hears of a pattern that doesn't fit.
    drawing.place(name, store.current().world(), store.overridesRule());
    answer(() -> playlist.interject(name, () -> drawing));
  }

  private void answer(Runnable chore) {
    CountDownLatch drawn = new CountDownLatch(1);
    chores.add(
        () -> {
          chore.run();
          loop.whenDrawn(drawn::countDown);
        });
    Threads.await(drawn, ANSWER_MS);
  }

  @Override
  public Snapshot snapshot() {
    return loop.snapshot();
  }

  @Override
  public int milliamps() {
    return loop.milliamps();
  }
}
