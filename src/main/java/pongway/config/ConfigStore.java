package pongway.config;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.io.BadInputException;
import pongway.io.Chore;
import pongway.io.Fault;
import pongway.io.LocalClock;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.seed.Placement;

/**
 * The settings of a running show. It reads the file again when the owner edits it, and writes
 * changes back. Any thread may use it. Only {@link #poll}, {@link #reload}, {@link #save} and
 * {@link #close} ever wait for the disk.
 */
public final class ConfigStore {
  /** A save waits this long after a change, so that dragging a slider writes the SD card once. */
  private static final long SAVE_DELAY_NANOS = 2_000_000_000L;

  private static final long LONGEST_RETRY_NANOS = 60_000_000_000L;

  private final ConfigFile file;
  private final LongSupplier clock;
  private final Outage reading = new Outage("The config is good again");
  private final Outage writing = new Outage("The settings are saved");
  private volatile Runnable listener = () -> {};
  private volatile Supplier<ZonedDateTime> timeOfDay = new LocalClock();

  // Set together, with this object's lock held. No disk work is done under that lock.
  private volatile Layers layers;
  private volatile Config current;
  private boolean closed;

  /** Its lock is held for all work on the disk. */
  private final WatchedConfig disk;

  /** When an edited file is due to be read, and unsaved changes are due to be saved. */
  private volatile long dueAt;

  private volatile boolean needsReload;
  private long retryNanos = SAVE_DELAY_NANOS;

  /**
   * Reads the file. A bad one throws BadInputException, unless {@code lastGood} is given: the
   * service must start even then, on its last good copy or on the keys that are valid.
   */
  public ConfigStore(
      ConfigFile file, Map<Key, Object> flags, @Nullable LastGood lastGood, LongSupplier clock) {
    this.file = file;
    this.clock = clock;
    disk = new WatchedConfig(file, lastGood);
    dueAt = clock.getAsLong();
    Config inFile;
    try {
      inFile = disk.read(Edit.of(flags));
    } catch (BadInputException e) {
      if (lastGood == null) {
        throw e;
      }
      Optional<Config> copy = lastGood.read(file);
      inFile = copy.orElseGet(() -> Salvage.of(file));
      String source = copy.isPresent() ? "the last good config" : "the keys that are good";
      report(e, inFile, "Running on " + source);
    }
    layers = new Layers(inFile, Edit.of(flags), Edit.NONE, Edit.NONE);
    current = layers.merged();
  }

  private void report(BadInputException e, Config running, String outcome) {
    String dark = "The wall stays dark until light.max_milliamps can be read";
    reading.report(e.fault.then(running.hasPower() ? outcome : dark));
  }

  /** The files whose changes {@link #poll} looks for: the config, and its pixel map. */
  public List<Path> files() {
    return disk.files();
  }

  /** The ordinary settings. It is the same object for as long as they stay the same. */
  public Config current() {
    return current;
  }

  /**
   * Sets what to run when the settings or {@link #problem} change, or a change needs saving. It
   * runs on the thread that caused that, with no lock held.
   */
  public void onChange(Runnable listener) {
    this.listener = listener;
  }

  /** How seeds are put on the board now. */
  public Placement placement() {
    return current.placement(layers.flagKeys());
  }

  /** The settings under the named show that is in force now, if one is. */
  public Config inForce() {
    return current().inForce(timeOfDay);
  }

  /** Has the named shows' times judged by another clock than the computer's. */
  public void useClock(Supplier<ZonedDateTime> timeOfDay) {
    this.timeOfDay = timeOfDay;
  }

  public Supplier<ZonedDateTime> clock() {
    return timeOfDay;
  }

  /** The short way to {@link #change(Edit)} ordinary keys. */
  public void change(Map<Key, ? extends @Nullable Object> keys) {
    change(Edit.of(keys));
  }

  /** Makes a change as someone who is watching the wall means it: so that it shows. */
  public void change(Edit asked) {
    changeExactly(
        now -> {
          Config after = now.edited(asked.spelledOut(now)).inForce(timeOfDay);
          return asked.selectingCustomLook(after).endingStayForShow().aimedAt(after::placeOf);
        });
  }

  /**
   * Works out an edit from the settings and applies it, with no other change between. It applies
   * whole or not at all, and is saved soon. Throws BadInputException.
   */
  public void changeExactly(Function<Config, Edit> editFor) {
    apply(
        () -> {
          Edit edit = editFor.apply(current).spelledOut(current);
          disk.requireWritable(layers.unsaved(), edit);
          Layers changed = layers.changed(edit);
          if (!changed.equals(layers) && !needsReload) {
            dueAt = clock.getAsLong() + SAVE_DELAY_NANOS;
          }
          return changed;
        });
  }

  /** Sets a key for this run only. Throws BadInputException. */
  public void tryOut(Key key, Object value) {
    apply(() -> layers.tried(Edit.of(Map.of(key, value)).aimedAt(inForce()::placeOf)));
  }

  private void apply(Supplier<Layers> change) {
    boolean changed;
    synchronized (this) {
      if (closed) {
        throw new BadInputException("the wall is stopping; try again when it is back");
      }
      Layers before = layers;
      setLayers(change.get());
      changed = !layers.equals(before);
    }
    if (changed) {
      listener.run();
    }
  }

  private synchronized void setLayers(Layers next) {
    layers = next;
    Config merged = next.merged();
    current = merged.isSameAs(current) ? current : merged;
  }

  /**
   * Reads the file once an editor has finished writing it, and saves changes that are due. Call it
   * when the file or the settings may have changed, and again after {@link #millisUntilPoll}.
   */
  public void poll() {
    onDisk(
        () -> {
          long now = clock.getAsLong();
          if (disk.noticeChange()) {
            dueAt = now + Stamp.SETTLE_NANOS;
            needsReload = true;
          } else if (now - dueAt >= 0) {
            if (needsReload) {
              readFile();
            }
            saveChanges();
          }
        });
  }

  /**
   * The milliseconds until {@link #poll} has work, or {@link Chore#UNTIL_WOKEN}. A save that keeps
   * failing is tried again after 2 s, 4 s and so on up to a minute, and at once when the file
   * changes.
   */
  public long millisUntilPoll() {
    long nanos = dueAt - clock.getAsLong();
    boolean hasWork = needsReload || !layers.unsaved().isEmpty();
    return hasWork ? Math.max(0, (nanos + 999_999) / 1_000_000) : Chore.UNTIL_WOKEN;
  }

  /** Reads the file now. A bad one is logged, and changes nothing. */
  public void reload() {
    onDisk(this::readFile);
  }

  /** Writes any unsaved changes now. If it can't, they stay in force and are tried again. */
  public void save() {
    onDisk(this::saveChanges);
  }

  /** Does work on the file, and then tells the listener if that changed anything. */
  private void onDisk(Runnable work) {
    boolean changed;
    synchronized (disk) {
      List<Object> before = List.of(current(), problem(), isSaved());
      work.run();
      changed = !before.equals(List.of(current(), problem(), isSaved()));
    }
    if (changed) {
      listener.run();
    }
  }

  private void readFile() {
    needsReload = false;
    try {
      Config inFile = disk.read(layers.flags());
      synchronized (this) {
        setLayers(layers.fileEdited(inFile));
      }
      reading.clear();
    } catch (BadInputException e) {
      report(e, current, "The show carries on as it was");
    }
  }

  private void saveChanges() {
    if (layers.unsaved().isEmpty()) {
      return;
    }
    try {
      Edit written = file.save(this::goodText, old -> layers.unsaved(), layers.flags());
      synchronized (this) {
        setLayers(layers.fileSaved(written));
      }
      readFile();
      retryNanos = SAVE_DELAY_NANOS;
      writing.clear();
    } catch (IOException | BadInputException e) {
      dueAt = clock.getAsLong() + retryNanos;
      retryNanos = Math.min(2 * retryNanos, LONGEST_RETRY_NANOS);
      writing.report(
          Fault.naming(
              "The settings apply, but can't be saved in ", file.path(), ": " + Text.reason(e)));
    }
  }

  /** Takes up any edit of the owner's first, since that wins over an unsaved change. */
  private String goodText() {
    readFile();
    if (reading.problem().isPresent()) {
      throw new BadInputException("the file needs mending first");
    }
    return disk.text();
  }

  /** Saves, and refuses any later change, since it would be lost. */
  public void close() {
    synchronized (this) {
      closed = true;
    }
    save();
  }

  /** False while changes are in force that could not be written. */
  public boolean isSaved() {
    return writing.problem().isEmpty() || layers.unsaved().isEmpty();
  }

  /** What is wrong with the file, for a status line. */
  public Optional<Fault> problem() {
    return reading.fault().or(() -> isSaved() ? Optional.empty() : writing.fault());
  }
}
