package pongway.config.toml;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.TomlValues;
import pongway.config.keys.Values;
import pongway.io.BadInputException;
import pongway.io.Text;

/** The text of a config file, read as settings and edited in place. Each error names its line. */
public final class Document {
  /** How the parser points to a second line, such as the first of a doubled key. */
  private static final Pattern OTHER_LINE = Pattern.compile("at line ([1-9]\\d{0,6}), column \\d+");

  private final Path file;
  private final String text;
  private final FoldedText folded;
  private final TomlParseResult toml;

  /** Reads what it can. Throws BadInputException only for a text that is binary or too long. */
  public Document(Path file, String text) {
    this.file = file;
    this.text = text;
    Text.requirePlain(file, text);
    folded = new FoldedText(text);
    if (folded.text().length() > TomlValues.MAX_CHARACTERS) {
      throw new BadInputException(
          file, "the settings are over the limit of 64 KB; is this the right file?");
    }
    toml = Toml.parse(folded.text());
  }

  /** How many of a text's characters count towards the limit of 64 KB. */
  public static int length(String text) {
    return new FoldedText(text).text().length();
  }

  /** The settings, with each key checked by itself. Throws BadInputException. */
  public Values read() {
    requireToml();
    return readValid(
        fault -> {
          throw fault;
        });
  }

  /** The keys that are valid, from the top of the text down. The rest are reported. */
  public Values readValid(Consumer<BadInputException> faults) {
    List<List<String>> keys = new ArrayList<>(toml.keyPathSet(true));
    keys.removeIf(parts -> !shouldBeKey(parts));
    keys.sort(Comparator.comparingInt(parts -> requireNonNull(toml.inputPositionOf(parts)).line()));
    Map<KeyPath, Object> values = new LinkedHashMap<>();
    for (List<String> parts : keys) {
      Object value = TomlValues.fromToml(requireNonNull(toml.get(parts)));
      KeyPath path = null;
      try {
        path = KeyPath.of(parts);
        values.put(path, path.check(value));
      } catch (BadInputException e) {
        List<?> inside = path == null ? List.of() : path.type().wayToFault(value);
        faults.accept(errorAt(parts, inside, e.getMessage()));
      }
    }
    return new Values(values);
  }

  /** False for a cue's fields, and for a table that only holds keys. A show may hold none. */
  private boolean shouldBeKey(List<String> path) {
    if (!KeyPath.isShort(path)) {
      return KeyPath.isShort(path.subList(0, path.size() - 1));
    } else if (path.size() == 2 && path.get(0).equals(KeyPath.SHOWS)) {
      return true;
    }
    return !(toml.get(path) instanceof TomlTable table)
        || (table.isEmpty() && !KeyPath.isKnownTable(path.get(0)));
  }

  /**
   * An error that names a value's line, if the text has that value.
   *
   * @param inside the way on to a part of the value, by lists' indices and tables' fields
   */
  public BadInputException errorAt(List<String> path, List<?> inside, String message) {
    Object value = toml.get(path);
    TomlPosition position = toml.inputPositionOf(path);
    for (Object step : inside) {
      if (value instanceof TomlArray array && step instanceof Integer at && at < array.size()) {
        position = array.inputPositionOf(at);
        value = array.get(at);
      } else if (value instanceof TomlTable table && step instanceof String field) {
        position = table.inputPositionOf(List.of(field));
      }
    }
    return errorAt(position, message);
  }

  private BadInputException errorAt(@Nullable TomlPosition position, String message) {
    int line = position == null ? 0 : folded.wholeLine(position.line());
    return new BadInputException(file, line, message);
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
    String line = folded.text().lines().skip(at.line() - 1L).findFirst().orElse("");
    Optional<String> invisible = Text.invisibleIn(StringUtils.mid(line, at.column() - 1, 1));
    if (Text.hasBadByte(line)) {
      throw errorAt(
          at, "a letter in this line is not UTF-8; save the file as UTF-8 in your editor");
    } else if (invisible.isPresent()) {
      throw errorAt(at, "column " + at.column() + " holds " + invisible.get());
    } else if (cause.contains("previously defined")) {
      throw errorAt(at, cause + "; keep one of the two");
    } else if (line.contains("password")) {
      throw errorAt(at, "a password must be in straight quotation marks: password = '...'");
    }
    throw errorAt(
        at, Text.quote(line.strip()) + " is not TOML (" + cause + "); " + adviceFor(line));
  }

  private static String adviceFor(String line) {
    String name = line.split("[=:]", 2)[0].strip();
    String field = name.substring(name.lastIndexOf('.') + 1);
    return Stream.of(Key.values())
        .filter(key -> key.field.equals(field))
        .map(key -> field + " must be " + key.path.type().allowed())
        .map(rule -> rule + ", with any text in straight quotation marks")
        .findFirst()
        .orElse("write key = value, [table] or # comment");
  }

  /** Refuses an edit whose order the shows can't be given, because one has no heading to move. */
  public void requireMovable(Edit edit) {
    String moved = edited(edit);
    List<String> shows = new Document(file, moved).read().showNames();
    if (!shows.equals(shows.stream().sorted(edit.showOrder()).toList())) {
      ShowTables tables = new ShowTables(moved);
      String show =
          shows.stream().filter(name -> !tables.has(name)).findFirst().orElse(shows.get(0));
      List<String> path = List.of(KeyPath.SHOWS, show);
      String problem =
          "the show \"%s\" can't be moved as it is written; put its keys under the heading [%s]";
      throw errorAt(path, List.of(), problem.formatted(show, Toml.joinKeyPath(path)));
    }
  }

  /** The text after an edit, with every comment kept. Throws BadInputException. */
  public String edited(Edit edit) {
    requireToml();
    for (KeyPath key : edit.values().keySet()) {
      for (int depth = 1; depth < key.parts().size(); depth++) {
        List<String> table = key.parts().subList(0, depth);
        if (toml.contains(table) && !toml.isTable(table)) {
          String advice = "%1$s must be a table: write [%1$s] with its keys below";
          throw errorAt(toml.inputPositionOf(table), advice.formatted(Toml.joinKeyPath(table)));
        }
      }
    }
    Edit keys = edit.without(KeyPath.ORDER::equals);
    FoldedText ready = new FoldedText(CommentedKeys.prepare(text, toml, keys.values()));
    String edited = ready.unfold(TomlEditor.edit(ready.text(), keys.values()));
    if (edit.has(KeyPath.ORDER)) {
      edited = new ShowTables(edited).sorted(edit.showOrder());
    }
    // The service takes an empty file for an accident, so removing the last key leaves a comment.
    return edited.isBlank() && !text.isBlank() ? "# Pongway's settings\n" : edited;
  }
}
