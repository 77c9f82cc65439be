package pongway.service;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Stamp;
import pongway.seed.SeedFolder;

/**
 * Notices seeds being saved. It compares stamps instead of asking for events, which holds for
 * editors that save by rename, for links, and for a folder that is itself replaced.
 */
final class SeedWatcher {
  /** A scan may take about this share of the time, so that a huge folder is scanned less often. */
  private static final long NANOS_PER_FILE = 1_000_000;

  private final @Nullable Path extra;
  private final Map<Path, Long> changedAt = new HashMap<>();
  private SeedFolder folder;
  private Map<Path, Stamp> known;
  private long scannedAt;

  /** Watches the folder, and one more file that may lie outside it. */
  SeedWatcher(SeedFolder folder, @Nullable Path extra, long now) {
    this.folder = folder;
    this.extra = extra;
    known = scan();
    scannedAt = now;
  }

  /** The files that have been saved and have since settled, the newest first. */
  List<Path> poll(SeedFolder current, long now) {
    if (!current.equals(folder)) {
      folder = current;
      known = scan();
      changedAt.clear();
    }
    if (now - scannedAt < known.size() * NANOS_PER_FILE) {
      return List.of();
    }
    scannedAt = now;
    Map<Path, Stamp> seen = scan();
    List<Path> settled = new ArrayList<>();
    changedAt.keySet().retainAll(seen.keySet());
    seen.forEach(
        (file, stamp) -> {
          if (!stamp.equals(known.get(file))) {
            changedAt.put(file, now);
          } else if (now - changedAt.getOrDefault(file, now) >= Stamp.SETTLE_NANOS) {
            changedAt.remove(file);
            settled.add(file);
          }
        });
    known = seen;
    settled.sort(
        Comparator.comparing((Path file) -> requireNonNull(seen.get(file)).modified()).reversed());
    return settled;
  }

  private Map<Path, Stamp> scan() {
    Map<Path, Stamp> stamps = new HashMap<>();
    try {
      for (Path file : folder.exists() ? folder.files() : List.<Path>of()) {
        stamps.put(file.toAbsolutePath().normalize(), Stamp.of(file));
      }
    } catch (BadInputException unreadable) {
      // The playlist reports that.
    }
    if (extra != null && Files.isRegularFile(extra)) {
      stamps.put(extra.toAbsolutePath().normalize(), Stamp.of(extra));
    }
    return stamps;
  }
}
