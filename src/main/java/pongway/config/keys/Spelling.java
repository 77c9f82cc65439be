package pongway.config.keys;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What to tell an owner who has typed a key that doesn't exist. */
final class Spelling {
  private Spelling() {}

  /** Names a near key, or else the keys of the table, or else the tables. */
  static String advice(String name) {
    String typed = name.substring(0, Math.min(name.length(), 60)).toLowerCase(Locale.ROOT);
    String word = typed.substring(typed.lastIndexOf('.') + 1);
    String table = typed.split("\\.", 2)[0];
    Map<String, List<String>> tables = new LinkedHashMap<>();
    for (Key key : Key.values()) {
      tables.computeIfAbsent(key.table, any -> new ArrayList<>()).add(key.field);
    }
    return Stream.of(Key.values())
        .filter(key -> isNear(word, key.field))
        .min(
            Comparator.comparingInt((Key key) -> distance(word, key.field))
                .thenComparingInt(key -> distance(typed, key.toString())))
        .map(key -> "did you mean " + key + " (" + key.field + " under [" + key.table + "])?")
        .orElse(
            tables.containsKey(table)
                ? "[" + table + "] has " + String.join(", ", tables.get(table))
                : "the tables are " + String.join(", ", tables.keySet()));
  }

  /** Whether the word is the field with a typing mistake or two, or is one of the field's words. */
  private static boolean isNear(String word, String field) {
    return distance(word, field) <= field.length() / 4
        || List.of(field.split("_", -1)).contains(word);
  }

  /** Levenshtein's edit distance. */
  private static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int swap = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(swap, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
