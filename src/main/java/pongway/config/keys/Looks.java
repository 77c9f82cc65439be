package pongway.config.keys;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;

/** A look is a named set of colours: values for the keys of [colors]. */
public final class Looks {
  /** The name of the look that the [colors] table itself gives. */
  static final String CUSTOM = "custom";

  /** Ordered so that each look contrasts with the one before it. */
  private static final Map<String, Values> BUILT_IN = new LinkedHashMap<>();

  static {
    BUILT_IN.put("classic", Values.DEFAULTS.under(Map.of(Key.COLORS_RESTING, "#300028")));
    BUILT_IN.put("rainbow", Values.DEFAULTS.under(Map.of(Key.COLORS_SCHEME, "inherit")));
    add("ocean", "#40ffe0", "#ffffff", "#1868ff", "#180888", Map.of(Key.COLORS_DEAD, "#000850"));
    add("ember", "#ffc810", "#fff4d0", "#b80040", "#300040", byAge("#ff6000"));
    add("phosphor", "#10ff30", "#e8ffe8", "#005838", "#001030", Map.of(Key.COLORS_AFTERGLOW, 2L));
    add("neon", "#ff10b0", "#30ffff", "#7000d8", "#000070", Map.of());
    Map<Key, Object> byCount = Map.of(Key.COLORS_SCHEME, "neighbours", Key.COLORS_AFTERGLOW, 1L);
    add("neighbours", "#ffffff", "#00ff40", "#0058ff", "#000070", byCount);
    add("aurora", "#00ffa0", "#e8ffc0", "#3820d8", "#380048", byAge("#a000ff"));
    add("ruby", "#ff6088", "#ffe8e8", "#880070", "#180058", byAge("#ff0818"));
    add("moonlight", "#b8d0ff", "#fff080", "#3850d0", "#300058", Map.of());
    add("cathedral", "#ffd020", "#ffffff", "#e00098", "#000098", byAge("#ff9000"));
    add("peacock", "#e0ff10", "#ffffff", "#00a8c0", "#0000a8", byAge("#30ff40"));
    add("opal", "#60fff0", "#ffffff", "#f81860", "#580060", byAge("#30c0ff"));
  }

  private Looks() {}

  /**
   * None of red, green and blue is higher in a look's resting colour than in its dying one. The hue
   * changes because one of them fades sooner, and each step is dimmer at any brightness.
   */
  private static void add(
      String name, String alive, String born, String dying, String resting, Map<Key, Object> more) {
    Map<Key, Object> colours = new HashMap<>(more);
    colours.put(Key.COLORS_ALIVE, alive);
    colours.put(Key.COLORS_COMING_ALIVE, born);
    colours.put(Key.COLORS_DYING, dying);
    colours.put(Key.COLORS_RESTING, resting);
    BUILT_IN.put(name, Values.DEFAULTS.under(colours));
  }

  private static Map<Key, Object> byAge(String old) {
    return Map.of(Key.COLORS_SCHEME, "age", Key.COLORS_OLD, old);
  }

  /** The built-in looks, the owner's own on top of any of the same name, and the custom one. */
  public static Map<String, Values> all(Values values) {
    Map<String, Values> all = new LinkedHashMap<>(BUILT_IN);
    for (Map.Entry<String, Map<KeyPath, Object>> own : values.tables(KeyPath.LOOKS).entrySet()) {
      String name = Type.lower(own.getKey());
      Map<Key, Object> colours = Values.keysOf(own.getValue());
      all.put(name, all.getOrDefault(name, Values.DEFAULTS).under(colours));
    }
    all.put(CUSTOM, values);
    return all;
  }

  /**
   * The default of show.looks: the custom look if a colour is set, or else the built-in ones but
   * neighbours, which is a teaching diagram.
   */
  static List<String> defaultRound(Values values) {
    return setsColour(values.written())
        ? List.of(CUSTOM)
        : BUILT_IN.keySet().stream().filter(name -> !name.equals("neighbours")).toList();
  }

  static boolean setsColour(Map<KeyPath, ? extends @Nullable Object> values) {
    return values.keySet().stream()
        .anyMatch(path -> path.parts().get(0).equals("colors") && values.get(path) != null);
  }

  public static Optional<Path> background(Values look, Path configFile) {
    return look.text(Key.COLORS_BACKGROUND_IMAGE)
        .or(() -> look.text(Key.COLORS_BACKGROUND))
        .map(configFile::resolveSibling);
  }

  public static Palette palette(Values look, Path configFile, Function<Path, Backdrop> reader) {
    ToIntFunction<Key> colour = key -> Integer.decode(look.string(key));
    return new Palette(
        look.word(Key.COLORS_SCHEME, Palette.Scheme.class),
        colour.applyAsInt(Key.COLORS_ALIVE),
        colour.applyAsInt(Key.COLORS_DEAD),
        colour.applyAsInt(Key.COLORS_STAYING_ALIVE),
        colour.applyAsInt(Key.COLORS_COMING_ALIVE),
        colour.applyAsInt(Key.COLORS_DYING),
        colour.applyAsInt(Key.COLORS_STAYING_DEAD),
        background(look, configFile).map(reader).orElse(Backdrop.NONE),
        colour.applyAsInt(Key.COLORS_OLD),
        colour.applyAsInt(Key.COLORS_THREE_NEIGHBOURS),
        colour.applyAsInt(Key.COLORS_CROWDED),
        look.integer(Key.COLORS_AFTERGLOW),
        look.text(Key.COLORS_RESTING).map(Integer::decode).orElse(null));
  }
}
