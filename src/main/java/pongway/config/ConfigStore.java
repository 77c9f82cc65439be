package pongway.config;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.io.Text;

/**
 * The settings of a running show: the file's, under the command line's, under changes made since.
 * It follows the file, and writes changes back to it. Any thread may use it.
 */
public final class ConfigStore {

  /** A slider sends dozens of changes, and the SD card should see one write. */
  private static final long QUIET_NANOS = 2_000_000_000L;

  private final ConfigFile file;
  private final @Nullable LastGood lastGood;
  private final LongSupplier clock;
  private final Map<Key, Object> flags;
  private final Map<Key, @Nullable Object> changes = new LinkedHashMap<>();
  private final Set<Key> unsaved = EnumSet.noneOf(Key.class);
  private final Outage reading = new Outage("The config is good again");
  private final Outage writing = new Outage("The settings are saved");

  private Config inFile;
  private volatile Config current;
  private Stamp stamp;
  private long stampedAt;
  private boolean stale;
  private long changedAt;
  private volatile Runnable listener = () -> {};

  /**
   * Reads the file. A bad one throws BadInputException, unless there is somewhere for a last good
   * copy: a service has nobody to tell, and must light the wall regardless.
   */
  public ConfigStore(
      ConfigFile file, Map<Key, Object> flags, @Nullable LastGood lastGood, LongSupplier clock) {
    this.file = file;
    this.flags = new HashMap<>(flags);
    this.lastGood = lastGood;
    this.clock = clock;
    stamp = Stamp.of(file.path());
    try {
      inFile = read(lastGood != null);
    } catch (BadInputException e) {
      if (lastGood == null) {
        throw e;
      }
      Optional<Config> copy = lastGood.read(file);
      inFile = copy.orElseGet(() -> withoutClashes(file.salvage(fault -> {})));
      reading.report(
          e.getMessage()
              + ". Running on "
              + (copy.isPresent() ? "the last good config" : "the keys that are good"));
    }
    current = inFile.with(this.flags);
  }

  /** Gives up each key that clashes, but never the power limit: the wall had better stay dark. */
  private static Config withoutClashes(Config config) {
    return Clash.onTheWall(config)
        .filter(clash -> clash.key() != Key.LIGHT_MAX_MILLIAMPS)
        .map(clash -> withoutClashes(config.with(Collections.singletonMap(clash.key(), null))))
        .orElse(config);
  }

  private Config read(boolean refuseEmpty) {
    String text = refuseEmpty ? Text.read(file.path()) : file.text();
    if (refuseEmpty && text.isBlank()) {
      throw new BadInputException(
          file.path() + ": the file is empty; for the defaults, leave a # comment in it");
    }
    Document document = new Document(file.path(), text);
    document.read(flags, Clash::onTheWall);
    if (lastGood != null) {
      lastGood.keep(text);
    }
    return document.values(fault -> {});
  }

  public Config current() {
    return current;
  }

  /** The listener runs on whichever thread made the change. */
  public void onChange(Runnable listener) {
    this.listener = listener;
  }

  /** Whether the command line's rule is in force, which outranks a seed's own. */
  public synchronized boolean overridesRule() {
    return flags.containsKey(Key.BOARD_RULE);
  }

  /** Applies changes now, all or none, and saves them soon. Throws BadInputException. */
  public synchronized void change(Map<Key, ? extends @Nullable Object> values) {
    apply(values);
    unsaved.addAll(values.keySet());
    changedAt = clock.getAsLong();
  }

  /** Applies a change for this run only. Throws BadInputException. */
  public synchronized void tryOut(Key key, Object value) {
    apply(Map.of(key, value));
    unsaved.remove(key);
  }

  private void apply(Map<Key, ? extends @Nullable Object> values) {
    Config changed = current.with(values);
    Clash.onTheBoard(changed)
        .ifPresent(
            clash -> {
              throw new BadInputException(clash.message());
            });
    for (Key key : values.keySet()) {
      changes.put(key, changed.written(key));
      flags.remove(key);
    }
    current = changed;
    listener.run();
  }

  /**
   * Takes up a file that has settled, and saves changes that have. Call it several times a second.
   */
  public synchronized void poll() {
    long now = clock.getAsLong();
    Stamp seen = Stamp.of(file.path());
    if (!seen.equals(stamp)) {
      stamp = seen;
      stampedAt = now;
      stale = true;
    } else if (stale && now - stampedAt >= Stamp.SETTLE_NANOS) {
      reload();
    }
    if (!stale && now - changedAt >= QUIET_NANOS) {
      save();
    }
  }

  /** Reads the file now. A bad one is logged, and changes nothing. */
  public synchronized void reload() {
    stale = false;
    try {
      Config fresh = read(true);
      // Where the owner has edited a key that was also changed here, the edit is the later word.
      Map<Key, @Nullable Object> kept = new LinkedHashMap<>(changes);
      kept.keySet().removeIf(key -> !Objects.equals(fresh.written(key), inFile.written(key)));
      Config merged = fresh.with(flags).with(kept);
      if (Clash.onTheBoard(merged).isPresent()) {
        kept.keySet().removeAll(List.of(Key.BOARD_EDGES, Key.BOARD_RULE));
        merged = fresh.with(flags).with(kept);
      }
      changes.keySet().retainAll(kept.keySet());
      unsaved.retainAll(kept.keySet());
      inFile = fresh;
      current = merged;
      reading.clear();
      listener.run();
    } catch (BadInputException e) {
      reading.report(e.getMessage() + ". The show carries on as it was");
    }
  }

  /** Writes any unsaved changes now. If it can't, they stay in force and are tried again. */
  public synchronized void save() {
    if (unsaved.isEmpty()) {
      return;
    } else if (stale || !Stamp.of(file.path()).equals(stamp)) {
      reload();
    }
    Map<Key, @Nullable Object> edits = new LinkedHashMap<>(changes);
    edits.keySet().retainAll(unsaved);
    changedAt = clock.getAsLong();
    try {
      if (reading.problem().isPresent() && Files.exists(file.path())) {
        throw new BadInputException("the file needs mending first");
      }
      file.update(edits, flags);
      inFile = inFile.with(edits);
      changes.keySet().removeAll(unsaved);
      unsaved.clear();
      writing.clear();
    } catch (IOException | BadInputException e) {
      writing.report(
          "The settings apply, but can't be saved in " + file.path() + ": " + Text.reason(e));
    }
  }

  /** False while changes are in force that could not be written. */
  public synchronized boolean isSaved() {
    return unsaved.isEmpty() || writing.problem().isEmpty();
  }

  /** What is wrong with the file, for a status line. */
  public Optional<String> problem() {
    return reading.problem().or(() -> isSaved() ? Optional.empty() : writing.problem());
  }
}
