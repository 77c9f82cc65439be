package pongway.service.files;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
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
import pongway.seed.folder.SeedIndex.File;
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

  /** Saved just before the last listing, and so perhaps half written. */
  private Set<File> unsettled = Set.of();

  /** Saved, and the same in two listings. The newest is first. */
  private final Deque<File> saved = new ArrayDeque<>();

  /** Files to read now, so that the log hears of a bad one and a search needn't wait. */
  private final Deque<File> unchecked = new ArrayDeque<>();

  private final Set<String> faults = new LinkedHashSet<>();
  private SeedIndex known;
  private @Nullable Placement checkedFor;
  private Stamp extraStamp;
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
    extraStamp = extra == null ? Stamp.MISSING : Stamp.of(extra);
    listedAt = clock.getAsLong() - Stamp.SETTLE_NANOS;
  }

  /** Notes that something on the disk may have changed. Any thread may call it. */
  void touch() {
    touched = true;
  }

  /**
   * Does what is due, and returns the milliseconds until more is.
   *
   * @param watch starts to watch some paths, and returns whether that can be relied on
   */
  long round(Predicate<List<Path>> watch) {
    long start = clock.getAsLong();
    if (!store.current().seedFolder().equals(known.folder())) {
      touch();
    }
    if (touched && start - listedAt >= Stamp.SETTLE_NANOS) {
      listedAt = start;
      list(watch);
    }
    Placement placement = store.placement();
    if (!placement.equals(checkedFor)) {
      checkedFor = placement;
      unchecked.clear();
      known.files().stream().filter(file -> !unsettled.contains(file)).forEach(unchecked::add);
    }
    while (!saved.isEmpty() || !unchecked.isEmpty()) {
      if (clock.getAsLong() - start >= ROUND_NANOS) {
        return 0;
      } else if (!saved.isEmpty()) {
        showIfGood(saved.remove(), placement);
      } else {
        library.fault(unchecked.remove(), placement).ifPresent(fault -> faults.add(fault.error()));
      }
    }
    if (unsettled.isEmpty()) {
      logFaults();
    }
    return touched ? SETTLE_MS / 3 : Chore.UNTIL_WOKEN;
  }

  private void list(Predicate<List<Path>> watch) {
    touched = false;
    List<Path> links = known.links();
    List<Path> paths = new ArrayList<>(links);
    paths.add(store.current().seedFolder().path());
    Optional.ofNullable(extra).ifPresent(paths::add);
    boolean watched = watch.test(paths);

    SeedIndex index = library.refresh();
    Set<File> justSaved = new HashSet<>(index.savedSince(known, unsettled));
    List<File> settled = new ArrayList<>(unsettled);
    settled.removeIf(file -> !index.holds(file) && !file.path().equals(extra));
    if (!index.equals(known)) {
      unchecked.removeIf(file -> !index.holds(file));
      index.files().stream()
          .filter(file -> !known.holds(file) && !justSaved.contains(file))
          .forEach(unchecked::add);
      known = index;
      onListed.run();
    }
    if (extra != null && !Stamp.of(extra).content().equals(extraStamp.content())) {
      extraStamp = Stamp.of(extra);
      settled.removeIf(file -> Places.same(file.path(), extra));
      justSaved.removeIf(file -> Places.same(file.path(), extra));
      justSaved.add(index.at(extra));
    }
    settled.sort(Comparator.comparing(file -> file.stamp().modified()));
    settled.forEach(saved::addFirst);
    unchecked.addAll(settled);
    unsettled = justSaved;
    // A new link's target is not watched until the next listing.
    if (!watched || !unsettled.isEmpty() || !index.links().equals(links)) {
      touch();
    }
  }

  /** Of several saved at once, the newest that is good is shown. A kept one is on show already. */
  private void showIfGood(File file, Placement placement) {
    try {
      if (library.fault(file, placement).isEmpty() && !library.changes().wasJustKept(file)) {
        onSaved.accept(file.name(), Readers.read(file.path()));
        saved.clear();
      }
    } catch (BadInputException changedAgain) {
      // A later round will show it.
    }
  }

  private void logFaults() {
    if (faults.size() > NAMED_FAULTS) {
      LOG.warn(
          "Skipping {} seeds, which pongway doctor lists. The first is {}",
          faults.size(),
          faults.iterator().next());
    } else {
      faults.forEach(fault -> LOG.warn("Skipping a seed: {}", fault));
    }
    faults.clear();
  }
}
