package pongway.seed.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static pongway.Fixtures.ANY_VERSION;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.io.BadInputException;
import pongway.io.Text;

class TrashTest {
  @TempDir Path path;
  private Instant now = Instant.parse("2026-01-01T00:00:00Z");

  private SeedIndex index() {
    return new SeedFolder(path, List.of()).index();
  }

  /** A new one each time, as after a restart. */
  private SeedLibrary library() {
    return new SeedLibrary(() -> new SeedFolder(path, List.of()), () -> now, new Random(1));
  }

  private String delete(String name) throws IOException {
    return library().changes().delete(name, ANY_VERSION);
  }

  private String save(String name, String text) throws IOException {
    return library().changes().save(name, text, ANY_VERSION).replaced().orElse(null);
  }

  private Trash.Restored restore(String id) throws IOException {
    return library().changes().putBack(id);
  }

  private List<String> ids() throws IOException {
    return library().changes().trash().stream().map(Trash.Entry::id).toList();
  }

  @Test
  void aSeedComesBackByteForByteAndOnlyOnce() throws IOException {
    byte[] bytes = {'#', 'O', ' ', (byte) 0xf6, '\r', '\n', 'o', '!'};
    Path file = Files.write(path.resolve("mine.rle"), bytes);
    String replaced = save("mine", "3o!");
    String deleted = delete("mine");
    assertThat(library().changes().trash())
        .extracting(Trash.Entry::id, Trash.Entry::name, Trash.Entry::time)
        .containsExactly(tuple(deleted, "mine", now), tuple(replaced, "mine", now));
    assertThat(index().files()).isEmpty();
    restore(replaced);
    assertThatThrownBy(() -> restore(replaced)).hasMessageContaining("not in the trash");
    assertThat(file).hasBinaryContent(bytes);
    assertThat(ids()).containsExactly(deleted);
  }

  @Test
  void anIdIsNeverAPathAndNeverComesTwice() throws IOException {
    save("a", "o!");
    String first = delete("a");
    assertThatThrownBy(() -> restore("../.trash/" + first))
        .hasMessageContaining("not in the trash");
    restore(first);
    assertThat(delete("a")).isNotEqualTo(first);
  }

  /** An entry as release 1.2.0 stored it. */
  private String stored(int serial, String fileName) throws IOException {
    String id = serial + "-1766741629000-5f3a9c1e";
    write(path.resolve(".trash/" + id + "/" + fileName), "version " + serial);
    return id;
  }

  private void fill(String fileName, int bytes) throws IOException {
    Files.write(path.resolve(fileName), new byte[bytes]);
  }

  @Test
  void entriesStayInOrderWhileTheClockRunsBack() throws IOException {
    List<String> newestFirst = new ArrayList<>();
    save("a", "version 0");
    for (int version = 1; version <= 12; version++) {
      now = now.minusSeconds(1);
      newestFirst.add(0, save("a", "version " + version));
    }
    assertThat(ids()).isEqualTo(newestFirst);
  }

  @Test
  void ofAThousandFilesTheOldestVersionOfASeedThatExistsGoesFirst() throws IOException {
    save("sketch", "now");
    String olderHeart = stored(1, "heart.txt");
    String heart = stored(2, "heart.txt");
    List<String> sketches = new ArrayList<>();
    for (int serial = 3; serial <= 1000; serial++) {
      sketches.add(stored(serial, "sketch.txt"));
    }
    String newest = save("sketch", "later");
    assertThat(ids()).hasSize(1000).startsWith(newest).endsWith(sketches.get(1), heart, olderHeart);
    String displaced = restore(sketches.get(1)).displaced().orElseThrow();
    assertThat(path.resolve("sketch.txt")).hasContent("version 4");
    assertThat(ids()).hasSize(1000).startsWith(displaced);
    restore(heart);
    assertThat(path.resolve("heart.txt")).hasContent("version 2");
  }

  @Test
  void ofTenMegabytesTheNewestCopyOfADeletedSeedGoesLast() throws IOException {
    int third = 3 * Text.MAX_BYTES;
    fill("heart", third);
    String heart = delete("heart");
    fill("boat", third);
    String olderBoat = save("boat", "small");
    fill("boat", third);
    String boat = delete("boat");
    assertThat(ids()).containsExactly(boat, olderBoat, heart);
    fill("ship", third);
    String ship = delete("ship");
    assertThat(ids()).containsExactly(ship, boat, heart);
    fill("sketch", third);
    String sketch = save("sketch", "small");
    assertThat(ids()).as("the last change can be undone").containsExactly(sketch, ship, boat);
  }

  @Test
  void aFileThatTheTrashCannotHoldStaysWhereItIs() throws IOException {
    int full = 10 * Text.MAX_BYTES;
    save("huge.rle", "old");
    String old = delete("huge");
    fill("huge.txt", full + 1);
    assertThatThrownBy(() -> delete("huge")).hasMessageContainingAll("10 MB", "by hand");
    assertThatThrownBy(() -> save("huge", "new")).hasMessageContaining("10 MB");
    assertThatThrownBy(() -> restore(old)).hasMessageContaining("10 MB");
    assertThat(path.toFile().list()).containsExactlyInAnyOrder(".trash", "huge.txt");
    assertThat(path.resolve("huge.txt")).hasSize(full + 1);
    assertThat(ids()).containsExactly(old);

    fill("huge.txt", full);
    restore(delete("huge"));
    assertThat(path.resolve("huge.txt")).hasSize(full);
  }

  @Test
  void aRestoreDisplacesEveryNamesake() throws IOException {
    save("a.rle", "old");
    String old = delete("a");
    write(path.resolve("A.txt"), "new");
    write(path.resolve("a.cells"), "newer");
    restore(old);
    assertThat(path.toFile().list()).containsExactlyInAnyOrder(".trash", "a.rle");
    assertThat(library().changes().trash())
        .extracting(Trash.Entry::name)
        .containsExactlyInAnyOrder("A", "a");
  }

  @Test
  void aRefusedRestoreChangesNothing() throws IOException {
    save("a.rle", "old");
    String old = delete("a");
    save("a", "new");
    Files.createDirectory(path.resolve("a.rle"));
    assertThatThrownBy(() -> restore(old)).hasMessageContaining("already a file");
    assertThat(path.resolve("a.txt")).hasContent("new");
    assertThat(ids()).containsExactly(old);
  }

  @Test
  void aChangeIsRefusedIfTheOldSeedCannotBeKept() throws IOException {
    save("a", "old");
    write(path.resolve(".trash"), "in the way");
    assertThatThrownBy(() -> save("a", "new")).hasMessageContaining("nothing was changed");
    assertThatThrownBy(() -> delete("a")).hasMessageContaining("nothing was changed");
    assertThat(path.resolve("a.txt")).hasContent("old");
  }

  @Test
  void aSaveThatIsRefusedOrChangesNothingLeavesNoEntry() throws IOException {
    save("a", "old");
    save("a", "old");
    assertThatThrownBy(
            () ->
                new Trash(index().folder(), () -> now)
                    .replace(
                        path.resolve("a.txt"),
                        () -> {
                          throw new BadInputException("stale");
                        }))
        .hasMessage("stale");
    assertThat(ids()).isEmpty();
  }

  @Test
  void aLinkSurvivesAnUndoneSaveAndItsTargetSurvivesADelete() throws IOException {
    Path target = write(path.resolve("elsewhere/real.txt"), "old");
    Path link = Files.createSymbolicLink(path.resolve("a.txt"), Path.of("elsewhere/real.txt"));
    restore(save("a", "new"));
    assertThat(link).isSymbolicLink();
    String deleted = delete("a");
    assertThat(target).hasContent("old");
    Files.delete(target);
    restore(deleted);
    assertThat(link).hasContent("old");
  }

  @Test
  void aBuiltInSeedGoesToTheTrashOfANewFolder() throws IOException {
    path = path.resolve("seeds");
    int shipped = index().files().size();
    String deleted = delete("toad");
    assertThat(index().files()).hasSize(shipped - 1);
    assertThat(restore(deleted).name()).isEqualTo("toad");
    assertThat(index().files()).hasSize(shipped);
  }
}
