package pongway.service.files;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.ConfigStore;
import pongway.io.BadInputException;
import pongway.io.Chore;
import pongway.io.Places;
import pongway.io.Stamp;
import pongway.seed.Drawing;
import pongway.seed.Placement;
import pongway.seed.folder.SeedIndex;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.format.Readers;

/**
 * Keeps the library in step with the folder. It passes on a seed that has been saved, and tells the
 * log of those that can't be played. It works in short rounds, however many files there are.
 */
public final class SeedWatcher {
  private static final Logger LOG = LoggerFactory.getLogger(SeedWatcher.class);
  private static final long ROUND_NANOS = 100_000_000;
  private static final long SETTLE_MS = Stamp.SETTLE_NANOS / 1_000_000;

  /** More faults than this at a time are summed up. */
  private static final int NAMED_FAULTS = 3;

  private final ConfigStore store;
  private final SeedLibrary library;
  private final @Nullable Path extra;
  private final Runnable onListed;
  private final BiConsumer<String, Drawing> onSaved;
  private final LongSupplier clock;
  private final Map<SeedIndex.File, Long> changedAt = new HashMap<>();
  private final Deque<SeedIndex.File> saved = new ArrayDeque<>();
  private final Set<SeedIndex.File> unchecked = new LinkedHashSet<>();
  private final List<String> faults = new ArrayList<>();
  private SeedIndex known;
  private Placement placement;

  /** Files to read again after a change to the board, so that a search needn't wait for that. */
  private Iterator<SeedIndex.File> outdated = Collections.emptyIterator();

  private Stamp extraStamp = Stamp.MISSING;
  private long listedAt;
  private volatile boolean touched = true;

  /**
   * Watches the folder, and {@code extra}: the file given with --seed, which may lie outside it.
   */
  public SeedWatcher(
      ConfigStore store,
      SeedLibrary library,
      @Nullable Path extra,
      Runnable onListed,
      BiConsumer<String, Drawing> onSaved,
      LongSupplier clock) {
    this.store = store;
    this.library = library;
    this.extra = extra;
    this.onListed = onListed;
    this.onSaved = onSaved;
    this.clock = clock;
    known = library.index();
    placement = store.placement();
    unchecked.addAll(known.files());
    if (extra != null) {
      extraStamp = Stamp.of(extra);
    }
    listedAt = clock.getAsLong() - Stamp.SETTLE_NANOS;
  }

  /** Notes that something on the disk may have changed. Any thread may call it. */
  void touch() {
    touched = true;
  }

  /** The paths whose changes matter. */
  List<Path> paths() {
    List<Path> paths = new ArrayList<>(List.of(store.current().seedFolder().path()));
    paths.addAll(known.links());
    if (extra != null) {
      paths.add(extra);
    }
    return paths;
  }

  /**
   * Does what is due, and returns the milliseconds until more is.
   *
   * @param watch renews the watch on {@link #paths}, and returns whether that can be relied on
   */
  long round(BooleanSupplier watch) {
    long start = clock.getAsLong();
    if (!store.current().seedFolder().equals(known.folder())) {
      touch();
    }
    if ((touched || !changedAt.isEmpty()) && start - listedAt >= Stamp.SETTLE_NANOS) {
      touched = false;
      listedAt = start;
      if (!watch.getAsBoolean()) {
        touch();
      }
      list(start);
    }
    if (!placement.equals(store.placement())) {
      placement = store.placement();
      outdated = known.files().iterator();
    }
    while (clock.getAsLong() - start < ROUND_NANOS) {
      if (!saved.isEmpty()) {
        showIfGood(saved.remove());
      } else if (!unchecked.isEmpty()) {
        check(unchecked.iterator().next());
      } else if (outdated.hasNext()) {
        SeedIndex.File file = outdated.next();
        if (known.holds(file)) {
          check(file);
        }
      } else {
        if (changedAt.isEmpty()) {
          logFaults();
        }
        return touched || !changedAt.isEmpty() ? SETTLE_MS / 3 : Chore.UNTIL_WOKEN;
      }
    }
    return 0;
  }

  private void list(long now) {
    SeedIndex index = library.refresh();
    if (!index.equals(known)) {
      index.savedSince(known, changedAt.keySet()).forEach(file -> changedAt.put(file, now));
      changedAt.keySet().removeIf(file -> !index.holds(file) && !file.path().equals(extra));
      unchecked.removeIf(file -> !index.holds(file));
      index.files().stream()
          .filter(file -> !known.holds(file) && !changedAt.containsKey(file))
          .forEach(unchecked::add);
      if (!index.links().equals(known.links())) {
        touch(); // The next round must watch the new links' targets.
      }
      known = index;
      onListed.run();
    }
    if (extra != null && !Stamp.of(extra).content().equals(extraStamp.content())) {
      extraStamp = Stamp.of(extra);
      changedAt.keySet().removeIf(file -> Places.same(file.path(), extra));
      changedAt.put(index.at(extra), now);
    }
    List<SeedIndex.File> settled =
        changedAt.keySet().stream()
            .filter(file -> now - changedAt.getOrDefault(file, now) >= Stamp.SETTLE_NANOS)
            .sorted(Comparator.comparing(file -> file.stamp().modified()))
            .toList();
    settled.forEach(changedAt::remove);
    settled.forEach(saved::addFirst);
    unchecked.addAll(settled);
  }

  /** Of several saved at once, the newest that is good is shown. */
  private void showIfGood(SeedIndex.File file) {
    if (check(file)) {
      try {
        onSaved.accept(file.name(), Readers.read(file.path()));
        saved.clear();
      } catch (BadInputException changedAgain) {
        // The file has changed again, so a later round will show it.
      }
    }
  }

  private boolean check(SeedIndex.File file) {
    Optional<String> fault = library.fault(file, store.placement());
    if (unchecked.remove(file)) {
      fault.ifPresent(faults::add);
    }
    return fault.isEmpty();
  }

  private void logFaults() {
    if (faults.size() > NAMED_FAULTS) {
      LOG.warn(
          "Skipping {} seeds, which pongway doctor lists. The first is {}",
          faults.size(),
          faults.get(0));
    } else {
      faults.forEach(fault -> LOG.warn("Skipping a seed: {}", fault));
    }
    faults.clear();
  }
}
