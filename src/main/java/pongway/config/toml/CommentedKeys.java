package pongway.config.toml;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import org.tomlj.TomlWriteOptions;
import pongway.config.keys.KeyPath;
import pongway.config.keys.TomlValues;
import pongway.io.Text;

/**
 * The shipped file shows each key in a comment, such as "# port = 8080" under [web]. A key that is
 * set takes that line's place, and gives it back when it is unset.
 */
final class CommentedKeys {
  private static final Pattern HEADING = Pattern.compile("\\s*\\[([^]]*)]");
  private static final Pattern KEY = Pattern.compile("\\s*+(#\\s*+)?((\\w++)\\s*=[^\\r\\n]*)");

  private CommentedKeys() {}

  /** Takes out the lines of unset keys, and uncomments those of new ones, with 0 for a value. */
  static String prepare(String text, TomlTable parsed, Map<KeyPath, @Nullable Object> edits) {
    Map<String, KeyPath> keys = new HashMap<>();
    edits.keySet().stream()
        .filter(key -> !key.isTable())
        .forEach(key -> keys.put(key.toString(), key));
    StringBuilder result = new StringBuilder();
    String table = "";
    String above = "";
    boolean isExample = false;
    String newline = Text.lineEnd(text);
    for (String statement : TomlLines.statements(text)) {
      Matcher heading = HEADING.matcher(statement);
      Matcher found = KEY.matcher(statement);
      KeyPath key = found.lookingAt() ? keys.get(table + "." + found.group(3)) : null;
      Object old = key == null ? null : parsed.get(key.parts());
      String kept = statement;
      if (heading.lookingAt()) {
        table = heading.group(1).strip().replaceAll("[\"']", "");
      } else if (key != null && edits.get(key) != null && old == null && isWhole(found.group(2))) {
        keys.remove(key.toString());
        kept = uncommented(key, found.group(2), isExample) + statement.substring(found.end());
      } else if (key != null && edits.get(key) == null && old != null && found.group(1) == null) {
        // If the TOML library removed the key, it would put a # on each blank line around it.
        Stream<String> shown =
            Stream.ofNullable(shownInPlaceOf(key, old, isExample, above))
                .map(value -> commented(key, value));
        kept =
            Stream.concat(shown, TomlLines.comments(statement))
                .map(line -> line + newline)
                .collect(joining());
      }
      result.append(kept);
      above = statement.strip();
      isExample = above.endsWith("For example:") || (isExample && !above.isEmpty());
    }
    return result.toString();
  }

  /** False for prose, and for the first line of a list that goes on below. */
  private static boolean isWhole(String setting) {
    return setting.length() < TomlValues.MAX_CHARACTERS && !Toml.parse(setting).hasErrors();
  }

  /** Anything but a default or an example is the owner's own note, so it stays beside the key. */
  private static String uncommented(KeyPath key, String setting, boolean isExample) {
    TomlParseResult toml = Toml.parse(setting);
    Object value = TomlValues.fromToml(requireNonNull(toml.get(key.field())));
    boolean isDefault = key.standard(value).equals(key.defaultValue());
    boolean isShipped = (isDefault || isExample) && toml.comments(key.field()).isEmpty();
    return key.field() + " = 0" + (isShipped ? "" : " # was " + setting);
  }

  private static String commented(KeyPath key, Object value) {
    TomlTable line = MutableTomlTable.create().set(key.field(), TomlValues.toToml(value));
    return "# "
        + line.toToml(TomlWriteOptions.defaults().withMaxLineWidth(Integer.MAX_VALUE)).strip();
  }

  /** The example or the default that a comment shows for an unset key, if it had such a line. */
  private static @Nullable Object shownInPlaceOf(
      KeyPath key, Object old, boolean isExample, String above) {
    if (isExample) {
      return key.isSecret() ? "choose one" : TomlValues.fromToml(old);
    }
    return above.startsWith("#") ? key.defaultValue() : null;
  }
}
