package pongway.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Chore;
import pongway.io.LocalClock;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.pi.FolderLock;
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

  /** The characters that a long list must leave free in the file, for other keys. */
  private static final int RESERVE = 4 << 10;

  private final ConfigFile file;
  private final @Nullable LastGood lastGood;
  private final LongSupplier clock;
  private final Layers layers;
  private final Outage reading = new Outage("The config is good again");
  private final Outage writing = new Outage("The settings are saved");
  private volatile Runnable listener = () -> {};
  private volatile Supplier<ZonedDateTime> timeOfDay = new LocalClock();
  private volatile long saveAt;

  /** Held for all work on the file, and for setting the fields below. */
  private final Object disk = new Object();

  private volatile String text = "";
  private volatile List<Path> files;
  private volatile boolean needsReload;
  private volatile long reloadAt;
  private List<Stamp> stamps;
  private long retryNanos = SAVE_DELAY_NANOS;

  /**
   * Reads the file. A bad one throws BadInputException, unless {@code lastGood} is given: the
   * service must start even then, on its last good copy or on the keys that are valid.
   */
  public ConfigStore(
      ConfigFile file, Map<Key, Object> flags, @Nullable LastGood lastGood, LongSupplier clock) {
    this.file = file;
    this.lastGood = lastGood;
    this.clock = clock;
    files = List.of(file.path());
    stamps = readStamps();
    Config inFile;
    try {
      inFile = load(lastGood == null ? file.text() : readText(), flags);
    } catch (BadInputException e) {
      if (lastGood == null) {
        throw e;
      }
      Optional<Config> copy = lastGood.read(file);
      inFile = copy.orElseGet(() -> Salvage.of(file));
      String outcome =
          copy.isPresent() ? "Running on the last good config" : Salvage.describe(inFile);
      reading.report(e.sentence() + " " + outcome);
    }
    layers = new Layers(inFile, flags);
  }

  /** Refuses a file that has vanished or been emptied, since that is probably an accident. */
  private String readText() {
    String now = file.regularText();
    if (now.isBlank() && (lastGood != null || !text.isBlank())) {
      String empty = "empty; for the defaults, leave a # comment in it";
      String state = Files.exists(file.path()) ? empty : "missing; put it back";
      throw new BadInputException(file.path() + ": the file is " + state);
    }
    return now;
  }

  /** Parses the file's text, watches the pixel map that it names, and keeps a copy of both. */
  private Config load(String newText, Map<Key, Object> flags) {
    List<String> mapText = new ArrayList<>();
    Config config =
        file.parse(
            newText,
            flags,
            map -> {
              files = List.of(file.path(), map);
              stamps = List.of(stamps.get(0), Stamp.of(map));
              mapText.add(Text.readOrdinary(map));
              return mapText.get(0);
            });
    files = files.subList(0, 1 + mapText.size());
    stamps = stamps.subList(0, files.size());
    text = newText;
    if (lastGood != null) {
      mapText.forEach(lastGood::keepMap);
      lastGood.keep(newText);
    }
    return config;
  }

  private List<Stamp> readStamps() {
    return files.stream().map(Stamp::of).toList();
  }

  /** The files whose changes {@link #poll} looks for: the config, and its pixel map. */
  public List<Path> files() {
    return files;
  }

  public Config current() {
    return layers.current();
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
    return layers.placement();
  }

  /** The settings under the named show that is in force now, if one is. */
  public Config inForce() {
    return current().inForce(timeOfDay);
  }

  /** Has the named shows' times judged by another clock than the computer's. */
  public void useClock(Supplier<ZonedDateTime> timeOfDay) {
    this.timeOfDay = timeOfDay;
  }

  /**
   * Applies changes now, all or none, and saves them soon. A key that the show in force sets is
   * changed in that show. Throws BadInputException, also for a value that the file could not hold.
   */
  public void change(Map<Key, ? extends @Nullable Object> asked) {
    change(asked, Map.of());
  }

  /** As {@link #change(Map)}, together with changes by names such as shows.party.fade. */
  public void change(
      Map<Key, ? extends @Nullable Object> asked, Map<String, @Nullable Object> inShows) {
    Map<KeyPath, @Nullable Object> edits = current().shows.editsFor(inShows);

    Config after = current().edited(edits).with(asked).inForce(timeOfDay);
    Map<Key, @Nullable Object> values = Looks.selectCustom(after.values, asked);
    if (values.get(Key.SHOW_USE) != null) {
      values.putIfAbsent(Key.SHOW_STAY, null);
    }
    values.forEach(
        (key, value) ->
            edits.put(
                after.shows.placeOf(key, after.show()), value == null ? null : key.check(value)));
    applyAndSave(edits);
  }

  /**
   * Changes just the keys that are named, whichever show is in force, if the settings still meet a
   * condition. No other change can come between the two. Returns whether they met it.
   */
  public boolean changeExactlyIf(
      Predicate<Config> condition,
      Map<Key, ? extends @Nullable Object> asked,
      Map<String, @Nullable Object> inShows) {
    Map<KeyPath, @Nullable Object> edits = current().shows.editsFor(inShows);
    edits.putAll(KeyPath.ofAll(asked));
    requireRoom(edits);
    boolean changed;
    synchronized (layers) {
      if (!condition.test(current())) {
        return false;
      }
      changed = layers.apply(edits, true);
    }
    if (changed) {
      saveSoon();
    }
    return true;
  }

  /** Gives seeds new names in every playlist, in the stay and in show.hidden. */
  public void renameSeeds(UnaryOperator<String> newName) {
    applyAndSave(Cues.renamed(current().values, newName));
  }

  private void applyAndSave(Map<KeyPath, @Nullable Object> values) {
    requireRoom(values);
    if (layers.apply(values, true)) {
      saveSoon();
    }
  }

  private void saveSoon() {
    saveAt = clock.getAsLong() + SAVE_DELAY_NANOS;
    listener.run();
  }

  /** Refuses changes that would make the file too long to read back. */
  private void requireRoom(Map<KeyPath, @Nullable Object> values) {
    Map<KeyPath, @Nullable Object> edits = layers.unsaved();
    edits.putAll(values);
    boolean setsList = values.values().stream().anyMatch(List.class::isInstance);
    int room = Document.MAX_CHARACTERS - (setsList ? RESERVE : 0);
    // The slow parser is needed only between the least and the most that the edits could take.
    long least =
        edits.keySet().stream()
            .filter(path -> edits.get(path) != null)
            .mapToLong(path -> path.field().length() + "=0\n".length())
            .sum();
    long most = text.length() + 6L * edits.toString().length();
    if (least > Document.MAX_CHARACTERS
        || (most > room
            && new FoldedText(new Document(file.path(), text).edited(edits)).text().length()
                > room)) {
      String problem =
          "that would take %s over its limit of 64 KB; choose fewer seeds, or shorter names";
      throw new BadInputException(problem.formatted(file.path()));
    }
  }

  /** Applies a change for this run only. Throws BadInputException. */
  public void tryOut(Key key, Object value) {
    Config now = inForce();
    if (layers.apply(now.editsFor(now.shows.placeOf(key, now.show()), value), false)) {
      listener.run();
    }
  }

  /**
   * Reads the file once an editor has finished writing it, and saves changes that are due. Call it
   * when the file or the settings may have changed, and again after {@link #millisUntilPoll}.
   */
  public void poll() {
    onDisk(
        () -> {
          long now = clock.getAsLong();
          List<Stamp> seen = readStamps();
          if (!seen.equals(stamps)) {
            stamps = seen;
            reloadAt = now + Stamp.SETTLE_NANOS;
            needsReload = true;
          } else if (needsReload && now - reloadAt >= 0) {
            readFile();
            saveAt = isSaved() ? saveAt : now;
          }
          if (!needsReload && now - saveAt >= 0) {
            saveChanges();
          }
        });
  }

  /**
   * The milliseconds until {@link #poll} has work, or {@link Chore#UNTIL_WOKEN}. A save that
   * keeps failing is tried again after 2 s, 4 s and so on up to a minute, and at once when the file
   * changes.
   */
  public long millisUntilPoll() {
    long nanos = (needsReload ? reloadAt : saveAt) - clock.getAsLong();
    return isPending() ? Math.max(0, (nanos + 999_999) / 1_000_000) : Chore.UNTIL_WOKEN;
  }

  /** Whether {@link #poll} has work that only waits for time to pass. */
  public boolean isPending() {
    return needsReload || !layers.unsaved().isEmpty();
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
    stamps = readStamps();
    try {
      layers.fileEdited(load(readText(), layers.flags()));
      reading.clear();
    } catch (BadInputException e) {
      String outcome =
          current().hasPower() ? "The show carries on as it was" : Salvage.describe(current());
      reading.report(e.sentence() + " " + outcome);
    }
  }

  private void saveChanges() {
    if (layers.unsaved().isEmpty()) {
      return;
    }
    try (FolderLock turn = new FolderLock(file.path())) {
      for (int tries = 0; tries < ConfigFile.TRIES && !write(); tries++) {
        needsReload = true;
      }
      retryNanos = SAVE_DELAY_NANOS;
      writing.clear();
    } catch (IOException | BadInputException e) {
      saveAt = clock.getAsLong() + retryNanos;
      retryNanos = Math.min(2 * retryNanos, LONGEST_RETRY_NANOS);
      writing.report(
          "The settings apply, but can't be saved in " + file.path() + ": " + Text.reason(e));
    }
  }

  /** Returns false if an editor saved first. */
  private boolean write() throws IOException {
    if (needsReload || !readStamps().equals(stamps)) {
      readFile();
    }
    if (reading.problem().isPresent()) {
      throw new BadInputException("the file needs mending first");
    }
    Map<KeyPath, @Nullable Object> edits = layers.unsaved();
    String edited = new Document(file.path(), text).edited(edits);
    Config saved = file.parse(edited, layers.flags(), Text::readOrdinary);
    if (!file.replace(text, edited)) {
      return false;
    }
    text = edited;
    layers.fileSaved(saved, edits);
    if (lastGood != null) {
      lastGood.keep(edited);
    }
    return true;
  }

  /** Saves, and refuses any later change, since it would be lost. */
  public void close() {
    layers.close();
    save();
  }

  /** False while changes are in force that could not be written. */
  public boolean isSaved() {
    return writing.problem().isEmpty() || layers.unsaved().isEmpty();
  }

  /** What is wrong with the file, for a status line. */
  public Optional<String> problem() {
    return reading.problem().or(() -> isSaved() ? Optional.empty() : writing.problem());
  }
}
