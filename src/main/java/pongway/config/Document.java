package pongway.config;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import pongway.io.BadInputException;
import pongway.io.Text;

/** The text of a config file, parsed so that each error can name its line. */
final class Document {
  /** The parser needs a thousand times a text's size in memory. */
  static final int MAX_CHARACTERS = 64 << 10;

  /** How the parser points to a second line, such as the first of a doubled key. */
  private static final Pattern OTHER_LINE = Pattern.compile("at line ([1-9]\\d{0,6}), column \\d+");

  private final Path file;
  private final String text;
  private final FoldedText folded;
  private final TomlParseResult toml;

  /** Throws BadInputException for a text that is binary or too long. */
  Document(Path file, String text) {
    this.file = file;
    this.text = text;
    Text.requirePlain(file, text);
    folded = new FoldedText(text);
    if (folded.text().length() > MAX_CHARACTERS) {
      throw new BadInputException(
          file + ": the settings are over the limit of 64 KB; is this the right file?");
    }
    toml = Toml.parse(folded.text());
  }

  /** The settings, with each key checked by itself. Throws BadInputException. */
  Config read() {
    requireToml();
    return readValid(
        fault -> {
          throw fault;
        });
  }

  /** The settings under the flags, for what needs only the board. Throws BadInputException. */
  Config readBoard(Map<Key, Object> flags) {
    Config config = read().with(flags);
    Conflict.onTheBoard(config).ifPresent(conflict -> refuse(conflict, flags));
    return config;
  }

  /** Throws BadInputException, with the conflict's line unless a flag caused it. */
  void refuse(Conflict conflict, Map<Key, Object> flags) {
    List<String> path = conflict.path().parts();
    TomlPosition position =
        toml.get(path) instanceof TomlArray array && conflict.entry() < array.size()
            ? array.inputPositionOf(conflict.entry())
            : toml.inputPositionOf(path);
    throw flags.keySet().stream().map(KeyPath::of).anyMatch(conflict.path()::equals)
        ? new BadInputException(conflict.message())
        : errorAt(position, conflict.message());
  }

  /** The keys that are valid. The rest are reported, and keep their defaults. */
  Config readValid(Consumer<BadInputException> faults) {
    Map<KeyPath, @Nullable Object> values = new LinkedHashMap<>();
    for (List<String> parts : keyPaths()) {
      Object value = requireNonNull(toml.get(parts));
      TomlPosition position = toml.inputPositionOf(parts);
      try {
        KeyPath path = KeyPath.of(parts);
        position = path.isTable() ? position : faultPosition(path.type(), value, position);
        values.put(path, path.check(TomlValues.fromToml(value)));
      } catch (BadInputException e) {
        faults.accept(errorAt(position, e.getMessage()));
      }
    }
    return new Config(file, Values.DEFAULTS.edited(values), List.of());
  }

  /** Everything in the file that should be a key, from the top down. */
  private List<List<String>> keyPaths() {
    return toml.keyPathSet(true).stream()
        .filter(path -> path.size() == 1 || KeyPath.isShort(path.subList(0, path.size() - 1)))
        .filter(path -> !isTableOfKeys(path))
        .sorted(Comparator.comparingInt(path -> requireNonNull(toml.inputPositionOf(path)).line()))
        .toList();
  }

  private boolean isTableOfKeys(List<String> path) {
    boolean isShow = path.size() == 2 && path.get(0).equals(Shows.TABLE);
    return !isShow
        && KeyPath.isShort(path)
        && toml.get(path) instanceof TomlTable table
        && (!table.isEmpty() || KeyPath.isKnownTable(path.get(0)));
  }

  /** Where the first bad entry or field of a value is, or else where the whole value is. */
  private static @Nullable TomlPosition faultPosition(
      Type type, Object value, @Nullable TomlPosition whole) {
    if (value instanceof TomlArray array && type.entry() != null) {
      int bad = type.firstBadEntry((List<?>) TomlValues.fromToml(array));
      return bad < 0
          ? whole
          : faultPosition(type.entry(), array.get(bad), array.inputPositionOf(bad));
    } else if (value instanceof TomlTable table) {
      for (Map.Entry<String, Object> field : table.entrySet()) {
        Type fieldType = type.fields().get(field.getKey());
        if (fieldType == null || !fieldType.accepts(field.getValue())) {
          return table.inputPositionOf(List.of(field.getKey()));
        }
      }
    }
    return whole;
  }

  private BadInputException errorAt(@Nullable TomlPosition position, String message) {
    return position == null
        ? new BadInputException(file + ": " + message)
        : new BadInputException(file, folded.wholeLine(position.line()), message);
  }

  private void requireToml() {
    if (!toml.hasErrors()) {
      return;
    }
    TomlPosition at = toml.errors().get(0).position();
    String cause =
        OTHER_LINE
            .matcher(String.valueOf(toml.errors().get(0).getMessage()))
            .replaceAll(other -> "at line " + folded.wholeLine(Integer.parseInt(other.group(1))));
    String line = folded.text().lines().skip(at.line() - 1L).findFirst().orElse("").strip();
    if (Text.hasBadByte(line)) {
      throw errorAt(
          at, "a letter in this line is not UTF-8; save the file as UTF-8 in your editor");
    } else if (cause.contains("previously defined")) {
      throw errorAt(at, cause + "; keep one of the two");
    } else if (line.contains("password")) {
      throw errorAt(at, "a password must be in straight quotation marks: password = '...'");
    }
    String name = line.split("[=:]", 2)[0].strip();
    String field = name.substring(name.lastIndexOf('.') + 1);
    String advice =
        Stream.of(Key.values())
            .filter(key -> key.field.equals(field))
            .map(key -> field + " must be " + key.type.allowed())
            .map(rule -> rule + ", with any text in straight quotation marks")
            .findFirst()
            .orElse("write key = value, [table] or # comment");
    throw errorAt(at, Text.quote(line) + " is not TOML (" + cause + "); " + advice);
  }

  /** The text with these keys set, or removed where the value is null. */
  String edited(Map<KeyPath, @Nullable Object> changes) {
    requireToml();
    // A table's name may have capitals in the file: looks.mine.alive can be under [looks.Mine].
    Map<String, List<String>> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    keyPaths().forEach(parts -> spellings.putIfAbsent(parts.toString(), parts));
    Map<KeyPath, @Nullable Object> edits = new LinkedHashMap<>();
    changes.forEach(
        (path, value) -> {
          requireTablesAbove(path);
          List<String> spelled = path.isNamed() ? spellings.get(path.parts().toString()) : null;
          edits.put(spelled == null ? path : KeyPath.of(spelled), value);
        });
    FoldedText ready = new FoldedText(CommentedKeys.prepare(text, toml, edits));
    String edited = ready.unfold(TomlEditor.edit(ready.text(), edits));
    // The service takes an empty file for an accident, so removing the last key leaves a comment.
    return edited.isBlank() && !toml.isEmpty() ? "# Pongway's settings\n" : edited;
  }

  private void requireTablesAbove(KeyPath path) {
    for (int depth = 1; depth < path.parts().size(); depth++) {
      List<String> table = path.parts().subList(0, depth);
      if (toml.contains(table) && !toml.isTable(table)) {
        String advice = "%1$s must be a table: write [%1$s] with its keys below";
        throw errorAt(toml.inputPositionOf(table), advice.formatted(Toml.joinKeyPath(table)));
      }
    }
  }
}
