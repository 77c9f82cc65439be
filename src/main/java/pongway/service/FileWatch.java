package pongway.service;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Collection;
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

  private final Runnable onChange;
  private @Nullable WatchService service;
  private boolean closed;
  private volatile Map<WatchKey, Set<String>> names = Map.of();

  FileWatch(Runnable onChange) {
    this.onChange = onChange;
  }

  /**
   * Watches these paths and no others: a file, or all that is in a folder. They need not exist.
   * Call it before each look at them. Returns false if the kernel refuses, and they must be polled.
   */
  synchronized boolean watch(Collection<Path> paths) {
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
            folder
                .getKey()
                .register(
                    service(),
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_DELETE,
                    StandardWatchEventKinds.ENTRY_MODIFY);
        keys.computeIfAbsent(key, any -> new HashSet<>()).addAll(folder.getValue());
      } catch (IOException refused) {
        whole = false;
      }
    }
    names.keySet().stream().filter(key -> !keys.containsKey(key)).forEach(WatchKey::cancel);
    names = keys;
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
        Set<String> watched = names.get(key);
        List<WatchEvent<?>> happened = key.pollEvents();
        key.reset();
        // An event with no name is an overflow.
        if (watched == null
            || watched.contains(ANY)
            || happened.stream()
                .anyMatch(
                    event ->
                        event.context() == null || watched.contains(event.context().toString()))) {
          onChange.run();
        }
      }
    } catch (InterruptedException | ClosedWatchServiceException stopped) {
      // The wall has stopped.
    }
  }

  synchronized void close() {
    closed = true;
    IOUtils.closeQuietly(service);
  }
}
