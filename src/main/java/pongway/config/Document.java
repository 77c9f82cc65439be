package pongway.config;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlComment;
import org.tomlj.TomlElement;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import pongway.io.BadInputException;
import pongway.io.Text;

/** The text of a config file: read with its line numbers, and edited with its comments kept. */
final class Document {
  /** The parser needs a thousand times a text's size in memory. */
  private static final int MAX_CHARACTERS = 64 << 10;

  private static final int RESERVE = 4 << 10;

  private final Path file;
  private final FoldedText folded;
  private final TomlParseResult toml;

  /** Throws BadInputException for what is no config at all. */
  Document(Path file, String text) {
    this.file = file;
    Text.requirePlain(file, text);
    folded = new FoldedText(text);
    if (folded.text().length() > MAX_CHARACTERS) {
      throw new BadInputException(
          file + ": the settings are over the limit of 64 KB; is this the right file?");
    }
    toml = Toml.parse(folded.text());
  }

  /** The settings, each valid by itself. Throws the first fault. */
  Config read() {
    requireToml();
    return values(
        fault -> {
          throw fault;
        });
  }

  /** Puts {@code above} on top of this file's settings, and throws the first conflict. */
  Config check(
      Config own,
      Map<Key, ? extends @Nullable Object> above,
      Function<Config, Optional<Conflict>> conflicts) {
    Config config = own.with(above);
    conflicts
        .apply(config)
        .ifPresent(
            conflict -> {
              throw above.containsKey(conflict.key())
                  ? new BadInputException(conflict.message())
                  : at(List.of(conflict.key().table(), conflict.key().field()), conflict.message());
            });
    return config;
  }

  /**
   * Refuses edits after which a text would be too long to read back. A change to a list must also
   * leave room for the other keys.
   */
  static void requireRoom(
      Path file, String text, Map<Key, @Nullable Object> edits, Set<Key> changed) {
    int room =
        MAX_CHARACTERS
            - (changed.stream().anyMatch(key -> edits.get(key) instanceof List) ? RESERVE : 0);
    // No character takes more than six to write, so most edits need no parser.
    if (text.length() + 6L * edits.toString().length() > room
        && new FoldedText(new Document(file, text).edited(edits)).text().length() > room) {
      throw new BadInputException(
          "that would take "
              + file
              + " over its limit of 64 KB; choose fewer seeds, or shorter names");
    }
  }

  /** The settings that are each valid. The rest are reported, and keep their defaults. */
  Config values(Consumer<BadInputException> faults) {
    Map<Key, Object> values = new EnumMap<>(Key.class);
    List<List<String>> paths = new ArrayList<>(toml.keyPathSet(true));
    paths.sort(Comparator.comparingInt(this::line));
    for (List<String> path : paths) {
      Object value = requireNonNull(toml.get(path));
      if (value instanceof TomlTable table
          && (!table.isEmpty() || isTable(Toml.joinKeyPath(path)))) {
        continue;
      }
      try {
        Key key = Key.named(Toml.joinKeyPath(path));
        values.put(key, key.check(TomlValues.plain(value)));
      } catch (BadInputException e) {
        faults.accept(at(path, e.getMessage()));
      }
    }
    return new Config(file, values);
  }

  private static boolean isTable(String name) {
    return Stream.of(Key.values()).anyMatch(key -> key.table().equals(name));
  }

  private int line(List<String> path) {
    TomlPosition position = toml.inputPositionOf(path);
    return position == null ? 0 : position.line();
  }

  private BadInputException at(List<String> path, String message) {
    return line(path) == 0
        ? new BadInputException(file + ": " + message)
        : new BadInputException(file, folded.wholeLine(line(path)), message);
  }

  private void requireToml() {
    if (!toml.hasErrors()) {
      return;
    }
    TomlParseError error = toml.errors().get(0);
    int number = folded.wholeLine(error.position().line());
    String line =
        folded.text().lines().skip(error.position().line() - 1L).findFirst().orElse("").strip();
    String said = String.valueOf(error.getMessage());
    if (said.contains("previously defined")) {
      throw new BadInputException(file, number, said + "; keep one of the two");
    } else if (line.contains("password")) {
      throw new BadInputException(
          file, number, "a password must be in straight quotation marks: password = '...'");
    }
    String name = line.split("[=:]", 2)[0].strip();
    String field = name.substring(name.lastIndexOf('.') + 1);
    String advice =
        Stream.of(Key.values())
            .filter(key -> key.field().equals(field))
            .map(
                key ->
                    field
                        + " must be "
                        + key.allowed()
                        + ", with any text in straight quotation marks")
            .findFirst()
            .orElse("write key = value, [table] or # comment");
    throw new BadInputException(
        file, number, Text.quote(line) + " is not TOML (" + said + "); " + advice);
  }

  /** The text with these keys set, or removed where the value is null. */
  String edited(Map<Key, ? extends @Nullable Object> changes) {
    requireToml();
    MutableTomlTable copy = Toml.parse(folded.text());
    for (Key key : changes.keySet()) {
      if (copy.contains(key.table()) && !copy.isTable(key.table())) {
        throw at(
            List.of(key.table()),
            key.table() + " must be a table: write [" + key.table() + "] with its keys below");
      }
      Object value = changes.get(key);
      if (key == Key.LIGHT_WHITE_BALANCE
          && value instanceof List<?> list
          && copy.get(key.toString()) instanceof MutableTomlArray array
          && array.size() == list.size()) {
        IntStream.range(0, list.size()).forEach(at -> array.set(at, list.get(at)));
        continue;
      } else if (key == Key.SHOW_PLAYLIST
          && copy.get(key.toString()) instanceof MutableTomlArray array) {
        TomlValues.rewrite(
            array,
            value instanceof List<?> list ? list : List.of(),
            entry -> entry instanceof String name ? name.strip() : entry);
        if (value instanceof List || !array.elements().isEmpty()) {
          continue;
        }
      }
      if (value != null) {
        set(copy.getOrCreateTable(key.table()), key.field(), value);
      } else if (copy.contains(key.toString())) {
        unset(copy.getOrCreateTable(key.table()), key.field());
      }
    }
    return folded.unfold(copy.toToml());
  }

  /** A new key goes under the comment that shows it at its default, where the owner will look. */
  private static void set(MutableTomlTable table, String field, Object value) {
    if (!table.contains(field)) {
      for (TomlElement element : table.elements()) {
        if (element instanceof TomlComment comment
            && comment.lines().stream().anyMatch(line -> line.startsWith(field + " = "))) {
          table.insertAfter(element, field, value);
          return;
        }
      }
    }
    table.set(field, value);
  }

  /** Comments attached to a key would go with it, so they are first made to stand alone. */
  private static void unset(MutableTomlTable table, String field) {
    for (TomlComment comment : table.comments(field)) {
      table.insertCommentBefore(field, comment.lines());
    }
    table.remove(field);
  }

  /** All the settings in force as TOML, with passwords masked. */
  static String describe(Config config) {
    MutableTomlTable toml = MutableTomlTable.create();
    for (Key key : Key.values()) {
      Object value = config.get(key);
      if (value != null) {
        toml.set(key.toString(), key.isSecret() ? "********" : value);
      }
    }
    return toml.toToml();
  }

  /** The settings under some flags, for what needs only the board. Throws the first fault. */
  Config readBoard(Map<Key, Object> flags) {
    return check(read(), flags, Conflict::onTheBoard);
  }
}
