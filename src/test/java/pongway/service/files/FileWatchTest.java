package pongway.service.files;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.write;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The kernel's own events. */
class FileWatchTest {
  @TempDir Path folder;
  private final Semaphore changes = new Semaphore(0);
  private final FileWatch watch = new FileWatch(changes::release);

  @AfterEach
  void close() {
    watch.close();
  }

  private void expectSeen(Path path, Callable<Path> change) throws Exception {
    assertThat(watch.watch(List.of(path))).isTrue();
    assertThat(changes.availablePermits()).isZero();
    change.call();
    assertThat(changes.tryAcquire(30, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  void seesASaveByRename() throws Exception {
    Path file = write(folder.resolve("a"), "old");
    Path draft = write(folder.resolve("draft"), "new");
    expectSeen(file, () -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
  }

  @Test
  void seesTheTargetOfALinkToALink() throws Exception {
    Path target = write(folder.resolve("far/a"), "old");
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("near")).resolve("b"), Path.of("../far/a"));
    expectSeen(
        Files.createSymbolicLink(folder.resolve("c"), Path.of("near/b")),
        () -> write(target, "new"));
  }

  @Test
  void seesAFolderAboveItReplaced() throws Exception {
    Path file = write(folder.resolve("a/b/c"), "old");
    expectSeen(file, () -> Files.move(folder.resolve("a"), folder.resolve("old")));
  }

  @Test
  void seesAFolderThatComesLater() throws Exception {
    expectSeen(folder.resolve("seeds"), () -> write(folder.resolve("seeds/a"), "o!"));
  }

  @Test
  void aChoreThatIsStillRunningMayUseAWatchThatHasClosed() {
    watch.watch(List.of(folder));
    watch.close();
    assertThat(watch.watch(List.of(folder))).isTrue();
  }
}
