package pongway.config;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;

/**
 * Where a value is written in the file: in its key's own table, as colors.alive is, or in a table
 * that the owner has named, as looks.mine.alive is.
 *
 * @param key the ordinary key that it stands for. A named show's times stand for none
 */
record KeyPath(List<String> parts, Type type, @Nullable Key key) {
  /** The kinds of named table, each with the way to find what a path in it is. */
  private static final Map<String, Function<List<String>, KeyPath>> NAMED =
      Map.of(Looks.TABLE, parts -> of(parts, Looks.keyAt(parts)), Shows.TABLE, Shows::pathOf);

  static KeyPath of(Key key) {
    return of(List.of(key.table, key.field), key);
  }

  static KeyPath of(List<String> parts, Key key) {
    return new KeyPath(parts, key.type, key);
  }

  /** Throws BadInputException if no key can be written there. */
  static KeyPath of(List<String> parts) {
    Function<List<String>, KeyPath> named = NAMED.get(parts.get(0));
    return named == null ? of(Key.named(Toml.joinKeyPath(parts))) : named.apply(parts);
  }

  /** Takes a name such as shows.party.fade. Throws BadInputException. */
  static KeyPath named(String name) {
    return of(List.of(name.split("\\.", -1)));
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

  /** A value in its standard form. Throws BadInputException. */
  Object check(Object value) {
    return type.check(toString(), value, isSecret());
  }

  boolean isSecret() {
    return key != null && key.isSecret();
  }

  boolean isNamed() {
    return NAMED.containsKey(parts.get(0));
  }

  /** Whether this stands for a whole table, such as shows.party, and not a value in one. */
  boolean isTable() {
    return isShort(parts);
  }

  List<String> table() {
    return parts.subList(0, parts.size() - 1);
  }

  String field() {
    return parts.get(parts.size() - 1);
  }

  @Override
  public String toString() {
    return String.join(".", parts);
  }
}
