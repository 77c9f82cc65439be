package pongway.service.files;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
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

  /** For each listener, the names that matter to it in each watched folder. */
  private final Map<Runnable, Map<WatchKey, Set<String>>> listeners = new ConcurrentHashMap<>();

  private @Nullable WatchService service;
  private boolean closed;

  /**
   * Gives a listener these paths and no others: a file, or all that is in a folder. They need not
   * exist. Call it before each look at them. Returns false if the kernel refuses, so that they must
   * be polled.
   */
  synchronized boolean watch(Collection<Path> paths, Runnable listener) {
    if (closed) {
      return true;
    }
    Map<Path, Set<String>> wanted = new HashMap<>();
    paths.forEach(path -> trace(path.toAbsolutePath(), wanted, MAX_LINKS));
    Map<WatchKey, Set<String>> keys = new HashMap<>();
    boolean whole = true;
    for (Map.Entry<Path, Set<String>> folder : wanted.entrySet()) {
      try {
        WatchKey key =
            folder.getKey().register(service(), ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
        keys.computeIfAbsent(key, any -> new HashSet<>()).addAll(folder.getValue());
      } catch (IOException refused) {
        whole = false;
      }
    }
    requireNonNullElse(listeners.put(listener, keys), keys).keySet().stream()
        .filter(old -> listeners.values().stream().noneMatch(used -> used.containsKey(old)))
        .forEach(WatchKey::cancel);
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
        tell(key, happened);
      }
    } catch (InterruptedException | ClosedWatchServiceException stopped) {
      // The wall has stopped.
    }
  }

  private synchronized void tell(WatchKey folder, List<WatchEvent<?>> happened) {
    listeners.forEach(
        (listener, keys) -> {
          Set<String> names = keys.get(folder);
          if (names != null && concerns(names, happened)) {
            listener.run();
          }
        });
  }

  private static boolean concerns(Set<String> names, List<WatchEvent<?>> happened) {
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
