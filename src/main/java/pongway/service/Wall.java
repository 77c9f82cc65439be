package pongway.service;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.ConfigStore;
import pongway.control.BusyException;
import pongway.control.Condition;
import pongway.control.Controls;
import pongway.control.Playing;
import pongway.control.Remote;
import pongway.control.Signal;
import pongway.io.BadInputException;
import pongway.io.LocalClock;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.folder.SeedIndex;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;
import pongway.show.animation.Caption;
import pongway.show.animation.Command;
import pongway.show.animation.Snapshot;
import pongway.show.animation.Touch;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Entry;

/**
 * The running show, and the commands that it takes. The thread that calls {@link #run} draws the
 * frames.
 */
public final class Wall implements Controls {
  private final ConfigStore store;
  final Service service;

  /** Takes the command line's SEED, if it has one. */
  public Wall(ConfigStore store, @Nullable String only, OutputOpener opener, Systemd systemd) {
    this(store, only, opener, systemd, null, new LocalClock(), System::nanoTime);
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
    service = new Service(this, store, only, opener, systemd, threads, clock, nanos);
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
      service.start(remotes).run();
    } finally {
      service.close();
    }
  }

  /** What the last frame shows, or the one that is being sent. */
  public Caption caption() {
    return service.show.caption();
  }

  public void stop() {
    service.loop.stop();
  }

  /** Reads the config now, without waiting for it to be saved. */
  public void reload() {
    service.files.reload();
  }

  /** Has the status reported again, because a remote's problem has come or gone. */
  public void reportStatus() {
    service.reporting.wake();
  }

  @Override
  public CompletableFuture<Void> obey(Command command) {
    if (command == Command.NEXT || command == Command.PREVIOUS) {
      service.references.moveStay(null);
    }
    return service.submit(() -> service.show.animator.obey(command));
  }

  @Override
  public CompletableFuture<Void> play(Entry entry) {
    service.references.check(entry);
    String seed = entry.seed();
    if (Soup.isSoup(seed)) {
      // A soup that is to stay gets its number now, or each lap would bring a new one.
      boolean fresh = Soup.isFresh(seed) && store.current().stay().isEmpty();
      Entry soup = entry.withSeed(fresh ? Soup.kind(seed) : Soup.name(seed));
      service.references.moveStay(soup);
      return service.submit(() -> service.show.player.play(soup));
    }
    SeedIndex.File file = service.references.find(seed);
    Entry named = entry.withSeed(file.name());
    Drawing drawing = requirePlayable(named, Readers.read(file.path()));
    service.references.moveStay(named);
    return play(named, drawing);
  }

  @Override
  public CompletableFuture<Void> play(Entry entry, Drawing drawing) {
    requirePlayable(entry, drawing);
    return service.submit(() -> service.show.player.play(entry, drawing));
  }

  /** Placed here as well, so that it is the sender who hears of a pattern that doesn't fit. */
  private Drawing requirePlayable(Entry entry, Drawing drawing) {
    service.references.check(entry);
    store.placement().under(entry.edges(), entry.rule()).asWritten(entry.seed(), drawing);
    return drawing;
  }

  @Override
  public CompletableFuture<Void> signal(Signal signal) {
    Entry entry = signal.entry();
    if (entry != null) {
      service.references.check(entry);
    }
    Cue cue =
        entry == null ? null : service.references.cueOf(entry, service.settings.latest().cues());
    return service.loop.submit(() -> service.signals.start(signal, cue), () -> true);
  }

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
    if (service.lighting.state().dark().isPresent()) {
      throw new BusyException("the wall is dark; switch it on first");
    } else if (service.stage.source() == Condition.Source.STREAM) {
      throw new BusyException("another program is using the wall; try again when it has finished");
    }
    return service.loop.submit(() -> service.show.animator.touch(touch), () -> true);
  }

  @Override
  public void stay() {
    service.references.stayOn(service.show.shown());
  }

  @Override
  public CompletableFuture<Void> wakeUp() {
    return setWake(Lighting.Wake.LIT);
  }

  @Override
  public CompletableFuture<Void> wakeUpFully() {
    return setWake(Lighting.Wake.FULL);
  }

  @Override
  public CompletableFuture<Void> sleep() {
    return setWake(Lighting.Wake.NONE);
  }

  private CompletableFuture<Void> setWake(Lighting.Wake wake) {
    if (wake != Lighting.Wake.NONE) {
      store.change(service.lighting.changesToSwitchOn(store.inForce()));
    }
    service.lighting.setWake(wake, store.current());
    service.publish();
    return service.settings.drawn();
  }

  @Override
  public CompletableFuture<Void> settingsDrawn() {
    return service.settings.drawn();
  }

  @Override
  public void renameSeed(List<String> oldNames, String newName) {
    UnaryOperator<String> rename =
        name -> service.references.means(name, oldNames) ? newName : name;
    // The player must not get the old playlist after the new name, or it would start again.
    synchronized (service.settings) {
      var unused = service.submit(() -> service.show.player.rename(rename));
      store.renameSeeds(rename);
    }
    store.save();
  }

  @Override
  public Condition condition() {
    Lighting.State state = service.lighting.state();
    Optional<String> problem =
        Stream.of(
                Stream.of(service.loop.problem(), service.library.problem()),
                service.files.problems(),
                service.status.problems())
            .flatMap(problems -> problems)
            .flatMap(Optional::stream)
            .reduce((first, second) -> first + ". " + second);
    return new Condition(
        state.dark(),
        state.night(),
        service.clock.get(),
        problem,
        service.stage.source(),
        service.stream.sender(),
        state.woken(),
        OptionalInt.of(state.light().brightness()));
  }

  @Override
  public Snapshot snapshot() {
    return service.loop.snapshot();
  }

  @Override
  public Playing playing() {
    return service.show.playing();
  }

  @Override
  public int milliamps() {
    return service.loop.milliamps();
  }

  @Override
  public SeedLibrary library() {
    return service.library;
  }
}
