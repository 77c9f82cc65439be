package pongway.config.keys;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;

/**
 * Where a value is written in the file: in its key's own table, as colors.alive is, or in a table
 * that the owner has named, as looks.mine.alive is. A named table has a path too.
 *
 * @param key the ordinary key that it stands for. A table and a show's times stand for none
 */
public record KeyPath(List<String> parts, Type type, @Nullable Key key) {
  static final String LOOKS = "looks";
  public static final String SHOWS = "shows";

  private static final Type LOOK_TABLE = Type.table("[looks.mine] with alive = \"red\"");
  private static final Type SHOW_TABLE = Type.table("[shows.party] with playlist = [\"soup\"]");

  /** Where an edit holds the shows' new order. The file has no such key: its tables move. */
  public static final KeyPath ORDER = new KeyPath(List.of("order"), SHOW_TABLE, null);

  /** The ordinary keys that a show may set, with their names in its table. */
  private static final Map<String, String> SHOW_KEYS =
      Map.of(
          "playlist", "show.playlist",
          "shuffle", "show.shuffle",
          "looks", "show.looks",
          "rules", "show.rules",
          "generation_ms", "show.generation_ms",
          "fade", "fade.mode",
          "brightness", "light.brightness");

  /** Throws BadInputException if nothing can be written there. */
  public static KeyPath of(List<String> parts) {
    if (!holdsNamedTables(parts.get(0))) {
      // In TOML, "fade.mode" in quotation marks is one name, and not a table's key.
      Stream<String> names =
          parts.stream().map(part -> part.contains(".") ? '"' + part + '"' : part);
      return Key.named(String.join(".", names.toList())).path;
    }
    boolean isShow = parts.get(0).equals(SHOWS);
    String noun = isShow ? "a show" : "a look";
    Type table = isShow ? SHOW_TABLE : LOOK_TABLE;
    if (parts.size() < 2 || parts.size() > 3 || (isShow && showFields().contains(parts.get(1)))) {
      throw new BadInputException(noun + " is " + table.allowed());
    }
    // These names mean something else, as "automatic" does in Home Assistant.
    String reserved = isShow ? "automatic" : "custom and all";
    String name = parts.get(1);
    if (!name.matches(Types.NAME) || name.matches(isShow ? "(?i)automatic|.* " : "custom|all")) {
      throw new BadInputException(
          "%s can't name %s; use up to 40 letters, digits and dashes, other than %s"
              .formatted(Text.quote(name), noun, reserved));
    } else if (parts.size() == 2) {
      return new KeyPath(parts, table, null);
    }
    String field = parts.get(2);
    if (isShow && !showFields().contains(field)) {
      String advice = "; a show has " + String.join(", ", showFields());
      throw new BadInputException(
          "there is no key " + Text.quote(String.join(".", parts)) + advice);
    } else if (isShow && ShowTimes.FIELDS.containsKey(field)) {
      return new KeyPath(parts, ShowTimes.FIELDS.get(field), null);
    }
    Key key = Key.named(isShow ? SHOW_KEYS.getOrDefault(field, field) : "colors." + field);
    return new KeyPath(parts, key.path.type, key);
  }

  private static List<String> showFields() {
    return Stream.of(SHOW_KEYS, ShowTimes.FIELDS)
        .flatMap(map -> map.keySet().stream().sorted())
        .toList();
  }

  private static boolean holdsNamedTables(String table) {
    return table.equals(LOOKS) || table.equals(SHOWS);
  }

  /** Takes a name such as shows.party.fade. Throws BadInputException. */
  public static KeyPath named(String name) {
    return of(List.of(name.split("\\.", -1)));
  }

  /** Whether the path is too short for a key, as fade and looks.mine are. */
  public static boolean isShort(List<String> parts) {
    return parts.size() < (holdsNamedTables(parts.get(0)) ? 3 : 2);
  }

  public static boolean isKnownTable(String name) {
    return holdsNamedTables(name)
        || Stream.of(Key.values()).anyMatch(key -> key.table.equals(name));
  }

  /** A value in its standard form, such as #ff0000 for Red. Throws BadInputException. */
  public Object check(Object value) {
    return type.check(toString(), value, isSecret());
  }

  /** As {@link #check}, but a value that isn't allowed here comes back as it is. */
  public Object standard(Object value) {
    return type.accepts(value) ? check(value) : value;
  }

  /** What a comment shows in the key's place while it is unset. */
  public @Nullable Object defaultValue() {
    return key == null || isNamed() ? null : Values.DEFAULTS.get(key);
  }

  public boolean isSecret() {
    return key != null && key.isSecret();
  }

  /** Whether the API may set it. */
  public boolean isRemote() {
    return key == null || key.isRemote();
  }

  public boolean isTable() {
    return isShort(parts);
  }

  public boolean isNamed() {
    return holdsNamedTables(parts.get(0));
  }

  public boolean isInShow() {
    return parts.get(0).equals(SHOWS);
  }

  /** Whether this is the other path, or a key in that table. */
  public boolean isWithin(KeyPath other) {
    return equals(other) || table().equals(other.parts);
  }

  public List<String> table() {
    return parts.subList(0, parts.size() - 1);
  }

  public String field() {
    return parts.get(parts.size() - 1);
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
