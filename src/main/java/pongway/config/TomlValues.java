package pongway.config;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlComment;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import pongway.io.BadInputException;
import pongway.io.Text;

/** Between tomlj's values and plain lists and maps. */
final class TomlValues {
  private TomlValues() {}

  static Object plain(Object value) {
    if (value instanceof TomlArray array) {
      return array.toList().stream().map(TomlValues::plain).toList();
    } else if (value instanceof TomlTable table) {
      Map<String, Object> map = new LinkedHashMap<>();
      table.entrySet().forEach(entry -> map.put(entry.getKey(), plain(entry.getValue())));
      return map;
    }
    return value;
  }

  /** A value as it is typed on the command line. Throws BadInputException. */
  static Object parse(String typed) {
    TomlParseResult toml =
        typed.length() > Document.MAX_CHARACTERS ? null : Toml.parse("value = " + typed);
    if (toml == null || toml.hasErrors() || toml.size() != 1) {
      throw new BadInputException(
          Text.quote(typed)
              + " is not TOML; write it as in the file: [\"glider\", {seed = \"tumbler\", look ="
              + " \"ember\"}]");
    }
    return plain(requireNonNull(toml.get("value")));
  }

  /** What to hand tomlj so that a cue is written on one line. */
  static Object written(Object value) {
    if (value instanceof Map<?, ?> map) {
      MutableTomlTable table = MutableTomlTable.createInline();
      map.forEach((key, each) -> table.set(key.toString(), each));
      return table;
    } else if (value instanceof List<?> list) {
      MutableTomlArray array = MutableTomlArray.createInline();
      list.forEach(each -> array.add(written(each)));
      return array;
    }
    return value;
  }

  /**
   * Makes an array hold other entries, and keeps all its comments. One that belongs to an entry
   * moves with it, and stays behind if the entry is removed.
   *
   * @param tidy gives an entry as it was written the form that the wanted ones have
   */
  static void rewrite(MutableTomlArray array, List<?> wanted, UnaryOperator<Object> tidy) {
    List<Object> held =
        new ArrayList<>(array.toList().stream().map(TomlValues::plain).map(tidy).toList());
    List<Object> unclaimed = new ArrayList<>(wanted);
    for (int at = 0; at < held.size(); ) {
      if (unclaimed.remove(held.get(at))) {
        at++;
      } else {
        for (TomlComment comment : array.comments(at)) {
          array.insertCommentBefore(at, comment.lines());
        }
        array.remove(at);
        held.remove(at);
      }
    }
    for (int at = 0; at < wanted.size(); at++) {
      Object entry = wanted.get(at);
      int from = at + held.subList(at, held.size()).indexOf(entry);
      if (from == at) {
        continue;
      }
      List<TomlComment> comments = from > at ? array.comments(from) : List.of();
      if (from > at) {
        array.remove(from);
        held.remove(from);
      }
      if (at == held.size()) {
        array.add(written(entry));
      } else {
        array.insertBefore(at, written(entry));
      }
      held.add(at, entry);
      for (TomlComment comment : comments) {
        array.setComment(at, comment);
      }
    }
  }
}
