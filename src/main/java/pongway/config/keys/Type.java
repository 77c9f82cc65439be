package pongway.config.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;

/**
 * What a key accepts, and how its value is parsed. Values are kept as TOML and JSON have them:
 * Long, Boolean, String, or Lists and Maps of those.
 *
 * @param allowed the words that finish "it must be ..."
 * @param tidy gives a value's standard form, such as 5 for "5", or null if it isn't allowed
 * @param entry the type of the entries, if this is a list
 * @param fields the types of the fields, if this is a table
 */
public record Type(
    String allowed,
    Function<Object, @Nullable Object> tidy,
    @Nullable Type entry,
    Map<String, Type> fields) {
  private static final int MAX_ENTRIES = 1000;

  Type(String allowed, Function<Object, @Nullable Object> tidy) {
    this(allowed, tidy, null, Map.of());
  }

  /** The value in its standard form. Throws BadInputException, which never shows a password. */
  Object check(String name, Object value, boolean secret) {
    Object standard = tidy.apply(value);
    if (standard != null) {
      return standard;
    }
    int badEntry = value instanceof List<?> list ? firstBadEntry(list) : -1;
    String text = badEntry < 0 ? value.toString() : "[" + ((List<?>) value).get(badEntry) + "]";
    boolean needsQuotes = text.length() > 60 || Text.invisibleIn(text).isPresent();
    String shown = value instanceof String || needsQuotes ? Text.quote(text) : text;
    // An address such as mqtt://me:password@broker holds a password too.
    boolean hidden = secret || text.contains("@");
    throw new BadInputException(
        name + " can't be " + (hidden ? "that" : shown) + "; it must be " + allowed);
  }

  /** The index of the first entry that this list type refuses, or -1. */
  private int firstBadEntry(List<?> list) {
    return entry == null ? -1 : list.stream().map(entry::accepts).toList().indexOf(false);
  }

  /** The index and the field that lead to the first bad part of a value. */
  public List<?> wayToFault(Object value) {
    if (value instanceof List<?> list && entry != null && firstBadEntry(list) >= 0) {
      int bad = firstBadEntry(list);
      return Stream.concat(Stream.of(bad), entry.wayToFault(list.get(bad)).stream()).toList();
    }
    Map<?, ?> table = value instanceof Map<?, ?> given ? given : Map.of();
    return table.keySet().stream()
        .filter(name -> !fields.containsKey(name) || !fields.get(name).accepts(table.get(name)))
        .limit(1)
        .toList();
  }

  boolean accepts(@Nullable Object value) {
    try {
      return value != null && tidy.apply(value) != null;
    } catch (BadInputException badField) {
      return false;
    }
  }

  /** Parses the command line, where a table is TOML, and a list is TOML or names and commas. */
  Object parse(String typed) {
    boolean takesTables = !(entry == null ? this : entry).fields.isEmpty();
    if (takesTables && typed.matches("(?s).*\\{\\s*\"?\\w+\"?\\s*[=:].*")) {
      boolean needsBrackets = entry != null && !typed.strip().startsWith("[");
      return TomlValues.parse(needsBrackets ? "[" + typed + "]" : typed);
    } else if (entry == null) {
      return equals(Types.SHOW) && typed.strip().equals("false") ? false : typed;
    }
    return Pattern.compile("\"[^\"]*\"|'[^']*'|[^,\\s][^,]*")
        .matcher(typed.strip().replaceAll("^\\[|]$", ""))
        .results()
        .map(name -> name.group().replaceAll("^([\"'])(.*)\\1$", "$2"))
        .toList();
  }

  /** A table that the owner names. Its keys are checked one by one, so it holds nothing itself. */
  static Type table(String example) {
    String allowed = "a table, such as " + example + " below it";
    return new Type(allowed, value -> value instanceof Map ? Map.of() : null);
  }

  static Type integer(long min, long max) {
    return integer("a whole number from " + min + " to " + max, n -> n >= min && n <= max);
  }

  static Type integer(String allowed, LongPredicate fits) {
    return new Type(
        allowed,
        value -> {
          String digits = value.toString().strip().replaceFirst("\\.0$", "");
          return digits.matches("[-+]?\\d{1,18}") && fits.test(Long.parseLong(digits))
              ? Long.valueOf(digits)
              : null;
        });
  }

  static <E extends Enum<E>> Type word(E[] choices, Function<E, String> spelling) {
    Map<String, String> words = new LinkedHashMap<>();
    Stream.of(choices).map(spelling).forEach(word -> words.put(lower(word), word));
    String allowed = "one of " + String.join(", ", words.values());
    return text(allowed, typed -> words.get(lower(typed).replaceAll("[_ ]", "-")));
  }

  /** A type of text. The function refuses a text by returning null, or by throwing. */
  static Type text(String allowed, Function<String, @Nullable Object> read) {
    return new Type(
        allowed,
        value -> {
          try {
            return isText(value) ? read.apply(value.toString().strip()) : null;
          } catch (IllegalArgumentException | DateTimeException e) {
            return null;
          }
        });
  }

  static Type textIf(String allowed, Predicate<String> isAllowed) {
    return text(allowed, text -> isAllowed.test(text) ? text : null);
  }

  /** False for half of a surrogate pair, which JSON can carry but a UTF-8 file can't. */
  static boolean isText(Object value) {
    return value instanceof String text && UTF_8.newEncoder().canEncode(text);
  }

  static String lower(Object value) {
    return value.toString().toLowerCase(Locale.ROOT);
  }

  /** This type, with each value rewritten before it is read. */
  Type after(UnaryOperator<Object> rewrite) {
    return new Type(allowed, tidy.compose(rewrite), entry, fields);
  }

  /** This type of number, which may be followed by its unit. */
  Type in(String unit) {
    return after(value -> value.toString().strip().replaceFirst("(?i)\\h?" + unit + "$", ""));
  }

  static Type list(String allowed, Type entry) {
    return list(allowed, entry, size -> size <= MAX_ENTRIES);
  }

  static Type list(String allowed, Type entry, IntPredicate allowsSize) {
    Function<Object, @Nullable Object> tidy =
        value -> {
          if (!(value instanceof List<?> list) || !allowsSize.test(list.size())) {
            return null;
          }
          List<?> entries =
              list.stream().map(each -> each == null ? null : entry.tidy.apply(each)).toList();
          return entries.contains(null) ? null : entries;
        };
    return new Type(allowed, tidy, entry, Map.of());
  }
}
