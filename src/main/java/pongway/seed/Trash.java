package pongway.seed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.SafeFile;
import pongway.io.Stamp;
import pongway.io.Text;

/**
 * Replaces, deletes and restores seeds, and keeps whatever would be lost. A change is refused if
 * the old seed can't be kept. The caller makes one change at a time.
 */
@API(status = INTERNAL)
public final class Trash {
  /** A seed in the trash, and when it went in. */
  public record Entry(String id, String name, Instant time) {}

  /**
   * What became of the seed that a change removed.
   *
   * @param id its entry in the trash, or null if nothing went in
   * @param goneForGood whether it was too large to keep
   */
  public record Receipt(@Nullable String id, boolean goneForGood) {
    static final Receipt NOTHING = new Receipt(null, false);
    static final Receipt TOO_LARGE = new Receipt(null, true);
  }

  /** The name of a seed that is back, and what became of the seed that had that name. */
  public record Restored(String name, Receipt displaced) {}

  private interface Change {
    void make() throws IOException;
  }

  private interface Transfer {
    void to(Path target) throws IOException;
  }

  private final SeedFolder seeds;
  private final TrashFolder folder;

  public Trash(SeedFolder seeds, InstantSource clock) {
    this.seeds = seeds;
    folder = new TrashFolder(seeds.path().resolve(".trash"), clock);
  }

  /** Newest first. */
  public List<Entry> entries() throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (String id : folder.ids()) {
      folder
          .file(id)
          .ifPresent(file -> entries.add(new Entry(id, nameOf(file), TrashFolder.time(id))));
    }
    return entries;
  }

  private static String nameOf(Path file) {
    String stem = SeedIndex.stem(SeedIndex.fileName(file));
    return Soup.isSoup(stem) ? SeedIndex.fileName(file) : stem;
  }

  /**
   * Saves a seed, and keeps the one that it replaces, unless that is just the same.
   *
   * @param lastCheck runs just before the file is replaced, and may throw to stop that
   */
  public Receipt save(SeedIndex index, String name, String text, Runnable lastCheck)
      throws IOException {
    Change save =
        () ->
            seeds.saveIf(
                index,
                name,
                text,
                () -> {
                  lastCheck.run();
                  return true;
                });
    Optional<Path> old = index.find(name).map(SeedIndex.File::path);
    if (old.isEmpty() || holds(old.get(), text.getBytes(UTF_8))) {
      save.make();
      return Receipt.NOTHING;
    }
    Receipt receipt = copyInBefore(inSeedFolder(old.get()), save);
    folder.trim();
    return receipt;
  }

  private static boolean holds(Path file, byte[] bytes) throws IOException {
    return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
  }

  /** Deletes a seed. If it is a link, the file that it leads to stays. */
  public Receipt delete(SeedIndex.File seed) throws IOException {
    Receipt receipt = moveIn(inSeedFolder(seed.path()));
    folder.trim();
    return receipt;
  }

  /** Puts a seed back, in place of any that has its name. Empty if the id is not in the trash. */
  public Optional<Restored> restore(SeedIndex index, String id) throws IOException {
    Path kept = folder.file(id).orElse(null);
    if (kept == null) {
      return Optional.empty();
    }
    String fileName = SeedIndex.fileName(kept);
    Path target = seeds.path().resolve(fileName);
    Receipt displaced;
    if (index.entry(fileName) == null) {
      displaced = moveBack(kept, target, index.namesakes(fileName));
    } else {
      // Writing, unlike moving, keeps a link and the file's permissions.
      displaced = copyInBefore(target, () -> SafeFile.write(target, out -> Files.copy(kept, out)));
    }
    folder.remove(id);
    folder.trim();
    return Optional.of(new Restored(nameOf(kept), displaced));
  }

  /** If any step fails, the namesakes that have gone to the trash come back. */
  private Receipt moveBack(Path kept, Path target, List<SeedIndex.File> namesakes)
      throws IOException {
    Map<String, Path> moved = new LinkedHashMap<>();
    List<Path> tooLarge =
        namesakes.stream().map(SeedIndex.File::path).filter(Trash::isTooLarge).toList();
    String newest = null;
    try {
      for (SeedIndex.File namesake : namesakes) {
        if (!tooLarge.contains(namesake.path())) {
          newest = requireNonNull(moveIn(namesake.path()).id());
          moved.put(newest, namesake.path());
        }
      }
      seeds.requireRoomFor(SeedIndex.fileName(target));
      Files.move(kept, target);
    } catch (IOException e) {
      for (Map.Entry<String, Path> namesake : moved.entrySet()) {
        Files.move(folder.file(namesake.getKey()).orElseThrow(), namesake.getValue());
        folder.remove(namesake.getKey());
      }
      throw e;
    }
    for (Path file : tooLarge) {
      Files.delete(file);
    }
    SafeFile.syncFolder(seeds.path());
    return new Receipt(newest, !tooLarge.isEmpty());
  }

  /** A built-in seed has no file to change until the seed folder has been made. */
  private Path inSeedFolder(Path listed) throws IOException {
    seeds.create();
    return seeds.path().resolve(SeedIndex.fileName(listed));
  }

  /** Moving works even for a file that we may not read. */
  private Receipt moveIn(Path file) throws IOException {
    Receipt receipt;
    if (isTooLarge(file) || (Files.isSymbolicLink(file) && Files.isReadable(file))) {
      receipt = copyInBefore(file, () -> Files.delete(file));
    } else {
      String id = keep(file, target -> Files.move(file, target));
      SafeFile.syncFolder(folder.path().resolve(id));
      receipt = new Receipt(id, false);
    }
    SafeFile.syncFolder(seeds.path());
    return receipt;
  }

  private Receipt copyInBefore(Path file, Change change) throws IOException {
    if (isTooLarge(file)) {
      change.make();
      return Receipt.TOO_LARGE;
    }
    Stamp before = Stamp.of(file).content();
    String id = keep(file, target -> SafeFile.write(target, out -> Files.copy(file, out)));
    try {
      change.make();
    } catch (IOException | RuntimeException e) {
      // A save can fail after it has replaced the file, and then the copy is all that is left.
      if (Stamp.of(file).content().equals(before)) {
        folder.remove(id);
      }
      throw e;
    }
    return new Receipt(id, false);
  }

  private String keep(Path file, Transfer transfer) throws IOException {
    String id = null;
    try {
      id = folder.newEntry();
      transfer.to(folder.path().resolve(id).resolve(SeedIndex.fileName(file)));
      return id;
    } catch (IOException e) {
      if (id != null) {
        folder.remove(id);
      }
      throw new IOException(
          Text.quote(SeedIndex.fileName(file))
              + " can't be put in the trash ("
              + folder.path()
              + "), so nothing was changed: "
              + (e instanceof FileAlreadyExistsException
                  ? "a file has that folder's name; remove it"
                  : Text.reason(e)),
          e);
    }
  }

  private static boolean isTooLarge(Path file) {
    // The limit doesn't count a byte order mark, so only reading tells for a file just over it.
    return Stamp.of(file).size() > Text.MAX_BYTES && !canBeOpened(file);
  }

  /** False for a file that is too large to be a seed, or that we may not read. */
  public static boolean canBeOpened(Path file) {
    try {
      Text.read(file);
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }
}
