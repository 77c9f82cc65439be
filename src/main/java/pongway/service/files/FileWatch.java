package pongway.service.files;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import pongway.io.Threads;

/**
 * Says when some files may have changed. It watches every folder on the way to each, through any
 * links, so that a save by rename, a link's target and a replaced folder are all seen.
 */
final class FileWatch {
  private static final int MAX_LINKS = 20;

  /** Stands for every name in a folder. */
  private static final String ANY = "";

  private final Runnable listener;

  /** The names that matter in each watched folder. */
  private final Map<WatchKey, Set<String>> watched = new HashMap<>();

  private @Nullable WatchService service;
  private boolean closed;

  FileWatch(Runnable listener) {
    this.listener = listener;
  }

  /**
   * Watches these paths and no others: a file, or all that is in a folder. They need not exist.
   * Call it before each look at them. Returns false if the kernel refuses, so that they must be
   * polled.
   */
  synchronized boolean watch(List<Path> paths) {
    if (closed) {
      return true;
    }
    Map<Path, Set<String>> wanted = new HashMap<>();
    paths.forEach(path -> trace(path.toAbsolutePath(), wanted, MAX_LINKS));
    List<WatchKey> before = List.copyOf(watched.keySet());
    watched.clear();
    boolean whole = true;
    for (Path folder : wanted.keySet()) {
      try {
        WatchKey key = folder.register(service(), ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
        watched.computeIfAbsent(key, any -> new HashSet<>()).addAll(wanted.get(folder));
      } catch (IOException refused) {
        whole = false;
      }
    }
    before.stream().filter(key -> !watched.containsKey(key)).forEach(WatchKey::cancel);
    return whole;
  }

  private static void trace(Path path, Map<Path, Set<String>> wanted, int links) {
    Path folder = requireNonNull(path.getRoot());
    for (Path name : path) {
      wanted.computeIfAbsent(folder, any -> new HashSet<>()).add(name.toString());
      Path next = folder.resolve(name);
      if (links > 0 && Files.isSymbolicLink(next)) {
        try {
          trace(folder.resolve(Files.readSymbolicLink(next)), wanted, links - 1);
        } catch (IOException gone) {
          // Its folder is watched, so its going is seen.
        }
      }
      if (!Files.isDirectory(next)) {
        return;
      }
      folder = next;
    }
    wanted.computeIfAbsent(folder, any -> new HashSet<>()).add(ANY);
  }

  private WatchService service() throws IOException {
    if (service == null) {
      WatchService opened = FileSystems.getDefault().newWatchService();
      Threads.start("files", () -> listen(opened));
      service = opened;
    }
    return service;
  }

  private void listen(WatchService events) {
    try {
      while (true) {
        WatchKey key = events.take();
        List<WatchEvent<?>> happened = key.pollEvents();
        key.reset();
        if (matters(key, happened)) {
          listener.run();
        }
      }
    } catch (InterruptedException | ClosedWatchServiceException stopped) {
      // The wall has stopped.
    }
  }

  private synchronized boolean matters(WatchKey folder, List<WatchEvent<?>> happened) {
    Set<String> names = watched.getOrDefault(folder, Set.of());
    // With no event at all, the folder has gone. An event with no name is an overflow.
    if (names.contains(ANY) || happened.isEmpty()) {
      return true;
    }
    return happened.stream()
        .map(WatchEvent::context)
        .anyMatch(name -> name == null || names.contains(name.toString()));
  }

  synchronized void close() {
    closed = true;
    IOUtils.closeQuietly(service);
  }
}
