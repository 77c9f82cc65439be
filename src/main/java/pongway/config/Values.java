package pongway.config;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The checked values that the owner has set, with defaults for the rest. Immutable.
 *
 * @param named the keys in named tables such as [looks.mine], in the file's order
 */
record Values(Map<Key, Object> written, Map<KeyPath, Object> named) {
  static final Values DEFAULTS = new Values(Map.of(), Map.of());

  /** These values with others on top. Null returns a key to its default. */
  Values with(Map<Key, ? extends @Nullable Object> changes) {
    Map<Key, Object> merged = new HashMap<>(written);
    changes.forEach(
        (key, value) ->
            merged.compute(key, (same, old) -> value == null ? null : key.check(value)));
    return new Values(merged, named);
  }

  /** As {@link #with}, for values that have been checked, and that may be in named tables. */
  Values edited(Map<KeyPath, @Nullable Object> edits) {
    Map<Key, Object> ordinary = new HashMap<>(written);
    Map<KeyPath, Object> inTables = new LinkedHashMap<>(named);
    edits.forEach(
        (path, value) -> {
          if (path.isNamed()) {
            inTables.compute(path, (same, old) -> value);
          } else {
            ordinary.compute(path.key(), (same, old) -> value);
          }
        });
    return new Values(ordinary, inTables);
  }

  /** The value that was set there, if one was. */
  @Nullable Object at(KeyPath path) {
    return path.isNamed() ? named.get(path) : written.get(path.key());
  }

  /** The keys of each named table of one kind, such as looks, by its name in lower case. */
  Map<String, Map<Key, Object>> tables(String kind) {
    Map<String, Map<Key, Object>> tables = new LinkedHashMap<>();
    named.forEach(
        (path, value) -> {
          if (path.parts().get(0).equals(kind)) {
            String name = path.parts().get(1).toLowerCase(Locale.ROOT);
            tables.computeIfAbsent(name, any -> new HashMap<>()).put(path.key(), value);
          }
        });
    return tables;
  }

  /** The value in force. Some defaults depend on other keys. */
  @Nullable Object get(Key key) {
    Object value = written.get(key);
    if (value != null && (key != Key.SHOW_LOOKS || Looks.areChosen(this))) {
      return value;
    }
    return switch (key) {
      case COLORS_STAYING_ALIVE -> get(Key.COLORS_ALIVE);
      case COLORS_STAYING_DEAD -> get(Key.COLORS_DEAD);
      case SHOW_SHUFFLE -> list(Key.SHOW_PLAYLIST).isEmpty();
      case SHOW_RULES ->
          written.containsKey(Key.BOARD_RULE)
              ? List.of(written.get(Key.BOARD_RULE))
              : key.defaultValue;
      case SHOW_LOOKS -> Looks.defaultRound(this);
      default -> key.defaultValue;
    };
  }

  Optional<String> text(Key key) {
    return Optional.ofNullable(get(key)).map(Object::toString);
  }

  int integer(Key key) {
    return ((Long) requireNonNull(get(key))).intValue();
  }

  List<?> list(Key key) {
    return (List<?>) requireNonNull(get(key));
  }

  <E extends Enum<E>> E word(Key key, Class<E> type) {
    return constant(type, get(key));
  }

  /** The enum constant for a word: HALF_GENERATION for half-generation. */
  static <E extends Enum<E>> E constant(Class<E> type, @Nullable Object word) {
    return Enum.valueOf(type, String.valueOf(word).toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
