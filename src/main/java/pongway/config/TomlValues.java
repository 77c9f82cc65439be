package pongway.config;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.tomlj.MutableTomlArray;
import org.tomlj.TomlArray;
import org.tomlj.TomlComment;
import org.tomlj.TomlTable;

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
        array.add(entry);
      } else {
        array.insertBefore(at, entry);
      }
      held.add(at, entry);
      for (TomlComment comment : comments) {
        array.setComment(at, comment);
      }
    }
  }
}
