package pongway.config;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;

/**
 * Where a key is written in the file: in its own table, as colors.alive is, or in a table that the
 * owner has named, as looks.mine.alive is.
 */
record KeyPath(Key key, List<String> parts) {
  /** The kinds of named table, each with the way to find a key from its path. */
  private static final Map<String, Function<List<String>, Key>> NAMED =
      Map.of(Looks.TABLE, Looks::keyAt);

  static KeyPath of(Key key) {
    return new KeyPath(key, List.of(key.table, key.field));
  }

  /** Throws BadInputException if no key can be written there. */
  static KeyPath of(List<String> parts) {
    Function<List<String>, Key> named = NAMED.get(parts.get(0));
    return named == null
        ? of(Key.named(Toml.joinKeyPath(parts)))
        : new KeyPath(named.apply(parts), parts);
  }

  /** Whether the path is too short for a key, as fade and looks.mine are. */
  static boolean isShort(List<String> parts) {
    return parts.size() < (NAMED.containsKey(parts.get(0)) ? 3 : 2);
  }

  static boolean isKnownTable(String name) {
    return NAMED.containsKey(name)
        || Stream.of(Key.values()).anyMatch(key -> key.table.equals(name));
  }

  /** Changes to ordinary keys, by their paths. */
  static Map<KeyPath, @Nullable Object> ofAll(Map<Key, ? extends @Nullable Object> changes) {
    Map<KeyPath, @Nullable Object> all = new LinkedHashMap<>();
    changes.forEach((key, value) -> all.put(of(key), value == null ? null : key.check(value)));
    return all;
  }

  boolean isNamed() {
    return parts.size() > 2;
  }

  List<String> table() {
    return parts.subList(0, parts.size() - 1);
  }

  String field() {
    return parts.get(parts.size() - 1);
  }
}
