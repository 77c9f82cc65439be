package pongway.config;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.seed.Placement;

/**
 * The layers that make up a running show's settings. From the bottom: the file, the command line's
 * flags, changes that are not saved yet, and trials that never will be. Any thread may use it.
 */
final class Layers {
  private final Map<Key, Object> flags;
  private final Map<KeyPath, @Nullable Object> unsaved = new LinkedHashMap<>();
  private final Map<KeyPath, @Nullable Object> trials = new LinkedHashMap<>();
  private Config inFile;
  private boolean closed;
  private volatile Config current;

  Layers(Config inFile, Map<Key, Object> flags) {
    this.inFile = inFile;
    this.flags = new HashMap<>(flags);
    current = inFile.with(flags);
  }

  /** The settings in force. It is the same object for as long as they stay the same. */
  Config current() {
    return current;
  }

  synchronized Placement placement() {
    return current.placement(flags.keySet());
  }

  synchronized Map<Key, Object> flags() {
    return Map.copyOf(flags);
  }

  synchronized Map<KeyPath, @Nullable Object> unsaved() {
    return new LinkedHashMap<>(unsaved);
  }

  /** Applies all the values or none, and returns whether that changed anything. */
  synchronized boolean apply(Map<KeyPath, @Nullable Object> values, boolean save) {
    if (closed) {
      throw new BadInputException("the wall is stopping; try again when it is back");
    }
    Config changed = current.edited(values);
    Optional<String> conflict =
        conflict(changed, inFile.edited(unsaved).edited(save ? values : Map.of()));
    if (conflict.isPresent()) {
      throw new BadInputException(conflict.get());
    }
    List<Object> before = List.of(current, flags(), unsaved());
    for (KeyPath key : values.keySet()) {
      flags.keySet().removeIf(flag -> KeyPath.of(flag).equals(key));
      trials.remove(key);
      if (!save) {
        trials.put(key, changed.values.at(key));
      } else if (unsaved.containsKey(key)
          || !Objects.equals(changed.values.at(key), inFile.values.at(key))) {
        unsaved.put(key, changed.values.at(key));
      }
    }
    setCurrent(changed);
    return !before.equals(List.of(current, flags, unsaved));
  }

  /** A conflict in the settings, or a new one in the file, which must also work without flags. */
  private Optional<String> conflict(Config inForce, Config onceSaved) {
    Optional<String> inSaved =
        Conflict.onTheBoard(onceSaved)
            .filter(conflict -> Conflict.onTheBoard(inFile).isEmpty())
            .map(conflict -> "with the config file's own settings, " + conflict.message());
    return Conflict.onTheBoard(inForce).map(Conflict::message).or(() -> inSaved);
  }

  /** Takes a file that the owner has edited. The edit wins over changes that it clashes with. */
  synchronized void fileEdited(Config edited) {
    Config before = inFile;
    inFile = edited;
    forget(key -> !Objects.equals(edited.values.at(key), before.values.at(key)));
    for (List<Key> keys :
        List.of(
            List.of(Key.BOARD_EDGES, Key.BOARD_RULE),
            List.of(Key.SHOW_LOOKS, Key.SHOW_PLAYLIST, Key.SHOW_STAY, Key.SHOW_USE))) {
      if (conflict(merged(), edited.edited(unsaved)).isPresent()) {
        forget(path -> path.key() != null && keys.contains(path.key()));
      }
    }
    if (conflict(merged(), edited.edited(unsaved)).isPresent()) {
      forget(KeyPath::isNamed);
    }
    Object chosen = edited.written(Key.SHOW_USE);
    if (chosen != null
        && !chosen.equals(before.written(Key.SHOW_USE))
        && merged().stay().isPresent()
        && edited.stay().equals(before.stay())) {
      // Choosing a show ends a stay, also when it is chosen in the file.
      unsaved.put(KeyPath.of(Key.SHOW_STAY), null);
    }
    setCurrent(merged());
  }

  /** A key that has changed again since it was written is still unsaved. */
  synchronized void fileSaved(Config saved, Map<KeyPath, @Nullable Object> written) {
    inFile = saved;
    unsaved.entrySet().removeAll(written.entrySet());
  }

  synchronized void close() {
    closed = true;
  }

  private Config merged() {
    return inFile.with(flags).edited(unsaved).edited(trials);
  }

  private void setCurrent(Config config) {
    current = config.isSameAs(current) ? current : config;
  }

  private void forget(Predicate<KeyPath> which) {
    trials.keySet().removeIf(which);
    unsaved.keySet().removeIf(which);
  }
}
