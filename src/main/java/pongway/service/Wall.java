package pongway.service;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.control.BusyException;
import pongway.control.Condition;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.control.Signal;
import pongway.io.BadInputException;
import pongway.io.Sleeper;
import pongway.io.Threads;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.SeedIndex;
import pongway.seed.SeedLibrary;
import pongway.seed.Soup;
import pongway.show.Command;
import pongway.show.Cue;
import pongway.show.Entry;
import pongway.show.Snapshot;
import pongway.show.Touch;

/**
 * The running show: its parts, wired together. The thread that calls {@link #run} draws the frames.
 */
public final class Wall implements Controls {
  /** The clock may jump, so the night hours are checked every second. */
  private static final long CLOCK_MS = 1_000;

  private final ConfigStore store;
  private final Supplier<ZonedDateTime> clock;
  private final CountDownLatch firstFrame = new CountDownLatch(1);
  private final Background background;
  private final LookAhead lookAhead;
  private final LookAhead signalsLookAhead;
  private final SeedLibrary library;
  private final SeedReferences references;
  private final Lighting lighting;
  private final LifeShow show;
  private final SignalSource signals;
  private final StreamSource stream = new StreamSource(this::drawSoon);
  private final StreamReceiver receiver;
  private final Stage stage;
  private final FrameLoop loop;
  private final SettingsPublisher settings;
  private final FileChores files;
  private final Status status;
  private final Chore reporting;
  private final Chore clockWatch;

  /** Takes the command line's SEED, if it has one. */
  public Wall(ConfigStore store, @Nullable String only, OutputOpener opener, Systemd systemd) {
    this(
        store,
        only,
        opener,
        systemd,
        null,
        new LocalClock(Path.of("/etc/localtime")),
        System::nanoTime);
  }

  /** With a test's own threads and clocks. */
  Wall(
      ConfigStore store,
      @Nullable String only,
      OutputOpener opener,
      Systemd systemd,
      @Nullable Background threads,
      Supplier<ZonedDateTime> clock,
      LongSupplier nanos) {
    this.store = store;
    this.clock = clock;
    Config config = store.current();
    background = threads != null ? threads : Background.start(this::afterFirstLight);
    lookAhead = new LookAhead(background.fates());
    signalsLookAhead = new LookAhead(background.fates());
    library = new SeedLibrary(config.seedFolder());
    references = new SeedReferences(store, library);
    lighting = new Lighting(clock);
    status = new Status(store, systemd, this);
    reporting = new Chore(background.reports(), status::report);
    clockWatch = new Chore(background.reports(), this::checkClock);

    FileCueLoader loader =
        new FileCueLoader(library, only, background.cues(), background.soups(), this::drawSoon);
    show = new LifeShow(config.size(), loader, lookAhead, new Random());
    signals = new SignalSource(signalsLookAhead);
    stage = new Stage(List.of(signals, stream), show);
    OwnPackets own = new OwnPackets();
    receiver = new StreamReceiver(stream, own, nanos);
    loop =
        new FrameLoop(
            stage,
            new OutputKeeper(own.watch(opener), systemd.supervises()),
            systemd,
            reporting::wake);

    Backdrops backdrops = new Backdrops();
    backdrops.refresh(config);
    settings = new SettingsPublisher(store, library, backdrops, lighting, only, this::handOver);
    SeedWatcher watcher =
        new SeedWatcher(
            store,
            library,
            only == null ? null : Path.of(only),
            this::publish,
            this::seedSaved,
            nanos);
    files = new FileChores(store, backdrops, watcher, references, background.disk(), this::publish);
  }

  /** Makes a task wait until the first frame is out, so that nothing competes with that. */
  public Runnable afterFirstLight(Runnable task) {
    return () -> {
      if (Threads.await(firstFrame, Long.MAX_VALUE)) {
        task.run();
      }
    };
  }

  /** Runs the show until {@link #stop}, and leaves the wall dark. Throws DeviceException. */
  public void run() {
    run(List::of);
  }

  /**
   * As {@link #run()}, with remotes that are made after the first frame and stopped before the last
   * save.
   */
  public void run(Supplier<List<Remote>> remotes) {
    try {
      start(remotes).run();
    } finally {
      close();
    }
  }

  /** Starts everything but the frames. */
  FrameLoop start(Supplier<List<Remote>> remotes) {
    background
        .reports()
        .schedule(
            () ->
                status.start(
                    () -> Stream.concat(Stream.of(receiver), remotes.get().stream()).toList()),
            0);
    store.onChange(this::configChanged);
    configChanged();
    var unused = loop.submit(() -> {}, () -> true).thenRun(firstFrame::countDown);
    lookAhead.start();
    signalsLookAhead.start();
    return loop;
  }

  /** Stops everything but the frames, and saves the settings. */
  void close() {
    files.stop();
    if (firstFrame.getCount() == 0) {
      background.onStop().run();
    }
    status.stop();
    store.close();
    lookAhead.stop();
    signalsLookAhead.stop();
  }

  public void stop() {
    loop.stop();
  }

  /** Reads the config now, without waiting for it to be saved. */
  public void reload() {
    files.reload();
  }

  /** Has the status reported again, because a remote's problem has come or gone. */
  @API(status = INTERNAL)
  public void reportStatus() {
    reporting.wake();
  }

  private void configChanged() {
    publish();
    clockWatch.wake();
    files.settingsChanged();
  }

  private void publish() {
    settings.publish();
    reporting.wake();
  }

  private CompletableFuture<Void> handOver(Settings changed) {
    return submit(() -> loop.apply(changed));
  }

  private long checkClock() {
    Config config = store.current();
    boolean night =
        config.night().filter(hours -> hours.covers(clock.get().toLocalTime())).isPresent();
    if (night != lighting.state().night()) {
      publish();
    }
    return config.night().isPresent() ? CLOCK_MS : Sleeper.UNTIL_WOKEN;
  }

  private void drawSoon() {
    loop.wake();
  }

  private void seedSaved(String name, Drawing drawing) {
    var unused = submit(() -> show.player.play(name, drawing));
  }

  /** A command has taken effect once any cue that it asked for is on the wall. */
  private CompletableFuture<Void> submit(Runnable command) {
    return loop.submit(command, show.player::isUpToDate).thenRun(reporting::wake);
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> obey(Command command) {
    if (command == Command.NEXT || command == Command.PREVIOUS) {
      references.moveStay(null);
    }
    return submit(() -> show.animator.obey(command));
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> play(Entry entry) {
    references.check(entry);
    String seed = entry.seed();
    if (Soup.isSoup(seed)) {
      // A soup that is to stay gets its number now, or each lap would bring a new one.
      boolean fresh = Soup.isFresh(seed) && store.current().stay().isEmpty();
      Entry soup = entry.withSeed(fresh ? Soup.kind(seed) : Soup.name(seed));
      references.moveStay(soup);
      return submit(() -> show.player.play(soup));
    }
    SeedIndex.File file = references.find(seed);
    Entry named = entry.withSeed(file.name());
    Drawing drawing = requirePlayable(named, Drawing.read(file.path()));
    references.moveStay(named);
    return play(named, drawing);
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> play(Entry entry, Drawing drawing) {
    requirePlayable(entry, drawing);
    return submit(() -> show.player.play(entry, drawing));
  }

  /** Placed here as well, so that it is the sender who hears of a pattern that doesn't fit. */
  private Drawing requirePlayable(Entry entry, Drawing drawing) {
    references.check(entry);
    store.placement().under(entry.edges(), entry.rule()).asWritten(entry.seed(), drawing);
    return drawing;
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> signal(Signal signal) {
    Entry entry = signal.entry();
    if (entry != null) {
      references.check(entry);
    }
    Cue cue = entry == null ? null : references.cueOf(entry, settings.latest().cues());
    return loop.submit(() -> signals.start(signal, cue), () -> true);
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> touch(Touch touch) {
    Size size = store.current().size();
    for (Touch.Cell cell : touch.cells()) {
      if (cell.x() < 0 || cell.y() < 0 || cell.x() >= size.width() || cell.y() >= size.height()) {
        throw new BadInputException(
            "[%d, %d] is not on the wall; x goes from 0 to %d, and y from 0 to %d"
                .formatted(cell.x(), cell.y(), size.width() - 1, size.height() - 1));
      }
    }
    if (lighting.state().dark().isPresent()) {
      throw new BusyException("the wall is dark; switch it on first");
    } else if (stage.source() == Condition.Source.STREAM) {
      throw new BusyException("another program is using the wall; try again when it has finished");
    }
    return loop.submit(() -> show.animator.touch(touch), () -> true);
  }

  @Override
  public void stay() {
    references.stayOn(show.shown());
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> wakeUp() {
    return setWake(Lighting.Wake.LIT);
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> wakeUpFully() {
    return setWake(Lighting.Wake.FULL);
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> sleep() {
    return setWake(Lighting.Wake.NONE);
  }

  private CompletableFuture<Void> setWake(Lighting.Wake wake) {
    if (wake != Lighting.Wake.NONE) {
      store.change(lighting.changesToSwitchOn(store.current()));
    }
    lighting.setWake(wake, store.current());
    publish();
    return settings.drawn();
  }

  @API(status = INTERNAL)
  @Override
  public CompletableFuture<Void> settingsDrawn() {
    return settings.drawn();
  }

  @API(status = INTERNAL)
  @Override
  public void renameSeed(List<String> oldNames, String newName) {
    UnaryOperator<String> rename = name -> references.means(name, oldNames) ? newName : name;
    // The player must not get the old playlist after the new name, or it would start again.
    synchronized (settings) {
      var unused = submit(() -> show.player.rename(rename));
      references.rename(rename);
    }
    store.save();
  }

  @Override
  public Condition condition() {
    Lighting.State state = lighting.state();
    Optional<String> problem =
        Stream.of(Stream.of(loop.problem(), library.problem()), files.problems(), status.problems())
            .flatMap(problems -> problems)
            .flatMap(Optional::stream)
            .reduce((first, second) -> first + ". " + second);
    return new Condition(
        state.dark(),
        state.night(),
        clock.get(),
        problem,
        stage.source(),
        stream.sender(),
        state.woken(),
        OptionalInt.of(state.light().brightness()));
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

  @Deprecated
  @Override
  public void send(Command command) {
    Controls.await(obey(command));
  }

  @Deprecated
  @Override
  public void play(String seed) {
    Controls.await(play(new Entry(seed)));
  }

  @Deprecated
  @Override
  public void play(String name, Drawing drawing) {
    Controls.await(play(new Entry(name), drawing));
  }

  @Deprecated
  @Override
  public void wake() {
    Controls.await(wakeUp());
  }

  @Deprecated
  @Override
  public void awaitSettings() {
    Controls.await(settingsDrawn());
  }
}
