package pongway.config;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What lies on top of the file in a running show: its flags, under the changes made since. */
final class Changes {
  private final Map<Key, Object> flags;
  private final Map<Key, @Nullable Object> trials = new LinkedHashMap<>();
  private final Map<Key, @Nullable Object> unsaved = new LinkedHashMap<>();

  Changes(Map<Key, Object> flags) {
    this.flags = new HashMap<>(flags);
  }

  Map<Key, Object> flags() {
    return Map.copyOf(flags);
  }

  Map<Key, @Nullable Object> unsaved() {
    return new LinkedHashMap<>(unsaved);
  }

  Config over(Config inFile) {
    return inFile.with(flags).with(unsaved).with(trials);
  }

  void put(Key key, @Nullable Object value, boolean save) {
    flags.remove(key);
    trials.remove(key);
    (save ? unsaved : trials).put(key, value);
  }

  /** A key that has changed again since it was written is still unsaved. */
  void markSaved(Map<Key, @Nullable Object> written) {
    unsaved.entrySet().removeAll(written.entrySet());
  }

  /** Where the owner has edited a key that was also changed here, the edit is the later word. */
  void yieldTo(Config edited, Config before) {
    forget(key -> !Objects.equals(edited.written(key), before.written(key)));
    for (List<Key> keys :
        List.of(
            List.of(Key.BOARD_EDGES, Key.BOARD_RULE),
            List.of(Key.SHOW_LOOKS, Key.SHOW_PLAYLIST, Key.SHOW_STAY))) {
      if (Conflict.onTheBoard(over(edited)).or(() -> spoil(edited, unsaved)).isPresent()) {
        forget(keys::contains);
      }
    }
  }

  /**
   * The conflict that saving these values would bring into a file, for a start without the flags.
   */
  static Optional<Conflict> spoil(Config inFile, Map<Key, @Nullable Object> values) {
    return Conflict.onTheBoard(inFile.with(values))
        .filter(conflict -> Conflict.onTheBoard(inFile).isEmpty());
  }

  private void forget(Predicate<Key> which) {
    trials.keySet().removeIf(which);
    unsaved.keySet().removeIf(which);
  }
}
