package pongway.config.keys;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A change to the settings: checked values by their paths, in order. Null unsets a key, or removes
 * a named table. Each way to make an edit throws BadInputException for a bad name or value.
 */
public record Edit(Map<KeyPath, @Nullable Object> values) {
  public static final Edit NONE = new Edit(Map.of());

  public Edit {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  public static Edit of(Map<Key, ? extends @Nullable Object> keys) {
    Map<KeyPath, @Nullable Object> values = new LinkedHashMap<>();
    keys.forEach((key, value) -> put(values, key.path, value));
    return new Edit(values);
  }

  /** Takes names such as fade.mode and shows.party.fade. A named table takes a map of its keys. */
  public static Edit named(Map<?, ?> names) {
    Map<KeyPath, @Nullable Object> values = new LinkedHashMap<>();
    names.forEach((name, value) -> put(values, KeyPath.named(name.toString()), value));
    return new Edit(values);
  }

  /** Takes a name and a value from the command line. Blank text unsets the key. */
  public static Edit typed(String name, String text) {
    Object value = text.isBlank() ? null : KeyPath.named(name).type().parse(text);
    return named(Collections.singletonMap(name, value));
  }

  public static Edit unset(KeyPath path) {
    return new Edit(Collections.singletonMap(path, null));
  }

  /** Puts the shows in this order, once all else is done. Any that it doesn't name come last. */
  public static Edit ordering(List<String> shows) {
    return new Edit(Map.of(KeyPath.ORDER, shows));
  }

  /** Compares shows' names. They are all equal if this edit has no order. */
  public Comparator<String> showOrder() {
    List<?> order = values.get(KeyPath.ORDER) instanceof List<?> names ? names : List.of();
    return Comparator.comparingInt(
        name -> order.contains(name) ? order.indexOf(name) : order.size());
  }

  private static void put(
      Map<KeyPath, @Nullable Object> values, KeyPath path, @Nullable Object value) {
    values.put(path, value == null ? null : path.check(value));
    if (path.isTable() && value instanceof Map<?, ?> fields) {
      fields.forEach((field, each) -> put(values, path.child(field.toString()), each));
    }
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  /** Whether this sets or unsets the path. */
  public boolean has(KeyPath path) {
    return values.containsKey(path);
  }

  public boolean gives(KeyPath path, @Nullable Object value) {
    return has(path) && Objects.equals(values.get(path), value);
  }

  /** This edit, and then another. */
  public Edit then(Edit later) {
    Map<KeyPath, @Nullable Object> both = new LinkedHashMap<>(values);
    both.putAll(later.values);
    return new Edit(both);
  }

  public Edit without(Predicate<KeyPath> unwanted) {
    Map<KeyPath, @Nullable Object> rest = new LinkedHashMap<>(values);
    rest.keySet().removeIf(unwanted);
    return new Edit(rest);
  }

  /** Also sets a key, unless this edit has its own value for it. */
  private Edit implying(Key key, @Nullable Object value) {
    return has(key.path) ? this : then(of(Collections.singletonMap(key, value)));
  }

  /** A new colour only shows in the custom look, so a change of colour also selects that look. */
  public Edit selectingCustomLook(Values now) {
    boolean wouldNotShow = now.choosesLooks() && Looks.setsColour(values);
    return wouldNotShow ? implying(Key.SHOW_LOOKS, List.of(Looks.CUSTOM)) : this;
  }

  public Edit endingStayForShow() {
    return values.get(Key.SHOW_USE.path) == null ? this : implying(Key.SHOW_STAY, null);
  }

  /** The same values at other paths, such as those in the table of the show in force. */
  public Edit aimedAt(UnaryOperator<KeyPath> place) {
    Map<KeyPath, @Nullable Object> aimed = new LinkedHashMap<>();
    values.forEach((path, value) -> aimed.put(place.apply(path), value));
    return new Edit(aimed);
  }

  /**
   * Spells out what this edit does to named tables. Their names get the capitals that they have in
   * the file, a new show or look gets its table, and a removed table takes its keys along.
   */
  public Edit spelledOut(Values now) {
    Map<String, List<KeyPath>> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Function<KeyPath, List<KeyPath>> keysBeside =
        path -> tables.computeIfAbsent(path.namedTable().toString(), any -> new ArrayList<>());
    now.paths().filter(KeyPath::isNamed).forEach(path -> keysBeside.apply(path).add(path));
    Map<KeyPath, @Nullable Object> all = new LinkedHashMap<>();
    for (Map.Entry<KeyPath, @Nullable Object> change : values.entrySet()) {
      List<KeyPath> table =
          change.getKey().isNamed() ? keysBeside.apply(change.getKey()) : new ArrayList<>();
      KeyPath path = spelledAsIn(table, change.getKey());
      table.add(path);
      if (path.isTable() && change.getValue() == null) {
        table.stream().filter(key -> !key.isTable()).forEach(key -> all.put(key, null));
        table.clear();
        if (path.isInShow()
            && path.tableName().equalsIgnoreCase(now.text(Key.SHOW_USE).orElse(""))) {
          all.putIfAbsent(Key.SHOW_USE.path, null);
        }
      } else if (path.isNamed() && change.getValue() != null) {
        all.put(path.namedTable(), Map.of());
      }
      all.put(path, change.getValue());
    }
    return new Edit(all);
  }

  private static KeyPath spelledAsIn(List<KeyPath> table, KeyPath path) {
    for (KeyPath known : table) {
      if (known.toString().equalsIgnoreCase(path.toString())) {
        return known;
      }
    }
    if (table.isEmpty()) {
      return path;
    }
    KeyPath spelled = table.get(0).namedTable();
    return path.isTable() ? spelled : spelled.child(path.field());
  }
}
