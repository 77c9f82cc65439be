package pongway.config;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Outage;
import pongway.io.Sleeper;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.pi.FolderLock;
import pongway.seed.Placement;

/**
 * The settings of a running show: the file's, under the command line's, under changes made since.
 * It follows the file, and writes changes back to it. Any thread may use it, and only {@link
 * #poll}, {@link #reload}, {@link #save} and {@link #close} ever wait for the disk.
 */
public final class ConfigStore {
  /** A slider sends dozens of changes, and the SD card should see one write. */
  private static final long QUIET_NANOS = 2_000_000_000L;

  private static final long LONGEST_RETRY_NANOS = 60_000_000_000L;

  private final ConfigFile file;
  private final @Nullable LastGood lastGood;
  private final LongSupplier clock;
  private final Outage reading = new Outage("The config is good again");
  private final Outage writing = new Outage("The settings are saved");
  private volatile Runnable listener = () -> {};
  private volatile Config current;

  /** The config, and the pixel map that it named when it was last read. */
  private volatile List<Path> files;

  /** Held for all work on the file, and guards the three fields below. */
  private final Object disk = new Object();

  private List<Stamp> stamps;
  private long stampedAt;
  private boolean stale;

  /** Held for a moment at a time, and guards the fields below. */
  private final Changes changes;

  private String text = "";
  private Config inFile;
  private long saveAt;
  private long retryNanos = QUIET_NANOS;
  private boolean closed;

  /**
   * Reads the file. A bad one throws BadInputException, unless there is somewhere for a last good
   * copy: a service has nobody to tell, and must start regardless.
   */
  public ConfigStore(
      ConfigFile file, Map<Key, Object> flags, @Nullable LastGood lastGood, LongSupplier clock) {
    this.file = file;
    this.lastGood = lastGood;
    this.clock = clock;
    changes = new Changes(flags);
    files = List.of(file.path());
    stamps = stamps();
    try {
      text = lastGood == null ? file.text() : readAgain();
      inFile = parse(text, flags);
    } catch (BadInputException e) {
      if (lastGood == null) {
        throw e;
      }
      Optional<Config> copy = lastGood.read(file);
      inFile = copy.orElseGet(() -> Salvage.of(file));
      reading.report(
          e.sentence()
              + " "
              + (copy.isPresent() ? "Running on the last good config" : Salvage.describe(inFile)));
    }
    current = changes.over(inFile);
  }

  /** A file that has gone, or lost all it had, is an accident and no wish for the defaults. */
  private String readAgain() {
    String now = file.regularText();
    if (now.isBlank() && (lastGood != null || !text.isBlank())) {
      throw new BadInputException(
          file.path()
              + (Files.exists(file.path())
                  ? ": the file is empty; for the defaults, leave a # comment in it"
                  : ": the file is missing; put it back"));
    }
    return now;
  }

  private Config parse(String whole, Map<Key, Object> flags) {
    Document document = new Document(file.path(), whole);
    Config own = document.read();
    files = Stream.concat(Stream.of(file.path()), own.mapFile().stream()).toList();
    stamps =
        Stream.concat(stamps.stream().limit(1), own.mapFile().map(Stamp::of).stream()).toList();
    Optional<String> map = own.mapFile().map(Text::readOrdinary);
    Config config = own.withMapOf(own.with(flags).withMap(named -> map.orElseThrow()));
    document.check(config, flags, Conflict::onTheWall);
    if (lastGood != null) {
      map.ifPresent(lastGood::keepMap);
      lastGood.keep(whole);
    }
    return config;
  }

  private List<Stamp> stamps() {
    return files.stream().map(Stamp::of).toList();
  }

  /** The files whose changes {@link #poll} looks for. */
  public List<Path> files() {
    return files;
  }

  public Config current() {
    return current;
  }

  /** The listener runs on whichever thread changed the settings, or found a problem with them. */
  public void onChange(Runnable listener) {
    this.listener = listener;
  }

  /** Whether the command line's rule is in force, which outranks a seed's own. */
  public boolean overridesRule() {
    return flags().containsKey(Key.BOARD_RULE);
  }

  /** How seeds are put on the board now. */
  public Placement placement() {
    synchronized (changes) {
      return current.placement(changes.flags().keySet());
    }
  }

  private Map<Key, Object> flags() {
    synchronized (changes) {
      return changes.flags();
    }
  }

  private Map<Key, @Nullable Object> unsaved() {
    synchronized (changes) {
      return changes.unsaved();
    }
  }

  /**
   * Applies changes now, all or none, and saves them soon. Throws BadInputException, also for a
   * value that the file could not hold.
   */
  public void change(Map<Key, ? extends @Nullable Object> asked) {
    Map<Key, @Nullable Object> values = current.showing(asked);
    Map<Key, @Nullable Object> edits = unsaved();
    values.forEach((key, value) -> edits.put(key, value == null ? null : key.check(value)));
    String base;
    synchronized (changes) {
      base = text;
    }
    Document.requireRoom(file.path(), base, edits, values.keySet());
    apply(values, true);
  }

  /** Applies a change for this run only. Throws BadInputException. */
  public void tryOut(Key key, Object value) {
    apply(Map.of(key, value), false);
  }

  private void apply(Map<Key, ? extends @Nullable Object> values, boolean save) {
    synchronized (changes) {
      if (closed) {
        throw new BadInputException("the wall is stopping; try again when it is back");
      }
      Config changed = current.with(values);
      Map<Key, @Nullable Object> edits = changes.unsaved();
      if (save) {
        edits.putAll(values);
      }
      Optional<String> conflict =
          Conflict.onTheBoard(changed)
              .map(Conflict::message)
              .or(
                  () ->
                      Changes.spoil(inFile, edits)
                          .map(each -> "with the config file's own settings, " + each.message()));
      if (conflict.isPresent()) {
        throw new BadInputException(conflict.get());
      }
      values.keySet().forEach(key -> changes.put(key, changed.written(key), save));
      saveAt = clock.getAsLong() + QUIET_NANOS;
      retryNanos = QUIET_NANOS;
      current = changed;
    }
    listener.run();
  }

  /**
   * Takes up a file that has settled, and saves changes that have. Call it when either may have
   * changed, and again after {@link #millisUntilPoll}.
   */
  public void poll() {
    synchronized (disk) {
      long now = clock.getAsLong();
      List<Stamp> seen = stamps();
      if (!seen.equals(stamps)) {
        stamps = seen;
        stampedAt = now;
        stale = true;
      } else if (stale && now - stampedAt >= Stamp.SETTLE_NANOS) {
        reload();
        if (!isSaved()) {
          save();
        }
      }
      if (!stale && nanosUntilSave() <= 0) {
        save();
      }
    }
  }

  private long nanosUntilSave() {
    synchronized (changes) {
      return saveAt - clock.getAsLong();
    }
  }

  /**
   * The milliseconds until {@link #poll} has work, or {@link Sleeper#UNTIL_WOKEN}. A save that
   * keeps failing is tried again after 2 s, 4 s and so on up to a minute, and at once when the file
   * changes.
   */
  @API(status = INTERNAL)
  public long millisUntilPoll() {
    synchronized (disk) {
      if (!isPending()) {
        return Sleeper.UNTIL_WOKEN;
      }
      long nanos = stale ? stampedAt + Stamp.SETTLE_NANOS - clock.getAsLong() : nanosUntilSave();
      return Math.max(0, (nanos + 999_999) / 1_000_000);
    }
  }

  /** Whether {@link #poll} has work that only waits for time to pass. */
  public boolean isPending() {
    synchronized (disk) {
      return stale || !unsaved().isEmpty();
    }
  }

  /** Reads the file now. A bad one is logged, and changes nothing. */
  public void reload() {
    synchronized (disk) {
      stale = false;
      stamps = stamps();
      try {
        String freshText = readAgain();
        Config fresh = parse(freshText, flags());
        synchronized (changes) {
          changes.yieldTo(fresh, inFile);
          text = freshText;
          inFile = fresh;
          current = changes.over(fresh);
        }
        reading.clear();
      } catch (BadInputException e) {
        reading.report(
            e.sentence()
                + " "
                + (current.hasPower()
                    ? "The show carries on as it was"
                    : Salvage.describe(current)));
      }
    }
    listener.run();
  }

  /** Writes any unsaved changes now. If it can't, they stay in force and are tried again. */
  public void save() {
    synchronized (disk) {
      if (unsaved().isEmpty()) {
        return;
      }
      synchronized (changes) {
        saveAt = clock.getAsLong() + retryNanos;
        retryNanos = Math.min(2 * retryNanos, LONGEST_RETRY_NANOS);
      }
      try (FolderLock turn = new FolderLock(file.path())) {
        for (int tries = 0; tries < ConfigFile.TRIES && !write(); tries++) {
          stale = true;
        }
        writing.clear();
      } catch (IOException | BadInputException e) {
        writing.report(
            "The settings apply, but can't be saved in " + file.path() + ": " + Text.reason(e));
      }
    }
    listener.run();
  }

  /** Returns false if an editor saved first. */
  private boolean write() throws IOException {
    if (stale || !stamps().equals(stamps)) {
      reload();
    }
    if (reading.problem().isPresent()) {
      throw new BadInputException("the file needs mending first");
    }
    Map<Key, @Nullable Object> edits = unsaved();
    String edited = new Document(file.path(), text).edited(edits);
    Config saved = new Document(file.path(), edited).read().withMapOf(inFile);
    if (!file.replace(text, edited)) {
      return false;
    }
    synchronized (changes) {
      changes.markSaved(edits);
      text = edited;
      inFile = saved;
    }
    if (lastGood != null) {
      lastGood.keep(edited);
    }
    return true;
  }

  /** Saves, and refuses any later change, since it would be lost. */
  public void close() {
    synchronized (changes) {
      closed = true;
    }
    save();
  }

  /** False while changes are in force that could not be written. */
  public boolean isSaved() {
    return unsaved().isEmpty() || writing.problem().isEmpty();
  }

  /** What is wrong with the file, for a status line. */
  public Optional<String> problem() {
    return reading.problem().or(() -> isSaved() ? Optional.empty() : writing.problem());
  }
}
