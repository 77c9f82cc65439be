package pongway.service;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Cues;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.control.Signal;
import pongway.control.WallState;
import pongway.control.ddp.StreamReceiver;
import pongway.io.BadInputException;
import pongway.io.Chore;
import pongway.io.Fault;
import pongway.io.LocalClock;
import pongway.life.Size;
import pongway.output.DdpOutput;
import pongway.output.Output;
import pongway.pi.Systemd;
import pongway.seed.Drawing;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.folder.SeedLibrary.Loaded;
import pongway.seed.soup.Soup;
import pongway.service.OutputKeeper.OutputOpener;
import pongway.service.cues.CueLoader;
import pongway.service.files.Backdrops;
import pongway.service.files.FileChores;
import pongway.service.files.SeedReferences;
import pongway.service.files.SeedWatcher;
import pongway.show.Frame;
import pongway.show.animation.Caption;
import pongway.show.animation.Command;
import pongway.show.animation.Moment;
import pongway.show.animation.Touch;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Entry;

/**
 * The running show: its parts wired together, and the commands that it takes. The thread that calls
 * {@link #run} draws the frames.
 */
public final class Wall implements Controls {
  /** The clock may jump, so the night hours and the shows' times are checked every second. */
  private static final long CLOCK_MS = 1_000;

  private final ConfigStore store;
  private final Supplier<ZonedDateTime> clock;
  private final Background background;
  private final SeedLibrary library;
  private final SeedReferences references;
  private final Lighting lighting;
  private final LifeShow show;
  private final SignalSource signals;
  final StreamSource stream = new StreamSource(this::drawSoon);
  private final StreamReceiver receiver;
  private final Stage stage;
  private final OutputKeeper output;
  private final FrameLoop loop;
  private final SettingsPublisher settings;
  private final FileChores files;
  private final Status status;
  private final Chore clockWatch;

  /** Takes the command line's SEED, if it has one. */
  public Wall(ConfigStore store, @Nullable String only, OutputOpener opener, Systemd systemd) {
    this(store, only, opener, systemd, Background.threads(), new LocalClock(), System::nanoTime);
  }

  /** With a test's own threads and clocks. */
  Wall(
      ConfigStore store,
      @Nullable String only,
      OutputOpener opener,
      Systemd systemd,
      Background background,
      Supplier<ZonedDateTime> clock,
      LongSupplier nanos) {
    this.store = store;
    this.clock = clock;
    store.useClock(clock);
    Config config = store.current();
    this.background = background;
    library = new SeedLibrary(() -> store.current().seedFolder());
    references = new SeedReferences(store, library);
    lighting = new Lighting(clock);
    status = new Status(store, systemd, this, background.reports());
    clockWatch = new Chore(background.reports(), this::checkClock);

    CueLoader loader =
        new CueLoader(library, only, background.cues(), background.soups(), this::drawSoon);
    show = new LifeShow(config.size(), loader, background.newLookAhead(), new Random());
    signals = new SignalSource(background.newLookAhead());
    stage = new Stage(signals, stream, show);
    receiver = new StreamReceiver(stream, nanos);
    output = new OutputKeeper(tellingReceiver(opener), systemd.supervises());
    loop = new FrameLoop(stage, output, systemd, status::report);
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

  /** A wall that showed its own DDP output would feed itself, and never get its show back. */
  private OutputOpener tellingReceiver(OutputOpener opener) {
    return (wanted, size) -> {
      Output opened = opener.open(wanted, size);
      if (opened instanceof DdpOutput ddp) {
        receiver.ignoreOwnOutput(ddp.localPort());
      }
      return opened;
    };
  }

  /**
   * Runs the show until {@link #stop}, and leaves the wall dark. The remotes are made after the
   * first frame, and stopped before the last save. Throws DeviceException.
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
    Supplier<List<Remote>> all =
        () -> Stream.concat(Stream.of(receiver), remotes.get().stream()).toList();
    background.reports().schedule(() -> status.start(all), 0);
    store.onChange(this::configChanged);
    configChanged();
    var unused = loop.submit(() -> {}).thenRun(background.start());
    return loop;
  }

  /** Stops everything but the frames, and saves the settings. */
  void close() {
    files.stop();
    background.stop().run();
    status.stop();
    store.close();
  }

  public void stop() {
    loop.stop();
  }

  /** Reads the config now, without waiting for it to be saved. */
  public void reload() {
    files.reload();
  }

  /** Has the status reported again, because a remote's problem has come or gone. */
  public void reportStatus() {
    status.report();
  }

  /** What the last frame shows, or the one that is being sent. */
  public Caption caption() {
    return show.caption();
  }

  private void configChanged() {
    publish();
    clockWatch.wake();
    files.settingsChanged();
  }

  private void publish() {
    settings.publish();
    status.report();
  }

  private long checkClock() {
    Config config = store.inForce();
    if (lighting.isOutOfDate(config) || !config.equals(settings.latest().config())) {
      publish();
    }
    return config.night().isPresent() || !config.showNames().isEmpty()
        ? CLOCK_MS
        : Chore.UNTIL_WOKEN;
  }

  private CompletableFuture<Void> handOver(Settings changed) {
    return submit(() -> loop.apply(changed));
  }

  private void drawSoon() {
    loop.wake();
  }

  /** Plays a saved seed, unless it is on the wall and would start just as it did. */
  private void seedSaved(String name, Drawing drawing) {
    Cue cue = show.caption().cue();
    if (cue == null || !cue.seed().name().equals(name) || !cue.drawing().playsLike(drawing)) {
      var unused = submit(() -> show.player.play(new Entry(name), drawing));
    }
  }

  /** A command has taken effect once any cue that it asked for is on the wall. */
  private CompletableFuture<Void> submit(Runnable command) {
    return loop.submit(command, show.player::isUpToDate).thenRun(status::report);
  }

  @Override
  public CompletableFuture<Void> obey(Command command) {
    if (command == Command.NEXT || command == Command.PREVIOUS) {
      references.moveStay(null);
    }
    return submit(() -> show.obey(command));
  }

  @Override
  public CompletableFuture<Void> play(Entry entry) {
    references.check(entry);
    String seed = entry.seed();
    if (Soup.isSoup(seed)) {
      // A soup that is to stay gets its number now, or each lap would bring a new one.
      boolean fresh = Soup.isFresh(seed) && store.current().stay().isEmpty();
      Entry soup = entry.withSeed(fresh ? Soup.kind(seed) : Soup.name(seed));
      references.moveStay(soup);
      return submit(() -> show.player.play(soup, null));
    }
    Loaded loaded = library.load(seed, store.current().world());
    Entry named = entry.withSeed(loaded.name());
    requirePlayable(named, loaded.drawing());
    references.moveStay(named);
    return submit(() -> show.player.play(named, loaded.drawing()));
  }

  @Override
  public CompletableFuture<Void> play(Entry entry, Drawing drawing) {
    requirePlayable(entry, drawing);
    return submit(() -> show.player.play(entry, drawing));
  }

  /** Placed here as well, so that it is the sender who hears of a pattern that doesn't fit. */
  private void requirePlayable(Entry entry, Drawing drawing) {
    references.check(entry);
    store.placement().under(entry.edges(), entry.rule()).asWritten(entry.seed(), drawing);
  }

  @Override
  public CompletableFuture<Void> signal(Signal signal) {
    Entry entry = signal.entry();
    Cue cue = entry == null ? null : references.cueOf(entry, settings.latest().cues());
    return loop.submit(() -> signals.start(signal, cue));
  }

  @Override
  public CompletableFuture<Void> recolour(String look) {
    references.checkLook(look);
    return submit(() -> show.player.recolour(look));
  }

  @Override
  public CompletableFuture<Void> touch(Touch touch) {
    Size size = store.current().size();
    for (Touch.Cell cell : touch.cells()) {
      if (!cell.isOn(size)) {
        throw new BadInputException(
            "[%d, %d] is not on the wall; x goes from 0 to %d, and y from 0 to %d"
                .formatted(cell.x(), cell.y(), size.width() - 1, size.height() - 1));
      }
    }
    if (lighting.state().dark().isPresent()) {
      throw new BusyException("the wall is dark; switch it on first");
    } else if (stage.source() == WallState.Source.STREAM) {
      throw new BusyException("another program is using the wall; try again when it has finished");
    }
    return loop.submit(() -> show.touch(touch));
  }

  @Override
  public CompletableFuture<Optional<Moment>> moment() {
    CompletableFuture<Optional<Moment>> moment = new CompletableFuture<>();
    var unused = loop.submit(() -> moment.complete(show.moment()));
    return moment;
  }

  @Override
  public void stay() {
    references.stayOn(show.caption().cue());
  }

  @Override
  public CompletableFuture<Void> wake(Wake wake) {
    if (wake != Wake.NONE) {
      store.change(lighting.changesToSwitchOn(store.inForce()));
    }
    lighting.setWake(wake, store.current());
    publish();
    return settings.drawn();
  }

  @Override
  public CompletableFuture<Void> settingsDrawn() {
    return settings.drawn();
  }

  @Override
  public List<String> renameSeeds(UnaryOperator<String> rename) {
    Config before = store.current();
    // The player must not get the old playlist after the new name, or it would start again.
    synchronized (settings) {
      var unused = submit(() -> show.player.rename(rename));
      store.changeExactly(now -> Cues.renaming(now, rename));
    }
    store.save();
    return references.namedOnDisk(before);
  }

  @Override
  public WallState state() {
    Lighting.State light = lighting.state();
    return new WallState(
        show.caption(),
        stage.isLit(),
        light.dark(),
        light.night(),
        light.woken(),
        light.light().brightness(),
        stage.source(),
        stream.sender(),
        clock.get(),
        problems(),
        loop.milliamps());
  }

  private List<Fault> problems() {
    return Stream.of(
            Stream.of(output.problem().map(Fault::of), library.problem()),
            files.problems(),
            status.problems())
        .flatMap(problems -> problems.flatMap(Optional::stream))
        .toList();
  }

  @Override
  public Frame picture() {
    return loop.picture();
  }

  @Override
  public SeedLibrary library() {
    return library;
  }
}
