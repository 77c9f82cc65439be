package pongway.config.keys;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import pongway.config.toml.TomlKey;
import pongway.io.BadInputException;
import pongway.io.Text;

/**
 * Where a value is written in the file: in its key's own table, as colors.alive is, or in a table
 * that the owner has named, as looks.mine.alive is. A named table has a path too.
 *
 * @param key the ordinary key that it stands for. A table and a show's times stand for none
 */
public record KeyPath(List<String> parts, Type type, @Nullable Key key) implements TomlKey {
  static final String LOOKS = "looks";
  public static final String SHOWS = "shows";

  /**
   * A kind of table that the owner names.
   *
   * @param reserved the names that mean something else, such as Home Assistant's "automatic"
   * @param field finds a key in such a table, or throws BadInputException
   */
  private record Kind(
      String noun,
      String example,
      List<String> reserved,
      BiFunction<List<String>, String, KeyPath> field) {}

  private static final Map<String, Kind> KINDS =
      Map.of(
          LOOKS,
          new Kind(
              "a look",
              "[looks.mine] with alive = \"red\"",
              List.of("custom", "all"),
              KeyPath::inLook),
          SHOWS,
          new Kind(
              "a show",
              "[shows.party] with playlist = [\"soup\"]",
              List.of("automatic"),
              Shows::pathOf));

  /** Throws BadInputException if nothing can be written there. */
  public static KeyPath of(List<String> parts) {
    Kind kind = KINDS.get(parts.get(0));
    if (kind == null) {
      return Key.named(Toml.joinKeyPath(parts)).path;
    }
    String table = "a table, such as " + kind.example + " below it";
    boolean isShow = parts.get(0).equals(SHOWS);
    if (parts.size() < 2 || parts.size() > 3 || (isShow && Shows.hasField(parts.get(1)))) {
      throw new BadInputException(kind.noun + " is " + table);
    }
    String name = parts.get(1);
    boolean isReserved = kind.reserved.contains(isShow ? Type.lower(name) : name);
    if (!name.matches(Type.NAME) || isReserved || (isShow && name.endsWith(" "))) {
      throw new BadInputException(
          "%s can't name %s; use up to 40 letters, digits and dashes, other than %s"
              .formatted(Text.quote(name), kind.noun, String.join(" and ", kind.reserved)));
    }
    return parts.size() == 3
        ? kind.field.apply(parts, parts.get(2))
        : new KeyPath(
            parts, new Type(table, value -> value instanceof Map ? Map.of() : null), null);
  }

  private static KeyPath inLook(List<String> parts, String field) {
    Key key = Key.named("colors." + field);
    return new KeyPath(parts, key.path.type, key);
  }

  /** Takes a name such as shows.party.fade. Throws BadInputException. */
  public static KeyPath named(String name) {
    return of(List.of(name.split("\\.", -1)));
  }

  /** Whether the path is too short for a key, as fade and looks.mine are. */
  public static boolean isShort(List<String> parts) {
    return parts.size() < (KINDS.containsKey(parts.get(0)) ? 3 : 2);
  }

  public static boolean isKnownTable(String name) {
    return KINDS.containsKey(name)
        || Stream.of(Key.values()).anyMatch(key -> key.table.equals(name));
  }

  /** A value in its standard form, such as #ff0000 for Red. Throws BadInputException. */
  public Object check(Object value) {
    return type.check(toString(), value, isSecret());
  }

  @Override
  public Object standard(Object value) {
    return type.accepts(value) ? check(value) : value;
  }

  @Override
  public @Nullable Object defaultValue() {
    return key == null || isNamed() ? null : Values.DEFAULTS.get(key);
  }

  @Override
  public boolean isSecret() {
    return key != null && key.isSecret();
  }

  @Override
  public boolean isTable() {
    return isShort(parts);
  }

  public boolean isNamed() {
    return KINDS.containsKey(parts.get(0));
  }

  public boolean isInShow() {
    return parts.get(0).equals(SHOWS);
  }

  /** For shows.party.fade, party. */
  String tableName() {
    return parts.get(1);
  }

  /** For shows.party.fade, shows.party. */
  KeyPath namedTable() {
    return of(parts.subList(0, 2));
  }

  public KeyPath child(String field) {
    return of(List.of(parts.get(0), tableName(), field));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KeyPath path && parts.equals(path.parts);
  }

  @Override
  public int hashCode() {
    return parts.hashCode();
  }

  @Override
  public String toString() {
    return String.join(".", parts);
  }
}
