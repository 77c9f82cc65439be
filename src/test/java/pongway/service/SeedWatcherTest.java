package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.seed.SeedFolder;

class SeedWatcherTest {
  @TempDir Path path;

  @Test
  void reportsASeedOnceItHasStoodStillAndPassesOverAnEditorsLitter() {
    write(path.resolve("old.txt"), "o!");
    SeedFolder folder = new SeedFolder(path);
    SeedWatcher watcher = new SeedWatcher(folder, null, 0);
    Path file = write(path.resolve("new.txt"), "o");
    write(path.resolve(".new.txt.swp"), "o!");
    assertThat(watcher.poll(folder, 200 * MS)).isEmpty();
    write(file, "o$o!");
    assertThat(watcher.poll(folder, 400 * MS)).isEmpty();
    assertThat(watcher.poll(folder, 600 * MS)).isEmpty();
    assertThat(watcher.poll(folder, 800 * MS)).containsExactly(file);
    assertThat(watcher.poll(folder, 2000 * MS)).isEmpty();
  }

  @Test
  void anotherFolderIsNotTakenForAFloodOfSaves() {
    write(path.resolve("other/a.txt"), "o!");
    SeedFolder other = new SeedFolder(path.resolve("other"));
    SeedWatcher watcher = new SeedWatcher(new SeedFolder(path), null, 0);
    assertThat(LongStream.range(1, 5).mapToObj(n -> watcher.poll(other, 500 * MS * n)))
        .allMatch(List::isEmpty);
  }
}
