package pongway.seed.folder;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.io.SafeFile;
import pongway.io.Stamp;
import pongway.io.Text;

/**
 * How the trash is stored. Each entry is a folder that holds one seed under its own file name, such
 * as {@code .trash/7-1766741629000-5f3a9c1e/glider.txt}. The folder's name is the entry's id: a
 * serial number, which gives the order whatever the clock does, then the time in milliseconds, and
 * then a random number, so that no id comes twice.
 */
final class TrashFolder {
  private static final Logger LOG = LoggerFactory.getLogger(TrashFolder.class);
  private static final Pattern ID = Pattern.compile("\\d{1,15}-\\d{1,15}-[0-9a-f]{1,8}");
  private static final int MAX_ENTRIES = 1000;
  static final long MAX_BYTES = 10 << 20;

  private final Path path;
  private final InstantSource clock;

  TrashFolder(Path seedFolder, InstantSource clock) {
    path = seedFolder.resolve(".trash");
    this.clock = clock;
  }

  Path path() {
    return path;
  }

  /** Every id, newest first. After a power cut, one may have no file. */
  private List<String> ids() throws IOException {
    return children(path).stream()
        .map(SeedIndex::fileName)
        .filter(ID.asMatchPredicate())
        .sorted(Comparator.comparingLong(TrashFolder::serial).reversed())
        .toList();
  }

  private static long serial(String id) {
    return Long.parseLong(id.substring(0, id.indexOf('-')));
  }

  static Instant time(String id) {
    return Instant.ofEpochMilli(
        Long.parseLong(id.substring(id.indexOf('-') + 1, id.lastIndexOf('-'))));
  }

  /** Each kept file by its id, newest first. */
  Map<String, Path> files() throws IOException {
    Map<String, Path> files = new LinkedHashMap<>();
    for (String id : ids()) {
      // A hidden file is a copy that a power cut left unfinished.
      children(path.resolve(id)).stream()
          .filter(file -> !SeedIndex.fileName(file).startsWith("."))
          .forEach(file -> files.put(id, file));
    }
    return files;
  }

  /** Where a kept file was in the seed folder. */
  Path placeOf(Path kept) {
    return path.resolveSibling(kept.getFileName());
  }

  /** Makes an empty entry, and returns its id. */
  String newEntry() throws IOException {
    long serial = ids().stream().findFirst().map(TrashFolder::serial).orElse(0L) + 1;
    String id =
        serial
            + "-"
            + Math.max(0, clock.millis())
            + "-"
            + Integer.toHexString(new Random().nextInt());
    Files.createDirectories(path.resolve(id));
    SafeFile.syncFolder(path);
    SafeFile.syncFolder(path.resolve(".."));
    return id;
  }

  /** Deletes an entry. Nothing is lost if that fails, so a failure is only logged. */
  void remove(String id) {
    try {
      for (Path file : children(path.resolve(id))) {
        Files.delete(file);
      }
      Files.deleteIfExists(path.resolve(id));
    } catch (IOException e) {
      LOG.warn("Can't remove {} from the trash: {}", path.resolve(id), Text.reason(e));
    }
  }

  /** What an entry is, from the last to go to the first. */
  private enum Kind {
    JUST_ADDED,
    NEWEST_OF_DELETED_SEED,
    OLDER_OF_DELETED_SEED,
    OLDER_OF_EXISTING_SEED
  }

  /** Keeps what fits the limits, by kind and then newest first, and deletes the rest. */
  void trim(List<String> justAdded) throws IOException {
    Map<String, Path> files = files();
    Map<Kind, List<String>> byKind = new EnumMap<>(Kind.class);
    Set<Path> seen = new HashSet<>();
    files.forEach(
        (id, file) -> {
          Path place = placeOf(file);
          Kind kind = seen.add(place) ? Kind.NEWEST_OF_DELETED_SEED : Kind.OLDER_OF_DELETED_SEED;
          if (justAdded.contains(id)) {
            kind = Kind.JUST_ADDED;
          } else if (Files.isRegularFile(place)) {
            kind = Kind.OLDER_OF_EXISTING_SEED;
          }
          byKind.computeIfAbsent(kind, any -> new ArrayList<>()).add(id);
        });
    Set<String> kept = new HashSet<>(justAdded);
    long room = MAX_BYTES;
    for (String id : byKind.values().stream().flatMap(List::stream).toList()) {
      long size = Stamp.ofEntry(requireNonNull(files.get(id))).size();
      if (kept.size() < MAX_ENTRIES && size <= room) {
        kept.add(id);
        room -= size;
      }
    }
    ids().stream().filter(id -> !kept.contains(id)).forEach(this::remove);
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
