package pongway.config.toml;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import pongway.io.BadInputException;
import pongway.io.Text;

/** A TOML file's text: its plain values, the line of each, and edits that keep every comment. */
public final class TomlText {
  /** The parser needs a thousand times a text's size in memory. */
  public static final int MAX_CHARACTERS = 64 << 10;

  /** How the parser points to a second line, such as the first of a doubled key. */
  private static final Pattern OTHER_LINE = Pattern.compile("at line ([1-9]\\d{0,6}), column \\d+");

  private final Path file;
  private final String text;
  private final FoldedText folded;
  private final TomlParseResult toml;

  /** Reads what it can. Throws BadInputException only for a text that is binary or too long. */
  public TomlText(Path file, String text) {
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

  /** How many of a text's characters count towards {@link #MAX_CHARACTERS}. */
  public static int length(String text) {
    return new FoldedText(text).text().length();
  }

  /** The wanted paths, of both tables and values, from the top of the text down. */
  public List<List<String>> paths(Predicate<List<String>> wanted) {
    return toml.keyPathSet(true).stream()
        .filter(wanted)
        .sorted(Comparator.comparingInt(path -> requireNonNull(toml.inputPositionOf(path)).line()))
        .toList();
  }

  /** The value at one of the {@link #paths}. An array is a List, and a table is a Map. */
  public Object get(List<String> path) {
    return TomlValues.fromToml(requireNonNull(toml.get(path)));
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
    return position == null
        ? new BadInputException(file + ": " + message)
        : new BadInputException(file, folded.wholeLine(position.line()), message);
  }

  /** Throws BadInputException unless all is TOML. It ends with the advice for the bad line. */
  public void requireValid(UnaryOperator<String> adviceForLine) {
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
    throw errorAt(
        at, Text.quote(line) + " is not TOML (" + cause + "); " + adviceForLine.apply(line));
  }

  /** A valid text with these keys set, or removed where the value is null. */
  public String edited(Map<? extends TomlKey, @Nullable Object> changes) {
    for (TomlKey key : changes.keySet()) {
      for (int depth = 1; depth < key.parts().size(); depth++) {
        List<String> table = key.parts().subList(0, depth);
        if (toml.contains(table) && !toml.isTable(table)) {
          String advice = "%1$s must be a table: write [%1$s] with its keys below";
          throw errorAt(toml.inputPositionOf(table), advice.formatted(Toml.joinKeyPath(table)));
        }
      }
    }
    FoldedText ready = new FoldedText(CommentedKeys.prepare(text, toml, changes));
    return ready.unfold(TomlEditor.edit(ready.text(), changes));
  }
}
