package pongway.service;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.control.ddp.StreamReceiver;
import pongway.io.Chore;
import pongway.output.DdpOutput;
import pongway.output.Output;
import pongway.seed.Drawing;
import pongway.seed.folder.SeedLibrary;

/** The parts of the running show, wired together, and their start and end. */
final class Service {
  /** The clock may jump, so the night hours and the shows' times are checked every second. */
  private static final long CLOCK_MS = 1_000;

  private final ConfigStore store;
  final Supplier<ZonedDateTime> clock;
  private final CompletableFuture<Boolean> firstFrame = new CompletableFuture<>();
  private final Background background;
  private final LookAhead lookAhead;
  private final LookAhead signalsLookAhead;
  final SeedLibrary library;
  final SeedReferences references;
  final Lighting lighting;
  final LifeShow show;
  final SignalSource signals;
  final StreamSource stream = new StreamSource(this::drawSoon);
  private final StreamReceiver receiver;
  final Stage stage;
  final FrameLoop loop;
  final SettingsPublisher settings;
  final FileChores files;
  final Status status;
  final Chore reporting;
  private final Chore clockWatch;

  /** Takes null for the real threads. */
  Service(
      Controls controls,
      ConfigStore store,
      @Nullable String only,
      OutputOpener opener,
      Systemd systemd,
      @Nullable Background threads,
      Supplier<ZonedDateTime> clock,
      LongSupplier nanos) {
    this.store = store;
    this.clock = clock;
    store.useClock(clock);
    Config config = store.current();
    background = threads != null ? threads : Background.after(firstFrame);
    lookAhead = new LookAhead(background.fates());
    signalsLookAhead = new LookAhead(background.fates());
    library = new SeedLibrary(config.seedFolder());
    references = new SeedReferences(store, library);
    lighting = new Lighting(clock);
    status = new Status(store, systemd, controls);
    reporting = new Chore(background.reports(), status::report);
    clockWatch = new Chore(background.reports(), this::checkClock);

    FileCueLoader loader =
        new FileCueLoader(library, only, background.cues(), background.soups(), this::drawSoon);
    show = new LifeShow(config.size(), loader, lookAhead, new Random());
    signals = new SignalSource(signalsLookAhead);
    stage = new Stage(List.of(signals, stream), show);
    receiver = new StreamReceiver(stream, nanos);
    loop =
        new FrameLoop(
            stage,
            new OutputKeeper(tellingReceiver(opener), systemd.supervises()),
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

  /** A wall that showed its own DDP output would feed itself, and never get its show back. */
  private OutputOpener tellingReceiver(OutputOpener opener) {
    return (wanted, size) -> {
      Output output = opener.open(wanted, size);
      if (output instanceof DdpOutput ddp) {
        receiver.ignoreOwnOutput(ddp.localPort());
      }
      return output;
    };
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
    var unused = loop.submit(() -> {}, () -> true).thenRun(() -> firstFrame.complete(true));
    return loop;
  }

  /** Stops everything but the frames, and saves the settings. */
  void close() {
    files.stop();
    if (firstFrame.isDone()) {
      background.stop().run();
    }
    status.stop();
    store.close();
    lookAhead.stop();
    signalsLookAhead.stop();
  }

  private void configChanged() {
    publish();
    clockWatch.wake();
    files.settingsChanged();
  }

  void publish() {
    settings.publish();
    reporting.wake();
  }

  private CompletableFuture<Void> handOver(Settings changed) {
    return submit(() -> loop.apply(changed));
  }

  private long checkClock() {
    Config config = store.inForce();
    boolean night =
        config.night().filter(hours -> hours.covers(clock.get().toLocalTime())).isPresent();
    if (night != lighting.state().night() || !config.equals(settings.latest().config())) {
      publish();
    }
    return config.night().isPresent() || !config.showNames().isEmpty()
        ? CLOCK_MS
        : Chore.UNTIL_WOKEN;
  }

  private void drawSoon() {
    loop.wake();
  }

  private void seedSaved(String name, Drawing drawing) {
    var unused = submit(() -> show.player.play(name, drawing));
  }

  /** A command has taken effect once any cue that it asked for is on the wall. */
  CompletableFuture<Void> submit(Runnable command) {
    return loop.submit(command, show.player::isUpToDate).thenRun(reporting::wake);
  }
}
