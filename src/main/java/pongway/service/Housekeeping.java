package pongway.service;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.io.SafeFile;
import pongway.io.Sleeper;

/**
 * The two threads that follow the files: one the config, and one the seeds. Both sleep until
 * needed.
 */
final class Housekeeping {
  private static final long PENDING_MS = 100;

  private final ConfigStore store;
  private final SeedWatcher watcher;
  private final Runnable onRound;
  private final Sleeper config = new Sleeper("config", this::followConfig);
  private final Sleeper seeds = new Sleeper("seeds", this::followSeeds);
  private final FileWatch configWatch = new FileWatch(config::wake);
  private final FileWatch seedWatch = new FileWatch(this::seedsTouched);
  private final AtomicBoolean reload = new AtomicBoolean();

  /** Runs {@code onRound} whenever a file that the config names may have changed. */
  Housekeeping(ConfigStore store, SeedWatcher watcher, Runnable onRound) {
    this.store = store;
    this.watcher = watcher;
    this.onRound = onRound;
  }

  void start() {
    SafeFile.sweep(store.current().file().toAbsolutePath().resolveSibling(""));
    SafeFile.sweep(store.current().seedFolder().path());
    config.start();
    seeds.start();
  }

  void settingsChanged() {
    config.wake();
    seeds.wake();
  }

  void reload() {
    reload.set(true);
    config.wake();
    seedsTouched();
  }

  private void seedsTouched() {
    watcher.touch();
    seeds.wake();
  }

  private long followConfig() {
    Config before = store.current();
    boolean watched =
        configWatch.watch(
            Stream.concat(store.files().stream(), before.backgroundImages().stream()).toList());
    if (reload.getAndSet(false)) {
      store.reload();
    }
    store.poll();
    onRound.run();
    return store.isPending() || !watched ? PENDING_MS : Sleeper.UNTIL_WOKEN;
  }

  private long followSeeds() {
    return watcher.round(() -> seedWatch.watch(watcher.paths()));
  }

  void stop() {
    configWatch.close();
    seedWatch.close();
    config.stop();
    seeds.stop();
  }
}
