package pongway.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.TomlValues;
import pongway.config.toml.Document;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Stamp;
import pongway.io.Text;

/**
 * A running show's config file and pixel map, as they were last read. One thread at a time may read
 * them, while others call {@link #files} and {@link #requireWritable}.
 */
final class WatchedConfig {
  /** The characters that a long list must leave free in the file, for other keys. */
  private static final int RESERVE = 4 << 10;

  private final ConfigFile file;
  private final @Nullable LastGood lastGood;
  private volatile String text = "";
  private volatile List<Path> files;
  private List<Stamp> stamps = List.of();

  WatchedConfig(ConfigFile file, @Nullable LastGood lastGood) {
    this.file = file;
    this.lastGood = lastGood;
    files = List.of(file.path());
  }

  List<Path> files() {
    return files;
  }

  /** The last text that was good. */
  String text() {
    return text;
  }

  /** Whether a file has changed since it was read, or since this was last asked. */
  boolean noticeChange() {
    List<Stamp> before = stamps;
    stamps = files.stream().map(Stamp::of).toList();
    return !stamps.equals(before);
  }

  /** Reads the config and its map, and keeps a copy of both. Throws BadInputException. */
  Config read(Edit flags) {
    // Only a command's own start may wait on a pipe, as in --config /dev/stdin.
    boolean isCommandsStart = stamps.isEmpty() && lastGood == null;
    noticeChange();
    String now = isCommandsStart ? file.text() : file.regularText();
    if (now.isBlank() && (lastGood != null || !text.isBlank())) {
      // A file that has vanished or been emptied is probably an accident.
      String empty = "empty; for the defaults, leave a # comment in it";
      String state = Files.exists(file.path()) ? empty : "missing; put it back";
      throw new BadInputException(file.path(), "the file is " + state);
    }
    Config config = file.parse(now, flags, this::watchMap);
    text = now;
    if (!config.isSet(Key.WIRING_MAP)) {
      files = files.subList(0, 1);
      stamps = stamps.subList(0, 1);
    }
    if (lastGood != null) {
      lastGood.keep(now, config.edited(flags).wiring().map());
    }
    return config;
  }

  /** A map is watched from before it is read, so that mending a bad one is noticed. */
  private String watchMap(Path map) {
    files = List.of(file.path(), map);
    stamps = List.of(stamps.get(0), Stamp.of(map));
    return Text.readOrdinary(map);
  }

  /** Refuses an edit that, after the unsaved ones, could not be written or read back. */
  void requireWritable(Edit unsaved, Edit edit) {
    boolean setsList = edit.values().values().stream().anyMatch(List.class::isInstance);
    if (!fits(unsaved.then(edit), TomlValues.MAX_CHARACTERS - (setsList ? RESERVE : 0))) {
      String limit = " over its limit of 64 KB; choose fewer seeds, or shorter names";
      throw new BadInputException(Fault.naming("that would take ", file.path(), limit));
    } else if (edit.has(KeyPath.ORDER)) {
      new Document(file.path(), text).requireMovable(unsaved.then(edit));
    }
  }

  /** The parser is slow, so it is asked only when a rough count of characters can't tell. */
  private boolean fits(Edit edit, int room) {
    long roughly = edit.values().toString().length();
    if (text.length() + 6 * roughly <= room) {
      return true;
    }
    return roughly / 6 <= room
        && Document.length(new Document(file.path(), text).edited(edit)) <= room;
  }
}
