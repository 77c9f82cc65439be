package pongway.config.keys;

import static java.util.stream.Collectors.joining;

import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.Text;

/** The named shows: tables such as [shows.party], each of which can lie over the ordinary keys. */
public final class Shows {
  private static final Map<String, Key> KEYS =
      Map.ofEntries(
          Map.entry("playlist", Key.SHOW_PLAYLIST),
          Map.entry("shuffle", Key.SHOW_SHUFFLE),
          Map.entry("looks", Key.SHOW_LOOKS),
          Map.entry("rules", Key.SHOW_RULES),
          Map.entry("generation_ms", Key.SHOW_GENERATION_MS),
          Map.entry("fade", Key.FADE_MODE),
          Map.entry("brightness", Key.LIGHT_BRIGHTNESS));
  private static final Map<String, Type> TIMES =
      Map.of("days", ShowTimes.DAYS, "from", Type.TIME, "to", Type.TIME, "dates", ShowTimes.DATES);

  private final Map<String, ShowTimes> times = new LinkedHashMap<>();
  private final Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  public Shows(Values values) {
    values.tables(KeyPath.SHOWS).forEach((name, table) -> times.put(name, ShowTimes.of(table)));
    times.keySet().forEach(name -> spellings.putIfAbsent(name, name));
  }

  static boolean hasField(String field) {
    return KEYS.containsKey(field) || TIMES.containsKey(field);
  }

  /** What a path such as shows.party.fade is. Throws BadInputException. */
  static KeyPath pathOf(List<String> parts, String field) {
    Key key = KEYS.get(field);
    Type type = key == null ? TIMES.get(field) : key.path.type();
    if (type == null) {
      String fields =
          Stream.of(KEYS, TIMES)
              .flatMap(map -> map.keySet().stream().sorted())
              .collect(joining(", "));
      throw new BadInputException(
          "there is no key " + Text.quote(String.join(".", parts)) + "; a show has " + fields);
    }
    return new KeyPath(parts, type, key);
  }

  /** Each show's times, by its name, in the file's order. */
  public Map<String, ShowTimes> times() {
    return times;
  }

  /** A show's name as the file has it, from the name in any letter case. */
  public Optional<String> find(String name) {
    return Optional.ofNullable(spellings.get(name));
  }

  /** The first show whose times hold. */
  public Optional<String> due(Supplier<ZonedDateTime> clock) {
    return times.entrySet().stream()
        .filter(show -> show.getValue().holdAt(clock.get().toLocalDateTime()))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
