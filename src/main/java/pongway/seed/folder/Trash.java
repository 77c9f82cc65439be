package pongway.seed.folder;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.io.SafeFile;
import pongway.io.Stamp;
import pongway.io.Text;

/**
 * Replaces, deletes and restores seeds, and keeps whatever would be lost. A change is refused if
 * the old seed can't be kept. {@link SeedChanges} makes one change at a time.
 *
 * <p>Each entry is a folder that holds one seed under its own file name, such as {@code
 * .trash/7-1766741629000-5f3a9c1e/glider.txt}. The folder's name is the entry's id: a serial
 * number, which gives the order whatever the clock does, then the time in milliseconds, and then a
 * random number, so that no id comes twice.
 */
public final class Trash {
  private static final Logger LOG = LoggerFactory.getLogger(Trash.class);
  private static final Pattern ID = Pattern.compile("\\d{1,15}-\\d{1,15}-[0-9a-f]{1,8}");
  private static final int MAX_ENTRIES = 1000;
  private static final long MAX_BYTES = 10 << 20;

  /** A seed's file in the trash. */
  public record Entry(String id, Path file) {
    public String name() {
      return SeedIndex.soleName(SeedIndex.fileName(file));
    }

    /** When it went in. */
    public Instant time() {
      return Instant.ofEpochMilli(numberIn(id, 1));
    }
  }

  /**
   * A seed that is back.
   *
   * @param displaced the id in the trash of the seed that had its name
   */
  public record Restored(String name, Optional<String> displaced) {}

  /** What an entry is, from the last to go to the first. */
  private enum Kind {
    JUST_ADDED,
    NEWEST_OF_DELETED_SEED,
    OLDER_OF_DELETED_SEED,
    OLDER_OF_EXISTING_SEED
  }

  private final SeedFolder seeds;
  private final Path folder;
  private final InstantSource clock;

  Trash(SeedFolder seeds, InstantSource clock) {
    this.seeds = seeds;
    this.clock = clock;
    folder = seeds.path().resolve(".trash");
  }

  /** Newest first. */
  List<Entry> entries() throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (String id : ids()) {
      // A hidden file is a copy that a power cut left unfinished.
      children(folder.resolve(id)).stream()
          .filter(file -> !SeedIndex.fileName(file).startsWith("."))
          .findFirst()
          .ifPresent(file -> entries.add(new Entry(id, file)));
    }
    return entries;
  }

  Entry entry(String id) throws IOException {
    Entry entry = entries().stream().filter(each -> each.id().equals(id)).findFirst().orElse(null);
    if (entry == null) {
      throw new RefusedException(
          RefusedException.Reason.MISSING,
          Text.quote(id) + " is not in the trash; it may have been put back already");
    }
    return entry;
  }

  /** Every id, newest first. After a power cut, one may have no file. */
  private List<String> ids() throws IOException {
    return children(folder).stream()
        .map(SeedIndex::fileName)
        .filter(ID.asMatchPredicate())
        .sorted(Comparator.comparingLong(id -> -numberIn(id, 0)))
        .toList();
  }

  private static long numberIn(String id, int place) {
    return Long.parseLong(id.split("-", -1)[place]);
  }

  /** Returns the id of the seed that the change replaces. */
  String replace(Path file, IORunnable change) throws IOException {
    String id = copyInBefore(file, change);
    trim(List.of(id));
    return id;
  }

  /** Deletes a seed, and returns its id. If it is a link, the file that it leads to stays. */
  String delete(Path file) throws IOException {
    String id = moveIn(file);
    trim(List.of(id));
    return id;
  }

  /** Puts a seed back, in place of any that has its name. */
  Restored restore(SeedIndex index, String id) throws IOException {
    Entry entry = entry(id);
    Path kept = entry.file();
    Path target = folder.resolveSibling(kept.getFileName());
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
    remove(id);
    trim(displaced);
    return new Restored(entry.name(), displaced.stream().findFirst());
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
    SafeFile.syncFolder(folder.resolve(id));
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
        remove(id);
      }
      throw e;
    }
    return id;
  }

  /** A failure may leave an empty entry, which is never listed and goes at the next trim. */
  private String keep(Path file, IOConsumer<Path> transfer) throws IOException {
    requireFits(file);
    try {
      long serial = ids().stream().findFirst().map(id -> numberIn(id, 0)).orElse(0L) + 1;
      String id =
          serial + "-" + Math.max(0, clock.millis()) + "-%x".formatted(new Random().nextInt());
      Files.createDirectories(folder.resolve(id));
      SafeFile.syncFolder(folder);
      SafeFile.syncFolder(seeds.path());
      transfer.accept(folder.resolve(id).resolve(file.getFileName()));
      return id;
    } catch (FileAlreadyExistsException e) {
      throw refusal(file, "a file has that folder's name; remove it");
    } catch (IOException e) {
      throw refusal(file, Text.reason(e));
    }
  }

  private void requireFits(Path file) throws IOException {
    if (Stamp.of(file).size() > MAX_BYTES) {
      throw refusal(
          file,
          "it is over the trash's 10 MB; move it out of " + seeds.path() + " or delete it by hand");
    }
  }

  private IOException refusal(Path file, String why) {
    return new IOException(
        "%s can't be put in the trash (%s), so nothing was changed: %s"
            .formatted(Text.quote(SeedIndex.fileName(file)), folder, why));
  }

  /** Keeps what fits the limits, by kind and then newest first, and deletes the rest. */
  private void trim(List<String> justAdded) throws IOException {
    Map<Kind, List<Entry>> byKind = new EnumMap<>(Kind.class);
    Set<Path> seen = new HashSet<>();
    for (Entry entry : entries()) {
      Path place = folder.resolveSibling(entry.file().getFileName());
      Kind kind = seen.add(place) ? Kind.NEWEST_OF_DELETED_SEED : Kind.OLDER_OF_DELETED_SEED;
      if (justAdded.contains(entry.id())) {
        kind = Kind.JUST_ADDED;
      } else if (Files.isRegularFile(place)) {
        kind = Kind.OLDER_OF_EXISTING_SEED;
      }
      byKind.computeIfAbsent(kind, any -> new ArrayList<>()).add(entry);
    }
    Set<String> kept = new HashSet<>(justAdded);
    long room = MAX_BYTES;
    for (Entry entry : byKind.values().stream().flatMap(List::stream).toList()) {
      long size = Stamp.ofEntry(entry.file()).size();
      if (kept.size() < MAX_ENTRIES && size <= room) {
        kept.add(entry.id());
        room -= size;
      }
    }
    ids().stream().filter(id -> !kept.contains(id)).forEach(this::remove);
  }

  /** Deletes an entry. Nothing is lost if that fails, so a failure is only logged. */
  private void remove(String id) {
    try {
      deleteFolder(folder.resolve(id));
    } catch (IOException e) {
      LOG.warn("Can't remove {} from the trash: {}", folder.resolve(id), Text.reason(e));
    }
  }

  /** Deletes a folder of files, if it exists. A link is not followed. */
  static void deleteFolder(Path folder) throws IOException {
    if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      IOConsumer.forEach(children(folder), Files::delete);
      Files.delete(folder);
    }
  }

  private static List<Path> children(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    }
  }
}
