package pongway.service;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.io.Outage;
import pongway.io.Sleeper;
import pongway.io.Threads;
import pongway.life.Fate;
import pongway.life.Seed;
import pongway.seed.Drawing;
import pongway.seed.SeedIndex;
import pongway.seed.SeedLibrary;
import pongway.seed.Soup;
import pongway.show.Backdrop;
import pongway.show.Command;
import pongway.show.Show;
import pongway.show.Snapshot;

/** The running show: its threads, wired together. Its caller's thread draws the frames. */
public final class Wall implements Controls {

  /** How long a command waits to be drawn, so that its sender then reads the state that it made. */
  private static final long ANSWER_MS = 500;

  private final ConfigStore store;
  private final Systemd systemd;
  private final Executor chores = Threads.inTurn("playlist");
  private final AtomicBoolean configChanged = new AtomicBoolean();
  private final CountDownLatch firstLight = new CountDownLatch(1);
  private final Executor fates = Threads.latestOnly("fate");
  private final Outage folder = new Outage("The seed folder is there again");
  private final FrameLoop loop;
  private final Stylist stylist;
  private final Playlist playlist;
  private final SeedLibrary library;
  private final Lighting lighting;
  private final Housekeeping housekeeping;
  private final Remotes remotes;
  private final Sleeper status = new Sleeper("status", this::reportStatus);
  private final Outage night = new Outage("The night hours are whole");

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
            show,
            new OutputKeeper(opener, config.output(), systemd.supervises()),
            systemd,
            this::stateChanged);
    stylist = new Stylist(loop);
    lighting = new Lighting(store::current, loop, new LocalClock());
    library = new SeedLibrary(config.seedFolder());
    Executor searches = Threads.latestOnly("soup");
    playlist =
        new Playlist(
            config,
            store.overridesRule(),
            only,
            library,
            loop::post,
            chores,
            search -> searches.execute(afterFirstLight(search)));
    SeedWatcher.Listener listener =
        new SeedWatcher.Listener() {
          @Override
          public void listed(SeedIndex index) {
            stateChanged();
          }

          @Override
          public void saved(SeedIndex.File file) {
            chores.execute(() -> playlist.interject(file.name(), () -> Drawing.read(file.path())));
          }
        };
    housekeeping =
        new Housekeeping(
            store,
            new SeedWatcher(
                store, library, only == null ? null : Path.of(only), listener, System::nanoTime),
            this::follow);
    remotes = new Remotes(store, status::wake);
  }

  private void stateChanged() {
    status.wake();
    remotes.wake();
  }

  private Supplier<@Nullable Fate> foretell(Seed seed) {
    AtomicReference<@Nullable Fate> fate = new AtomicReference<>();
    fates.execute(afterFirstLight(() -> fate.set(Fate.of(seed))));
    return fate::get;
  }

  private void finished(Seed seed) {
    chores.execute(() -> playlist.finished(seed));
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
    run(List::of);
  }

  /**
   * As {@link #run()}, with ways in that are made after first light and stopped before the last
   * save.
   */
  public void run(Supplier<List<Remote>> waysIn) {
    store.onChange(
        () -> {
          follow();
          housekeeping.settingsChanged();
          stateChanged();
        });
    lighting.follow();
    stylist.follow(store.current());
    playlist.next();
    loop.whenDrawn(firstLight::countDown);
    Threads.start(
        "start",
        afterFirstLight(
            () -> {
              housekeeping.start();
              status.start();
              systemd.ready();
              remotes.start(waysIn);
            }));
    try {
      loop.run();
    } finally {
      remotes.stop();
      store.close();
      housekeeping.stop();
      status.stop();
    }
  }

  public void stop() {
    loop.stop();
  }

  /** Reads the config now, without waiting for it to be saved. */
  public void reload() {
    housekeeping.reload();
  }

  private void follow() {
    lighting.follow();
    if (!configChanged.getAndSet(true)) {
      chores.execute(this::followConfig);
    }
  }

  private void followConfig() {
    configChanged.set(false);
    Config config = store.current();
    Optional<String> before = stylist.problem();
    stylist.follow(config);
    if (!config.seedFolder().equals(library.index().folder())) {
      library.refresh(config.seedFolder());
    }
    playlist.configure(config, store.overridesRule());
    if (!before.equals(stylist.problem())) {
      status.wake();
    }
  }

  private long reportStatus() {
    Config config = store.current();
    config
        .seedFolderProblem()
        .ifPresentOrElse(
            problem -> folder.report(problem + ". Using the built-in seeds"), folder::clear);
    config.nightProblem().ifPresentOrElse(night::report, night::clear);
    systemd.status(status());
    return Sleeper.UNTIL_WOKEN;
  }

  private String status() {
    Snapshot now = loop.snapshot();
    String show =
        now.seed() == null
            ? "Searching for a soup"
            : (now.on()
                    ? "Showing "
                    : lighting.isNight() ? "Dark for the night, at " : "Switched off, at ")
                + now.name();
    return Stream.of(
            loop.problem(),
            store.problem(),
            folder.problem(),
            library.problem(),
            night.problem(),
            stylist.problem(),
            remotes.problems().stream().findFirst(),
            Optional.of(show))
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
      SeedIndex.File file =
          library
              .index()
              .find(seed)
              .orElseGet(() -> library.refresh(store.current().seedFolder()).get(seed));
      play(file.name(), Drawing.read(file.path()));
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
    chores.execute(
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

  @Override
  public SeedLibrary library() {
    return library;
  }
}
