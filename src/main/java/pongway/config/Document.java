package pongway.config;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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
import org.tomlj.TomlArray;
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
  static final int MAX_CHARACTERS = 64 << 10;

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
                  : at(line(conflict.key(), conflict.entry()), conflict.message());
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
    Map<String, Map<Key, Object>> looks = new LinkedHashMap<>();
    List<List<String>> paths = new ArrayList<>(toml.keyPathSet(true));
    paths.sort(Comparator.comparingInt((List<String> path) -> line(path)));
    for (List<String> path : paths) {
      Object value = requireNonNull(toml.get(path));
      String name = Toml.joinKeyPath(path);
      boolean stay = name.equals(Key.SHOW_STAY.toString());
      boolean look = path.get(0).equals("looks");
      if (name.startsWith(Key.SHOW_STAY + ".")
          || (value instanceof TomlTable table
              && !stay
              && (!table.isEmpty() || isTable(name) || (look && path.size() < 3)))) {
        continue;
      }
      Optional<BadInputException> inCue = Optional.empty();
      try {
        Key key = look ? Looks.keyOf(path) : Key.named(name);
        inCue = key == Key.SHOW_PLAYLIST || stay ? faultInCues(value) : inCue;
        Object tidy = key.check(TomlValues.plain(value));
        (look
                ? looks.computeIfAbsent(
                    path.get(1).toLowerCase(Locale.ROOT), any -> new EnumMap<>(Key.class))
                : values)
            .put(key, tidy);
      } catch (BadInputException e) {
        faults.accept(inCue.orElseGet(() -> at(line(path), e.getMessage())));
      }
    }
    return new Config(file, values, looks);
  }

  /** The first mistake in a cue or a list of them, at its own line. */
  private Optional<BadInputException> faultInCues(Object value) {
    int line = 0;
    try {
      List<Object> entries = value instanceof TomlArray array ? array.toList() : List.of(value);
      for (int at = 0; at < entries.size(); at++) {
        if (entries.get(at) instanceof TomlTable cue) {
          for (String field : cue.keySet()) {
            line = line(cue.inputPositionOf(List.of(field)));
            Cues.check(field, TomlValues.plain(requireNonNull(cue.get(List.of(field)))));
          }
        }
        if (value instanceof TomlArray array) {
          line = line(array.inputPositionOf(at));
          Key.SHOW_PLAYLIST.check(List.of(TomlValues.plain(entries.get(at))));
        }
      }
      return Optional.empty();
    } catch (BadInputException e) {
      return Optional.of(at(line, e.getMessage()));
    }
  }

  private static boolean isTable(String name) {
    return Stream.of(Key.values()).anyMatch(key -> key.table().equals(name));
  }

  private int line(List<String> path) {
    return line(toml.inputPositionOf(path));
  }

  private int line(Key key, int entry) {
    List<String> path = List.of(key.table(), key.field());
    return toml.get(path) instanceof TomlArray array && entry < array.size()
        ? line(array.inputPositionOf(entry))
        : line(path);
  }

  private static int line(@Nullable TomlPosition position) {
    return position == null ? 0 : position.line();
  }

  private BadInputException at(int line, String message) {
    return line == 0
        ? new BadInputException(file + ": " + message)
        : new BadInputException(file, folded.wholeLine(line), message);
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
            line(List.of(key.table())),
            key.table() + " must be a table: write [" + key.table() + "] with its keys below");
      }
      Object value = changes.get(key);
      if (key == Key.LIGHT_WHITE_BALANCE
          && value instanceof List<?> list
          && copy.get(key.toString()) instanceof MutableTomlArray array
          && array.size() == list.size()) {
        IntStream.range(0, list.size()).forEach(at -> array.set(at, list.get(at)));
        continue;
      } else if ((key == Key.SHOW_PLAYLIST || (key == Key.SHOW_LOOKS && value != null))
          && copy.get(key.toString()) instanceof MutableTomlArray array) {
        TomlValues.rewrite(
            array,
            value instanceof List<?> list ? list : List.of(),
            entry -> tidyOrAsItIs(key, entry));
        if (value instanceof List || !array.elements().isEmpty()) {
          continue;
        }
      }
      if (value != null) {
        set(copy.getOrCreateTable(key.table()), key.field(), TomlValues.written(value));
      } else if (copy.contains(key.toString())) {
        unset(copy.getOrCreateTable(key.table()), key.field());
      }
    }
    return folded.unfold(copy.toToml());
  }

  private static Object tidyOrAsItIs(Key key, Object entry) {
    try {
      return ((List<?>) key.check(List.of(entry))).get(0);
    } catch (BadInputException beingReplaced) {
      return entry;
    }
  }

  /** The text with one key of a look set. */
  String edited(List<String> path, Object value) {
    read();
    MutableTomlTable copy = Toml.parse(folded.text());
    return folded.unfold(copy.set(path, value).toToml());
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
        toml.set(key.toString(), key.isSecret() ? "********" : TomlValues.written(value));
      }
    }
    config
        .ownLooks()
        .forEach(
            (name, look) ->
                look.forEach((key, value) -> toml.set(List.of("looks", name, key.field()), value)));
    return toml.toToml();
  }

  /** The settings under some flags, for what needs only the board. Throws the first fault. */
  Config readBoard(Map<Key, Object> flags) {
    return check(read(), flags, Conflict::onTheBoard);
  }
}
