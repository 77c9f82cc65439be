package pongway.config;

import static java.util.Objects.requireNonNull;
import static pongway.config.Key.COLORS_AFTERGLOW;
import static pongway.config.Key.COLORS_ALIVE;
import static pongway.config.Key.COLORS_BACKGROUND;
import static pongway.config.Key.COLORS_BACKGROUND_IMAGE;
import static pongway.config.Key.COLORS_COMING_ALIVE;
import static pongway.config.Key.COLORS_CROWDED;
import static pongway.config.Key.COLORS_DEAD;
import static pongway.config.Key.COLORS_DYING;
import static pongway.config.Key.COLORS_OLD;
import static pongway.config.Key.COLORS_SCHEME;
import static pongway.config.Key.COLORS_STAYING_ALIVE;
import static pongway.config.Key.COLORS_STAYING_DEAD;
import static pongway.config.Key.COLORS_THREE_NEIGHBOURS;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.show.Backdrop;
import pongway.show.Palette;

/** The built-in looks, and how the keys of [colors] make a palette. */
final class Looks {
  /** The [colors] table. */
  static final String CUSTOM = "custom";

  /** Each as the keys in which it differs from the defaults. Neighbours in the round contrast. */
  static final Map<String, Map<Key, Object>> BUILT_IN = new LinkedHashMap<>();

  static {
    BUILT_IN.put("classic", Map.of());
    BUILT_IN.put("rainbow", Map.of(COLORS_SCHEME, "inherit"));
    add("ocean", "#40ffe0", "#ffffff", "#1850ff", Map.of(COLORS_DEAD, "#000850"));
    add(
        "ember",
        "#ffb000",
        "#fff4d0",
        "#b01000",
        Map.of(COLORS_SCHEME, "age", COLORS_OLD, "#ff1800", COLORS_AFTERGLOW, 4L));
    add("phosphor", "#10ff30", "#e8ffe8", "#007818", Map.of(COLORS_AFTERGLOW, 8L));
    add("neon", "#ff10b0", "#30ffff", "#5800d0", Map.of());
    add("neighbours", "#ffffff", "#00ff40", "#0030ff", Map.of(COLORS_SCHEME, "neighbours"));
    add(
        "aurora",
        "#00ffa0",
        "#e8ffc0",
        "#2820c8",
        Map.of(COLORS_SCHEME, "age", COLORS_OLD, "#a000ff", COLORS_AFTERGLOW, 2L));
    add("ruby", "#ff0818", "#ffd8d8", "#780048", Map.of());
    add("moonlight", "#b8d0ff", "#fff080", "#3848b0", Map.of(COLORS_AFTERGLOW, 3L));
  }

  private Looks() {}

  private static void add(
      String name, String alive, String born, String dying, Map<Key, Object> more) {
    Map<Key, Object> keys =
        new EnumMap<>(
            Map.<Key, Object>of(
                COLORS_ALIVE, alive, COLORS_COMING_ALIVE, born, COLORS_DYING, dying));
    keys.putAll(more);
    BUILT_IN.put(name, keys);
  }

  /** The built-in looks, the owner's own on top of any of the same name, and the custom one. */
  static Map<String, Map<Key, Object>> all(
      Map<Key, Object> values, Map<String, Map<Key, Object>> own) {
    Map<String, Map<Key, Object>> all = new LinkedHashMap<>(BUILT_IN);
    own.forEach(
        (name, keys) -> {
          Map<Key, Object> merged = new HashMap<>(all.getOrDefault(name, Map.of()));
          merged.putAll(keys);
          all.put(name, merged);
        });
    all.put(CUSTOM, values);
    return all;
  }

  /**
   * The key of [colors] that a path such as looks.mine.alive stands for. Throws BadInputException.
   */
  static Key keyOf(List<String> path) {
    if (path.size() != 3) {
      throw new BadInputException(
          "a look is a table with the keys of [colors]; write [looks.mine], and below it alive ="
              + " \"red\"");
    } else if (!path.get(1).matches(Type.LOOK_NAME) || path.get(1).matches(CUSTOM + "|all")) {
      throw new BadInputException(
          Text.quote(path.get(1))
              + " can't name a look; use up to 40 letters, digits and dashes, other than custom and"
              + " all");
    }
    return Key.named("colors." + path.get(2));
  }

  static @Nullable Object value(Map<Key, Object> look, Key key) {
    Object value = look.get(key);
    if (value != null) {
      return value;
    }
    return switch (key) {
      case COLORS_STAYING_ALIVE -> value(look, COLORS_ALIVE);
      case COLORS_STAYING_DEAD -> value(look, COLORS_DEAD);
      default -> key.fallback();
    };
  }

  static Optional<String> background(Map<Key, Object> look) {
    return Optional.ofNullable(
            look.getOrDefault(COLORS_BACKGROUND_IMAGE, look.get(COLORS_BACKGROUND)))
        .map(Object::toString);
  }

  static Palette palette(Map<Key, Object> look, Backdrop backdrop) {
    ToIntFunction<Key> colour =
        key -> Integer.parseInt(String.valueOf(value(look, key)).substring(1), 16);
    return new Palette(
        Type.constant(Palette.Scheme.class, value(look, COLORS_SCHEME)),
        colour.applyAsInt(COLORS_ALIVE),
        colour.applyAsInt(COLORS_DEAD),
        colour.applyAsInt(COLORS_STAYING_ALIVE),
        colour.applyAsInt(COLORS_COMING_ALIVE),
        colour.applyAsInt(COLORS_DYING),
        colour.applyAsInt(COLORS_STAYING_DEAD),
        backdrop,
        colour.applyAsInt(COLORS_OLD),
        colour.applyAsInt(COLORS_THREE_NEIGHBOURS),
        colour.applyAsInt(COLORS_CROWDED),
        ((Long) requireNonNull(value(look, COLORS_AFTERGLOW))).intValue());
  }
}
