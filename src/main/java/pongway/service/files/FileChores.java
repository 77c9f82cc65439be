package pongway.service.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import pongway.config.ConfigStore;
import pongway.io.Chore;
import pongway.io.Fault;
import pongway.io.Outage;
import pongway.io.SafeFile;

/** Keeps up with the files: the config and what it names, and the seeds. */
public final class FileChores {
  /** How often the config is looked at, if the kernel refuses to watch it. */
  private static final long POLL_MS = 100;

  private static final String CANT_STAY =
      "The show has moved on, because show.stay can't be played: ";

  private final ConfigStore store;
  private final Backdrops backdrops;
  private final SeedWatcher watcher;
  private final SeedReferences references;
  private final Runnable onChange;
  private final FileWatch configWatch;
  private final FileWatch seedWatch = new FileWatch(this::wakeSeeds);
  private final Outage folder = new Outage("The seed folder is there again");
  private final Outage stay = new Outage("Nothing is wrong with show.stay any more");
  private final AtomicBoolean reload = new AtomicBoolean();
  private final Chore config;
  private final Chore seeds;

  /** Runs {@code onChange} when a background picture, or a problem, may have changed. */
  public FileChores(
      ConfigStore store,
      Backdrops backdrops,
      SeedWatcher watcher,
      SeedReferences references,
      Chore.Scheduler disk,
      Runnable onChange) {
    this.store = store;
    this.backdrops = backdrops;
    this.watcher = watcher;
    this.references = references;
    this.onChange = onChange;
    config = new Chore(disk, this::checkConfig);
    configWatch = new FileWatch(config::wake);
    seeds = new Chore(disk, this::checkSeeds);
    disk.schedule(
        () -> {
          SafeFile.sweep(store.current().file().toAbsolutePath().resolveSibling(""));
          SafeFile.sweep(store.current().seedFolder().path());
        },
        0);
  }

  /** The settings may need saving, or may name other files. */
  public void settingsChanged() {
    config.wake();
    seeds.wake();
  }

  /** Reads everything now, whether or not it looks changed. */
  public void reload() {
    reload.set(true);
    config.wake();
    wakeSeeds();
  }

  private void wakeSeeds() {
    watcher.touch();
    seeds.wake();
  }

  private long checkConfig() {
    List<Path> files =
        Stream.concat(store.files().stream(), store.current().backgroundImages().stream()).toList();
    boolean watched = configWatch.watch(files);
    if (reload.getAndSet(false)) {
      store.reload();
    }
    store.poll();
    backdrops.refresh(store.current());
    onChange.run();
    return Math.min(store.millisUntilPoll(), watched ? Chore.UNTIL_WOKEN : POLL_MS);
  }

  private long checkSeeds() {
    long millis = watcher.round(seedWatch::watch);
    List<Optional<Fault>> before = problems().toList();
    stay.update(
        references.stayFault().map(why -> why.between(CANT_STAY, ". Press Next to end the stay")));
    folder.update(
        store.current().seedFolderProblem().map(why -> why.then("Using the built-in seeds")));
    if (!before.equals(problems().toList())) {
      onChange.run();
    }
    return millis;
  }

  public Stream<Optional<Fault>> problems() {
    return Stream.of(folder.fault(), stay.fault(), backdrops.problem());
  }

  public void stop() {
    configWatch.close();
    seedWatch.close();
  }
}
