package pongway.seed.folder;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import pongway.io.SafeFile;
import pongway.io.Stamp;
import pongway.io.Text;

/**
 * Replaces, deletes and restores seeds, and keeps whatever would be lost. A change is refused if
 * the old seed can't be kept. The library makes one change at a time.
 */
public final class Trash {
  /** A seed in the trash, and when it went in. */
  public record Entry(String id, String name, Instant time) {}

  /**
   * A seed that is back.
   *
   * @param displaced the id in the trash of the seed that had its name
   */
  public record Restored(String name, Optional<String> displaced) {}

  private final SeedFolder seeds;
  private final TrashFolder folder;

  Trash(SeedFolder seeds, InstantSource clock) {
    this.seeds = seeds;
    folder = new TrashFolder(seeds.path(), clock);
  }

  /** Newest first. */
  List<Entry> entries() throws IOException {
    return folder.files().entrySet().stream()
        .map(
            kept ->
                new Entry(kept.getKey(), nameOf(kept.getValue()), TrashFolder.time(kept.getKey())))
        .toList();
  }

  private static String nameOf(Path file) {
    return SeedIndex.soleName(SeedIndex.fileName(file));
  }

  /** Returns the id of the seed that the change replaces. */
  String replace(Path file, IORunnable change) throws IOException {
    String id = copyInBefore(file, change);
    folder.trim(List.of(id));
    return id;
  }

  /** Deletes a seed, and returns its id. If it is a link, the file that it leads to stays. */
  String delete(Path file) throws IOException {
    String id = moveIn(file);
    folder.trim(List.of(id));
    return id;
  }

  /** Puts a seed back, in place of any that has its name. */
  Restored restore(SeedIndex index, String id) throws IOException {
    Path kept = folder.files().get(id);
    if (kept == null) {
      throw new RefusedException(
          RefusedException.Reason.MISSING,
          Text.quote(id) + " is not in the trash; it may have been put back already");
    }
    Path target = folder.placeOf(kept);
    List<Path> namesakes =
        index.namesakes(SeedIndex.fileName(kept)).stream().map(SeedIndex.File::path).toList();
    List<String> displaced;
    // Names can't tell whether the file exists: on a FAT disk, Mine.txt and mine.txt are one file.
    if (namesakes.stream().map(Stamp::ofEntry).anyMatch(Stamp.ofEntry(target)::equals)) {
      // Writing, unlike moving, keeps a link and the file's permissions.
      displaced =
          List.of(copyInBefore(target, () -> SafeFile.write(target, out -> Files.copy(kept, out))));
    } else {
      displaced = moveBack(kept, target, namesakes);
    }
    folder.remove(id);
    folder.trim(displaced);
    return new Restored(nameOf(kept), displaced.stream().findFirst());
  }

  /** Returns the ids of the namesakes, which go to the trash. */
  private List<String> moveBack(Path kept, Path target, List<Path> namesakes) throws IOException {
    seeds.requireRoomFor(SeedIndex.fileName(target));
    for (Path namesake : namesakes) {
      requireFits(namesake);
    }
    Files.move(kept, target);
    List<String> displaced = new ArrayList<>();
    try {
      for (Path namesake : namesakes) {
        displaced.add(moveIn(namesake));
      }
    } catch (IOException e) {
      Files.move(target, kept);
      throw e;
    }
    SafeFile.syncFolder(seeds.path());
    return displaced;
  }

  /** Moving works even for a file that we may not read. */
  private String moveIn(Path file) throws IOException {
    String id =
        Files.isSymbolicLink(file) && Files.isReadable(file)
            ? copyInBefore(file, () -> Files.delete(file))
            : keep(file, target -> Files.move(file, target));
    SafeFile.syncFolder(folder.path().resolve(id));
    SafeFile.syncFolder(seeds.path());
    return id;
  }

  private String copyInBefore(Path file, IORunnable change) throws IOException {
    Stamp before = Stamp.of(file).content();
    String id = keep(file, target -> SafeFile.write(target, out -> Files.copy(file, out)));
    try {
      change.run();
    } catch (IOException | RuntimeException e) {
      // A save can fail after it has replaced the file, and then the copy is all that is left.
      if (Stamp.of(file).content().equals(before)) {
        folder.remove(id);
      }
      throw e;
    }
    return id;
  }

  /** A failure may leave an empty entry, which is never listed and goes at the next trim. */
  private String keep(Path file, IOConsumer<Path> transfer) throws IOException {
    requireFits(file);
    try {
      String id = folder.newEntry();
      transfer.accept(folder.path().resolve(id).resolve(file.getFileName()));
      return id;
    } catch (FileAlreadyExistsException e) {
      throw refusal(file, "a file has that folder's name; remove it");
    } catch (IOException e) {
      throw refusal(file, Text.reason(e));
    }
  }

  private void requireFits(Path file) throws IOException {
    if (Stamp.of(file).size() > TrashFolder.MAX_BYTES) {
      throw refusal(
          file,
          "it is over the trash's 10 MB; move it out of " + seeds.path() + " or delete it by hand");
    }
  }

  private IOException refusal(Path file, String why) {
    return new IOException(
        "%s can't be put in the trash (%s), so nothing was changed: %s"
            .formatted(Text.quote(SeedIndex.fileName(file)), folder.path(), why));
  }
}
