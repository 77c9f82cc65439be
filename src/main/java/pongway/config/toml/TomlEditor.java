package pongway.config.toml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlComment;

/** Changes a TOML text without losing any comment in it. */
final class TomlEditor {
  private TomlEditor() {}

  /** The text with these keys set, or removed where the value is null. It is parsed only once. */
  static String edit(String text, Map<? extends TomlKey, @Nullable Object> changes) {
    MutableTomlTable root = Toml.parse(text);
    changes.forEach(
        (path, value) -> {
          if (value == null) {
            root.remove(path.parts());
          } else if (path.isTable()) {
            root.getOrCreateTable(path.parts());
          } else {
            set(root.getOrCreateTable(path.table()), path, value);
          }
        });
    return TomlLines.withLostComments(text, TomlLines.joinInlineTables(root.toToml()));
  }

  /** Changes as little of the old value as it can. */
  private static void set(MutableTomlTable table, TomlKey path, Object value) {
    Object old = table.get(path.field());
    if (value instanceof List<?> list && old instanceof MutableTomlArray array) {
      updateList(array, list, path);
    } else if (!updateTable(old, value)) {
      table.set(path.field(), TomlValues.toToml(value));
    }
  }

  /** Changes a table field by field. Returns false, and does nothing, unless both are tables. */
  private static boolean updateTable(@Nullable Object old, Object wanted) {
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
  private static void updateList(MutableTomlArray array, List<?> wanted, TomlKey key) {
    List<Object> held = new ArrayList<>();
    for (int at = 0; at < array.size(); at++) {
      Object old = TomlValues.fromToml(array.get(at));
      held.addAll((List<?>) key.standard(List.of(old)));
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
