package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.io.Sleeper;
import pongway.seed.SeedLibrary;

class SeedWatcherTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final List<String> saved = new ArrayList<>();
  private ConfigStore store;
  private SeedWatcher watcher;
  private long now;

  @BeforeEach
  void start() {
    write(folder.resolve("seeds/old.txt"), "o!");
    store = store(folder, "", () -> now);

    watcher =
        new SeedWatcher(
            store,
            new SeedLibrary(store.current().seedFolder()),
            null,
            () -> {},
            (name, drawing) -> saved.add(name),
            () -> now);
  }

  private long pass(int millis) {
    watcher.touch();
    for (long end = now + millis * MS; now < end; now += 100 * MS) {
      watcher.round(() -> true);
    }
    return watcher.round(() -> true);
  }

  @Test
  void reportsASeedOnceItHasStoodStillPassesOverLitterAndThenSleeps() {
    Path file = write(folder.resolve("seeds/new.txt"), "o");
    write(folder.resolve("seeds/.new.txt.swp"), "o!");
    pass(200);
    write(file, "o$o!");
    pass(200);
    assertThat(saved).isEmpty();
    assertThat(pass(1000)).isEqualTo(Sleeper.UNTIL_WOKEN);
    assertThat(saved).containsExactly("new");
    assertThat(log.linesWith("Skipping")).isEmpty();
  }

  @Test
  void anotherFolderIsNotTakenForAFloodOfSaves() {
    write(folder.resolve("other/a.txt"), "o!");
    store.tryOut(Key.SHOW_SEED_FOLDER, "other");
    pass(2000);
    assertThat(saved).isEmpty();
  }

  @Test
  void aCollectionOfBadFilesGetsOneLineAndItsOneGoodSeedIsShown() {
    IntStream.range(0, 300)
        .forEach(n -> write(folder.resolve("seeds/p" + n + ".rle"), n == 99 ? "3o!" : "300o!"));
    pass(2000);
    assertThat(saved).containsExactly("p99");
    assertThat(log.linesWith("Skipping")).singleElement().asString().contains("299 seeds");
  }
}
