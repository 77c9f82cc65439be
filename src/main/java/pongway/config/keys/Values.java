package pongway.config.keys;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checked values that the owner has set, with defaults for the rest. Immutable. */
public class Values {
  public static final Values DEFAULTS = new Values(Map.of());

  private final Map<KeyPath, Object> written;

  public Values(Map<KeyPath, Object> written) {
    this.written = Collections.unmodifiableMap(written);
  }

  /** What the owner has set, in the file's order. A show's table has an empty map as its value. */
  public Map<KeyPath, Object> written() {
    return written;
  }

  public Stream<KeyPath> paths() {
    return written.keySet().stream();
  }

  /** These values after an edit that is {@linkplain Edit#spelledOut spelled out}. */
  public Values after(Edit edit) {
    Map<KeyPath, Object> edited = new LinkedHashMap<>(written);
    edit.values().forEach((path, value) -> edited.compute(path, (same, old) -> value));
    Map<KeyPath, Object> sorted = new LinkedHashMap<>();
    edited.keySet().stream()
        .filter(path -> path.isInShow() || !path.isTable())
        .sorted(comparing(path -> path.isInShow() ? path.tableName() : "", edit.showOrder()))
        .forEach(path -> sorted.put(path, edited.get(path)));
    return new Values(sorted);
  }

  /** These values under a look's or a show's, which are in their standard form already. */
  public Values under(Map<Key, Object> keys) {
    Map<KeyPath, Object> both = new LinkedHashMap<>(written);
    keys.forEach((key, value) -> both.put(key.path, value));
    return new Values(both);
  }

  /** The named tables of one kind, such as looks, by their names. */
  public Map<String, Map<KeyPath, Object>> tables(String kind) {
    Map<String, Map<KeyPath, Object>> tables = new LinkedHashMap<>();
    written.forEach(
        (path, value) -> {
          if (path.parts().get(0).equals(kind)) {
            tables.computeIfAbsent(path.tableName(), any -> new LinkedHashMap<>()).put(path, value);
          }
        });
    return tables;
  }

  public List<String> showNames() {
    return List.copyOf(tables(KeyPath.SHOWS).keySet());
  }

  /** The ordinary keys that a named table sets, with its values. */
  public static Map<Key, Object> keysOf(Map<KeyPath, Object> table) {
    Map<Key, Object> keys = new EnumMap<>(Key.class);
    table.keySet().stream()
        .filter(path -> path.key() != null)
        .forEach(path -> keys.put(path.key(), table.get(path)));
    return keys;
  }

  /** The value in force, if the key has one. Some defaults depend on other keys. */
  public @Nullable Object get(Key key) {
    if (key == Key.SHOW_LOOKS ? choosesLooks() : isSet(key)) {
      return written.get(key.path);
    }
    return switch (key) {
      case COLORS_STAYING_ALIVE -> get(Key.COLORS_ALIVE);
      case COLORS_STAYING_DEAD -> get(Key.COLORS_DEAD);
      case SHOW_SHUFFLE -> list(Key.SHOW_PLAYLIST).isEmpty();
      case SHOW_RULES -> isSet(Key.BOARD_RULE) ? List.of(string(Key.BOARD_RULE)) : key.defaultValue;
      case SHOW_LOOKS -> Looks.defaultRound(this);
      default -> key.defaultValue;
    };
  }

  /** Whether the owner has given a key a value, even if that is its default. */
  public boolean isSet(Key key) {
    return written.containsKey(key.path);
  }

  /** Whether the owner has named any looks in show.looks. */
  public boolean choosesLooks() {
    return written.get(Key.SHOW_LOOKS.path) instanceof List<?> chosen && !chosen.isEmpty();
  }

  public Optional<String> text(Key key) {
    return Optional.ofNullable(get(key)).map(Object::toString);
  }

  /** The text of a key that always has a value. */
  public String string(Key key) {
    return requireNonNull(get(key)).toString();
  }

  /** The entries of a list of names. */
  public List<String> texts(Key key) {
    return list(key).stream().map(String::valueOf).toList();
  }

  public int integer(Key key) {
    return ((Long) requireNonNull(get(key))).intValue();
  }

  public boolean isTrue(Key key) {
    return (Boolean) requireNonNull(get(key));
  }

  public List<?> list(Key key) {
    return (List<?>) requireNonNull(get(key));
  }

  public <E extends Enum<E>> E word(Key key, Class<E> type) {
    return constant(type, string(key));
  }

  /** The enum constant for a word: HALF_GENERATION for half-generation. */
  static <E extends Enum<E>> E constant(Class<E> type, String word) {
    return Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  /** Every key that has a value, but no password. */
  public Map<Key, Object> publicSettings() {
    Map<Key, Object> settings = new EnumMap<>(Key.class);
    for (Key key : Key.values()) {
      settings.compute(key, (same, none) -> key.isSecret() ? null : get(key));
    }
    return settings;
  }
}
