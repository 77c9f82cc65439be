package pongway.config;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;

/**
 * The named shows: tables such as [shows.party], each of which can lie over the ordinary settings.
 */
final class Shows {
  static final String TABLE = "shows";

  /** Home Assistant's word for choosing none. */
  private static final String RESERVED = "automatic";

  private static final Map<String, Key> KEYS =
      Map.of(
          "playlist",
          Key.SHOW_PLAYLIST,
          "shuffle",
          Key.SHOW_SHUFFLE,
          "looks",
          Key.SHOW_LOOKS,
          "rules",
          Key.SHOW_RULES,
          "generation_ms",
          Key.SHOW_GENERATION_MS,
          "fade",
          Key.FADE_MODE,
          "brightness",
          Key.LIGHT_BRIGHTNESS);
  private static final Map<String, Type> TIMES =
      Map.of("days", ShowTimes.DAYS, "from", Type.TIME, "to", Type.TIME, "dates", ShowTimes.DATES);

  /** A show's table has a value of its own, so that a show exists even while it sets nothing. */
  private static final Type WHOLE =
      new Type(
          "a table, such as [shows.party] with playlist = [\"soup\"] below it",
          value -> value instanceof Map ? Map.of() : null);

  private final Values values;

  /** Each show's paths, in the file's order. */
  private final Map<String, List<KeyPath>> byName = new LinkedHashMap<>();

  private final Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Shows(Values values) {
    this.values = values;
    paths()
        .forEach(
            path ->
                byName.computeIfAbsent(path.parts().get(1), any -> new ArrayList<>()).add(path));
    byName.keySet().forEach(name -> spellings.putIfAbsent(name, name));
  }

  /** What a path such as shows.party or shows.party.fade is. Throws BadInputException. */
  static KeyPath pathOf(List<String> parts) {
    if (parts.size() < 2
        || parts.size() > 3
        || KEYS.containsKey(parts.get(1))
        || TIMES.containsKey(parts.get(1))) {
      throw new BadInputException("a show is " + WHOLE.allowed());
    } else if (!Type.SHOW.accepts(parts.get(1))
        || !parts.get(1).equals(parts.get(1).strip())
        || parts.get(1).equalsIgnoreCase(RESERVED)) {
      throw new BadInputException(
          Text.quote(parts.get(1))
              + " can't name a show; use up to 40 letters, digits and dashes, other than "
              + RESERVED);
    } else if (parts.size() == 2) {
      return new KeyPath(parts, WHOLE, null);
    }
    Key key = KEYS.get(parts.get(2));
    Type type = key == null ? TIMES.get(parts.get(2)) : key.type;
    if (type == null) {
      Stream<String> fields =
          Stream.concat(KEYS.keySet().stream().sorted(), TIMES.keySet().stream().sorted());
      throw new BadInputException(
          "there is no key "
              + Text.quote(String.join(".", parts))
              + "; a show has "
              + fields.collect(Collectors.joining(", ")));
    }
    return new KeyPath(parts, type, key);
  }

  /** Every path of every show, in the file's order. */
  Stream<KeyPath> paths() {
    return values.named().keySet().stream().filter(path -> path.parts().get(0).equals(TABLE));
  }

  private Stream<KeyPath> pathsOf(String show) {
    return byName.getOrDefault(show, List.of()).stream();
  }

  List<String> names() {
    return List.copyOf(byName.keySet());
  }

  /** A show's name as the file has it, from the name in any letter case. */
  Optional<String> find(String name) {
    return Optional.ofNullable(spellings.get(name));
  }

  /** The ordinary keys that a show sets, with its values. */
  Map<Key, Object> overrides(String show) {
    Map<Key, Object> keys = new EnumMap<>(Key.class);
    pathsOf(show)
        .filter(path -> path.key() != null)
        .forEach(path -> keys.put(path.key(), values.at(path)));
    return keys;
  }

  ShowTimes times(String show) {
    return ShowTimes.of(
        pathsOf(show)
            .filter(path -> !path.isTable())
            .collect(Collectors.toMap(KeyPath::field, values::at)));
  }

  /** The show that was chosen, or else the first whose times hold. */
  Optional<String> inForce(Supplier<ZonedDateTime> clock) {
    return values
        .text(Key.SHOW_USE)
        .flatMap(this::find)
        .or(
            () ->
                names().stream()
                    .filter(show -> times(show).holdAt(clock.get().toLocalDateTime()))
                    .findFirst());
  }

  /** Where a key is set while a show is in force: in the show's table if that has it. */
  KeyPath placeOf(Key key, Optional<String> show) {
    return show.flatMap(name -> pathsOf(name).filter(path -> path.key() == key).findFirst())
        .orElse(KeyPath.of(key));
  }

  /** The edits for changes by names such as shows.party.fade, each made on top of the last. */
  Map<KeyPath, @Nullable Object> editsFor(Map<String, @Nullable Object> changes) {
    Map<KeyPath, @Nullable Object> all = new LinkedHashMap<>();
    // A change sees only its own show, so that its cost does not grow with the number of others.
    Map<String, Values> changed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    changes.forEach(
        (name, value) -> {
          KeyPath path = pathOf(List.of(name.split("\\.", -1)));
          Values show = changed.computeIfAbsent(path.parts().get(1), this::withOnly);
          Map<KeyPath, @Nullable Object> edits = new Shows(show).editsFor(path, value);
          changed.put(path.parts().get(1), show.edited(edits));
          all.putAll(edits);
        });
    return all;
  }

  private Values withOnly(String show) {
    return new Values(
        values.written(),
        pathsOf(find(show).orElse(show)).collect(Collectors.toMap(path -> path, values::at)));
  }

  /**
   * All the edits that one change to a show takes. A new show gets its table. Null for a whole show
   * removes it, and a table of keys sets each. Throws BadInputException.
   */
  Map<KeyPath, @Nullable Object> editsFor(KeyPath asked, @Nullable Object value) {
    String show = find(asked.parts().get(1)).orElse(asked.parts().get(1));
    KeyPath table = pathOf(List.of(TABLE, show));
    Map<KeyPath, @Nullable Object> edits = new LinkedHashMap<>();
    if (value != null) {
      edits.put(table, Map.of());
    }
    if (!asked.isTable()) {
      KeyPath path = pathOf(List.of(TABLE, show, asked.field()));
      edits.put(path, value == null ? null : path.check(value));
    } else if (value == null) {
      pathsOf(show).filter(path -> !path.isTable()).forEach(path -> edits.put(path, null));
      edits.put(table, null);
      if (values.text(Key.SHOW_USE).filter(show::equalsIgnoreCase).isPresent()) {
        edits.put(KeyPath.of(Key.SHOW_USE), null);
      }
    } else if (value instanceof Map<?, ?> fields) {
      fields.forEach(
          (field, each) ->
              edits.putAll(editsFor(pathOf(List.of(TABLE, show, field.toString())), each)));
    } else {
      table.check(value);
    }
    return edits;
  }
}
