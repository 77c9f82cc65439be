package pongway.config.keys;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What to tell an owner who has typed a key that doesn't exist. */
final class Spelling {
  private Spelling() {}

  /** Names a near key, or else the keys of the table, or else the tables. */
  static String advice(String name) {
    String typed = Type.lower(StringUtils.left(name, 60));
    String word = typed.substring(typed.lastIndexOf('.') + 1);
    String table = typed.split("\\.", 2)[0];
    List<Key> keys = List.of(Key.values());
    String fields =
        keys.stream()
            .filter(key -> key.table.equals(table))
            .map(key -> key.field)
            .collect(joining(", "));
    String tables = keys.stream().map(key -> key.table).distinct().collect(joining(", "));
    return keys.stream()
        .filter(key -> isNear(word, key.field))
        .min(
            Comparator.comparingInt((Key key) -> distance(word, key.field))
                .thenComparingInt(key -> distance(typed, key.toString())))
        .map(key -> "did you mean %s (%s under [%s])?".formatted(key, key.field, key.table))
        .orElse(fields.isEmpty() ? "the tables are " + tables : "[" + table + "] has " + fields);
  }

  /** Whether the word is the field with a typing mistake or two, or is one of the field's words. */
  private static boolean isNear(String word, String field) {
    return distance(word, field) <= field.length() / 4
        || List.of(field.split("_", -1)).contains(word);
  }

  @SuppressWarnings("deprecation") // It has moved to commons-text, which is not worth adding.
  private static int distance(String a, String b) {
    return StringUtils.getLevenshteinDistance(a, b);
  }
}
