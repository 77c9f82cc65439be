package pongway.service;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Condition;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.io.Sleeper;
import pongway.io.Threads;
import pongway.seed.Drawing;
import pongway.seed.SeedIndex;
import pongway.seed.SeedLibrary;
import pongway.seed.Soup;
import pongway.show.Animator;
import pongway.show.Command;
import pongway.show.Entry;
import pongway.show.Player;
import pongway.show.Snapshot;

/**
 * The running show: its parts and their threads, wired together. Its caller's thread draws the
 * frames.
 */
public final class Wall implements Controls {
  /** How long a command waits to be drawn, so that its sender then reads the state that it made. */
  private static final long ANSWER_MS = 500;

  private final ConfigStore store;
  private final Systemd systemd;
  private final Executor cues = Threads.inTurn("cues");
  private final LookAhead lookAhead = new LookAhead(this::afterFirstLight);
  private final AtomicBoolean updateQueued = new AtomicBoolean();
  private final CountDownLatch firstLight = new CountDownLatch(1);
  private final SeedLibrary library;
  private final FileCueLoader loader;
  private final Player player;
  private final Animator animator;
  private final FrameLoop loop;
  private final Lighting lighting;
  private final Sleeper nightWatch;
  private final Housekeeping housekeeping;
  private final Remotes remotes;
  private final Stay stay;
  private final LocalClock clock = new LocalClock(Path.of("/etc/localtime"));
  private final Status status;
  private final Sleeper reporter;

  /** Takes the command line's SEED, if it has one. */
  public Wall(ConfigStore store, @Nullable String only, OutputOpener opener, Systemd systemd) {
    this.store = store;
    this.systemd = systemd;
    Config config = store.current();
    library = new SeedLibrary(config.seedFolder());
    Executor searches = Threads.latestOnly("soup");
    loader =
        new FileCueLoader(
            store,
            library,
            only,
            new FileCueLoader.Executors(
                cues, this::post, search -> searches.execute(afterFirstLight(search))));
    player = new Player(loader, new Random());
    stay = new Stay(store, library);
    animator = new Animator(config.size(), player, lookAhead);
    loop =
        new FrameLoop(
            player,
            animator,
            new OutputKeeper(opener, config.output(), systemd.supervises()),
            systemd,
            this::stateChanged);
    lighting = new Lighting(store, loop, () -> clock.get().toLocalTime());
    nightWatch = new Sleeper("night", lighting::tick);
    SeedWatcher watcher =
        new SeedWatcher(
            store,
            library,
            only == null ? null : Path.of(only),
            this::folderChanged,
            this::showSaved,
            System::nanoTime);
    housekeeping = new Housekeeping(store, watcher, this::update);
    remotes = new Remotes(store, this::stateChanged);
    status = new Status(store, systemd, loop::snapshot, lighting, this::problems);
    reporter = new Sleeper("status", status::report);
  }

  private Stream<Optional<String>> problems() {
    return Stream.concat(
        Stream.of(loop.problem(), library.problem(), loader.problem()),
        remotes.problems().stream().map(Optional::of));
  }

  private void post(Runnable task) {
    loop.post(task);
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
          update();
          nightWatch.wake();
          housekeeping.settingsChanged();
          stateChanged();
        });
    update();
    loop.whenDrawn(firstLight::countDown);
    Threads.start(
        "start",
        afterFirstLight(
            () -> {
              lookAhead.start();
              nightWatch.start();
              housekeeping.start();
              reporter.start();
              systemd.ready();
              remotes.start(waysIn);
            }));
    try {
      loop.run();
    } finally {
      remotes.stop();
      store.close();
      nightWatch.stop();
      housekeeping.stop();
      reporter.stop();
      lookAhead.stop();
    }
  }

  public void stop() {
    loop.stop();
  }

  /** Reads the config now, without waiting for it to be saved. */
  public void reload() {
    housekeeping.reload();
  }

  private void update() {
    lighting.follow();
    if (!updateQueued.getAndSet(true)) {
      cues.execute(
          () -> {
            updateQueued.set(false);
            Optional<String> before = loader.problem();
            loader.update(player);
            if (!before.equals(loader.problem())) {
              stateChanged();
            }
          });
    }
  }

  private void folderChanged() {
    update();
    stateChanged();
  }

  private void stateChanged() {
    reporter.wake();
    remotes.wake();
  }

  private void showSaved(String name, Drawing drawing) {
    post(() -> player.play(name, drawing));
  }

  @Override
  public void send(Command command) {
    if (command == Command.NEXT || command == Command.PREVIOUS) {
      stay.end();
    }
    answer(() -> animator.obey(command));
  }

  @Override
  public void play(String seed) {
    if (Soup.isSoup(seed)) {
      String name = Soup.isFresh(seed) ? Soup.kind(seed) : Soup.name(seed);
      stay.moveTo(name);
      answer(() -> player.play(new Entry(name)));
    } else {
      SeedIndex.File file =
          library
              .index()
              .find(seed)
              .orElseGet(() -> library.refresh(store.current().seedFolder()).get(seed));
      Drawing drawing = Drawing.read(file.path());
      store.placement().asWritten(file.name(), drawing);
      stay.moveTo(file.name());
      play(file.name(), drawing);
    }
  }

  @Override
  public void play(String name, Drawing drawing) {
    // Placed here as well, so that it is the sender who hears of a pattern that doesn't fit.
    store.placement().asWritten(name, drawing);
    answer(() -> player.play(name, drawing));
  }

  /** By way of the loader's thread, so that it comes after any change of the settings. */
  private void answer(Runnable command) {
    answer(command, loop::whenSettled);
  }

  private void answer(Runnable command, Consumer<Runnable> when) {
    CountDownLatch drawn = new CountDownLatch(1);
    cues.execute(
        () -> {
          post(command);
          when.accept(drawn::countDown);
        });
    Threads.await(drawn, ANSWER_MS);
  }

  @Override
  public void stay() {
    stay.on(loop.cue());
  }

  @Override
  public void wake() {
    lighting.wake();
    answer(() -> {}, loop::whenDrawn);
  }

  /** A cue takes a second trip, to the loader and back, to be worked out again. */
  @Override
  public void awaitSettings() {
    answer(() -> {}, done -> loop.whenDrawn(() -> cues.execute(() -> loop.whenDrawn(done))));
  }

  @Override
  public Condition condition() {
    return new Condition(lighting.dark(), lighting.isNight(), clock.get(), status.problem());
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

  @API(status = INTERNAL)
  @Override
  public void renameSeed(List<String> oldNames, String newName) {
    UnaryOperator<Entry> rename =
        entry ->
            oldNames.stream().anyMatch(entry.seed()::equalsIgnoreCase)
                ? entry.withSeed(newName)
                : entry;
    Config config = store.current();
    Map<Key, Object> changes = new HashMap<>();
    if (!config.entries().stream().map(rename).toList().equals(config.entries())) {
      changes.put(
          Key.SHOW_PLAYLIST, config.entries().stream().map(rename).map(Config::valueOf).toList());
    }
    config
        .stay()
        .filter(entry -> !rename.apply(entry).equals(entry))
        .ifPresent(entry -> changes.put(Key.SHOW_STAY, Config.valueOf(rename.apply(entry))));
    store.change(changes);
    store.save();
  }
}
