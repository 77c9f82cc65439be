package pongway.service.files;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.ANY_VERSION;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.io.Chore;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.life.World;
import pongway.seed.folder.SeedLibrary;

class SeedWatcherTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final List<String> saved = new ArrayList<>();
  private ConfigStore store;
  private SeedLibrary library;
  private SeedWatcher watcher;
  private long now;

  @BeforeEach
  void start() {
    write(folder.resolve("seeds/old.txt"), "o!");
    store = store(folder, "", () -> now);

    library = new SeedLibrary(() -> store.current().seedFolder());
    watcher =
        new SeedWatcher(
            store, library, null, () -> {}, (name, drawing) -> saved.add(name), () -> now);
  }

  private long pass(int millis) {
    watcher.touch();
    for (long end = now + millis * MS; now < end; now += 100 * MS) {
      watcher.round(paths -> true);
    }
    return watcher.round(paths -> true);
  }

  @Test
  void reportsASeedOnceItHasStoodStillPassesOverLitterAndThenSleeps() {
    Path file = write(folder.resolve("seeds/new.txt"), "o");
    write(folder.resolve("seeds/.new.txt.swp"), "o!");
    pass(200);
    write(file, "o$o!");
    pass(200);
    assertThat(saved).isEmpty();
    assertThat(pass(1000)).isEqualTo(Chore.UNTIL_WOKEN);
    assertThat(saved).containsExactly("new");
    assertThat(log.linesWith("Skipping")).isEmpty();
  }

  @Test
  void aKeptSeedIsNotShownUntilItIsEdited() {
    World world = store.placement().world();
    library
        .changes()
        .keep(
            new Seed("soup:7", new Board(world.size(), (x, y) -> x == y), world), 3, world.size());
    pass(1000);
    assertThat(saved).isEmpty();
    write(folder.resolve("seeds/soup-7-at-3.txt"), "3o!");
    pass(1000);
    assertThat(saved).containsExactly("soup-7-at-3");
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

  @Test
  void aBadSeedIsLoggedOnceWhileOthersAreSaved() {
    write(folder.resolve("seeds/bad.rle"), "300o!");
    pass(1000);
    write(folder.resolve("seeds/good.rle"), "3o!");
    pass(1000);
    assertThat(saved).containsExactly("good");
    assertThat(log.linesWith("Skipping")).singleElement().asString().contains("bad.rle");
  }

  @Test
  void aRenameOrAChmodIsNotASave() throws IOException {
    pass(1000);
    Path moved = Files.move(folder.resolve("seeds/old.txt"), folder.resolve("seeds/moved.txt"));
    pass(1000);
    Files.setPosixFilePermissions(moved, PosixFilePermissions.fromString("rwx------"));
    pass(1000);
    library
        .changes()
        .rename(
            "moved",
            "slowly",
            ANY_VERSION,
            newName -> {
              pass(1000);
              return List.of();
            });
    pass(1000);
    assertThat(saved).isEmpty();
  }

  @Test
  void aSaveThatEndsWithARenameIsShown() throws IOException {
    Path draft = write(folder.resolve("seeds/draft.txt"), "3o!");
    pass(100);
    Files.move(draft, folder.resolve("seeds/new.txt"));
    pass(1000);
    assertThat(saved).containsExactly("new");
  }

  @Test
  void copyingTheBuiltInSeedsIsNotASave() throws IOException {
    store.tryOut(Key.SHOW_SEED_FOLDER, "none");
    pass(1000);
    library.changes().rename("pulsar", "mine", ANY_VERSION, newName -> List.of());
    pass(1000);
    assertThat(saved).isEmpty();
  }
}
