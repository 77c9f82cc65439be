package pongway.config.toml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import pongway.config.keys.KeyPath;
import pongway.config.keys.TomlValues;

/** Changes a TOML text without losing any comment in it. */
final class TomlEditor {
  private TomlEditor() {}

  /** The text with these keys set, or removed where the value is null. It is parsed only once. */
  static String edit(String text, Map<KeyPath, @Nullable Object> changes) {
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
  private static void set(MutableTomlTable table, KeyPath path, Object value) {
    Object old = table.get(path.field());
    if (value instanceof List<?> list && old instanceof MutableTomlArray array) {
      updateList(array, list, path);
    } else if (value instanceof Map && old instanceof MutableTomlTable cue) {
      cue.update(value);
    } else {
      table.set(path.field(), TomlValues.toToml(value));
    }
  }

  /** Makes an array hold the wanted entries. An entry that moves takes its comments along. */
  private static void updateList(MutableTomlArray array, List<?> wanted, KeyPath key) {
    // What the array holds, in the standard form in which it can be compared with what is wanted.
    List<Object> held = new ArrayList<>();
    for (Object entry : array.toList()) {
      List<?> meant = (List<?>) key.standard(List.of(TomlValues.fromToml(entry)));
      held.add(meant.size() == 1 ? meant.get(0) : meant); // "mon-fri" is one entry, but five days.
    }
    List<Object> unmatched = new ArrayList<>(wanted);
    for (int at = 0; at < held.size(); at++) {
      if (held.size() == wanted.size() && isEditOf(held.get(at), wanted.get(at))) {
        held.set(at, wanted.get(at));
        if (wanted.get(at) instanceof Map && array.get(at) instanceof MutableTomlTable cue) {
          cue.update(wanted.get(at));
        } else {
          array.set(at, TomlValues.toToml(wanted.get(at)));
        }
      }
    }
    for (int at = 0; at < held.size(); at++) {
      if (!unmatched.remove(held.get(at))) {
        array.remove(at);
        held.remove(at--);
      }
    }
    for (int at = 0; at < wanted.size(); at++) {
      int from = at + held.subList(at, held.size()).indexOf(wanted.get(at));
      if (from > at) {
        moveUp(array, from, at);
        held.add(at, held.remove(from));
      } else if (from < at) {
        insert(array, at, TomlValues.toToml(wanted.get(at)));
        held.add(at, wanted.get(at));
      }
    }
  }

  private static void moveUp(MutableTomlArray array, int from, int to) {
    array.insertBefore(to, array.get(from));
    array.comments(from + 1).forEach(comment -> array.setComment(to, comment));
    array.remove(from + 1);
  }

  private static MutableTomlArray insert(MutableTomlArray array, int at, Object entry) {
    return at == array.size() ? array.add(entry) : array.insertBefore(at, entry);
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
