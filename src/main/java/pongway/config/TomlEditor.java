package pongway.config;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlComment;
import org.tomlj.TomlElement;

/** Changes a TOML text without losing any comment in it. */
final class TomlEditor {
  /** A comment, or any of the four kinds of string, inside which a # starts no comment. */
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile(
          "(?s)#[^\\r\\n]*|'{3}.*?'{3,5}|'[^']*'"
              + "|\"{3}(?:[^\"\\\\]|\\\\.|\"(?!\"\"))*+\"{3,5}|\"(?:[^\"\\\\]|\\\\.)*+\"");

  private TomlEditor() {}

  /** The text with one key set, or removed if the value is null. */
  static String edit(String text, KeyPath path, @Nullable Object value) {
    MutableTomlTable root = Toml.parse(text);
    if (value == null) {
      root.remove(path.parts());
    } else if (path.isTable()) {
      root.getOrCreateTable(path.parts());
    } else {
      path.type().write(root.getOrCreateTable(path.table()), path.field(), value);
    }
    return withLostComments(text, root.toToml());
  }

  /** The TOML library removes a value's comments with it. This puts them where the change is. */
  private static String withLostComments(String before, String after) {
    List<String> lost = new ArrayList<>(comments(before));
    comments(after).forEach(lost::remove);
    if (lost.isEmpty()) {
      return after;
    }
    int change = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    int lineStart = after.lastIndexOf('\n', change - 1) + 1;
    String newline = before.contains("\r\n") ? "\r\n" : "\n";
    String rest = after.substring(lineStart);
    // A blank line shows that the comments are not about whatever comes next.
    String gap = rest.isEmpty() || rest.startsWith(newline) ? "" : newline;
    return after.substring(0, lineStart) + String.join(newline, lost) + newline + gap + rest;
  }

  private static List<String> comments(String text) {
    Stream<String> found = COMMENT_OR_STRING.matcher(text).results().map(MatchResult::group);
    return found.filter(each -> each.startsWith("#")).map(String::strip).toList();
  }

  /** A new key goes under the comment that shows it at its default, where the owner will look. */
  static void set(MutableTomlTable table, String field, Object value) {
    for (TomlElement element : table.elements()) {
      if (!table.contains(field)
          && element instanceof TomlComment comment
          && comment.lines().stream().anyMatch(line -> line.startsWith(field + " = "))) {
        table.insertAfter(element, field, value);
        return;
      }
    }
    table.set(field, value);
  }

  /** Changes a table field by field. Returns false, and does nothing, unless both are tables. */
  static boolean updateTable(@Nullable Object old, Object wanted) {
    if (!(old instanceof MutableTomlTable table && wanted instanceof Map<?, ?> fields)) {
      return false;
    }
    fields.forEach(
        (field, value) -> {
          if (!value.equals(table.get(field.toString()))) {
            table.set(field.toString(), value);
          }
        });
    List.copyOf(table.keySet()).stream()
        .filter(field -> !fields.containsKey(field))
        .forEach(field -> table.remove(List.of(field)));
    return true;
  }

  /** Makes an array hold the wanted entries. An entry that moves takes its comments along. */
  static void updateList(MutableTomlArray array, List<?> wanted, Type type) {
    List<Object> held = new ArrayList<>();
    for (int at = 0; at < array.size(); at++) {
      Object old = TomlValues.fromToml(array.get(at));
      held.add(type.accepts(old) ? type.check("an entry", old, false) : old);
      if (array.size() == wanted.size() && isEditOf(held.get(at), wanted.get(at))) {
        held.set(at, wanted.get(at));
        if (!updateTable(array.get(at), wanted.get(at))) {
          array.set(at, TomlValues.toToml(wanted.get(at)));
        }
      }
    }
    List<Object> unmatched = new ArrayList<>(wanted);
    for (int at = 0; at < held.size(); at++) {
      if (!unmatched.remove(held.get(at))) {
        array.remove(at);
        held.remove(at--);
      }
    }
    for (int at = 0; at < wanted.size(); at++) {
      int from = at + held.subList(at, held.size()).indexOf(wanted.get(at));
      if (from > at) {
        array.insertBefore(at, array.get(from));
        for (TomlComment comment : array.comments(from + 1)) {
          array.setComment(at, comment);
        }
        array.remove(from + 1);
        held.add(at, held.remove(from));
      } else if (from < at) {
        held.add(at, wanted.get(at));
        if (at == array.size()) {
          array.add(TomlValues.toToml(wanted.get(at)));
        } else {
          array.insertBefore(at, TomlValues.toToml(wanted.get(at)));
        }
      }
    }
  }

  /** Whether an entry was edited and not replaced: a number, or a cue that keeps its seed. */
  private static boolean isEditOf(Object old, Object wanted) {
    return !old.equals(wanted)
        && (wanted instanceof Long || firstField(old).equals(firstField(wanted)));
  }

  private static Object firstField(Object value) {
    return value instanceof Map<?, ?> table && !table.isEmpty()
        ? table.values().iterator().next()
        : value;
  }
}
