package pongway.seed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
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
  private static final int MAX_ENTRIES = 100;
  private static final long MAX_BYTES = 10 << 20;

  private final Path path;
  private final InstantSource clock;

  TrashFolder(Path path, InstantSource clock) {
    this.path = path;
    this.clock = clock;
  }

  Path path() {
    return path;
  }

  /** Every id, newest first. After a power cut, one may have no file. */
  List<String> ids() throws IOException {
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

  /** The file that is kept under an id. Text that is not an id never becomes a path. */
  Optional<Path> file(String id) throws IOException {
    if (!ID.matcher(id).matches()) {
      return Optional.empty();
    }
    // A hidden file is a copy that a power cut left unfinished.
    return children(path.resolve(id)).stream()
        .filter(file -> !SeedIndex.fileName(file).startsWith("."))
        .findFirst();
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

  /** Deletes the oldest entries that are over the limits, and any that have no file. */
  void trim() throws IOException {
    int count = 0;
    long bytes = 0;
    for (String id : ids()) {
      Optional<Path> file = file(id);
      if (file.isPresent()) {
        count++;
        bytes += Stamp.ofEntry(file.get()).size();
      }
      if (file.isEmpty() || count > MAX_ENTRIES || bytes > MAX_BYTES) {
        remove(id);
      }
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
