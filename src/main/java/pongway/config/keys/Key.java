package pongway.config.keys;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.led.Wiring;
import pongway.life.Size;
import pongway.output.OutputKind;
import pongway.show.look.Palette;
import pongway.show.playlist.SoupRound;

/** Every key of pongway.toml, with its type and its default: BOARD_WIDTH is board.width. */
public enum Key {
  BOARD_WIDTH(Type.integer(1, Size.MAX_SIDE), 12L),
  BOARD_HEIGHT(Type.integer(1, Size.MAX_SIDE), 12L),
  BOARD_EDGES(Types.EDGES, "wrap", Access.REMOTE),
  BOARD_RULE(Types.RULE, "B3/S23", Access.REMOTE),
  SHOW_ON(Types.BOOLEAN, true, Access.REMOTE),
  SHOW_SEED_FOLDER(Types.PATH, "seeds"),
  SHOW_PLAYLIST(Types.PLAYLIST, List.of(), Access.REMOTE),
  SHOW_SEED_PAUSE_MS(Type.integer(0, 86_400_000).in("ms"), 2000L, Access.REMOTE),
  SHOW_GENERATION_MS(Types.GENERATION_MS, 1000L, Access.REMOTE),
  FADE_MODE(Types.FADE, "half-generation", Access.REMOTE),
  COLORS_ALIVE(Types.COLOUR, "#ffc46b", Access.REMOTE),
  COLORS_DEAD(Types.COLOUR, "#000000", Access.REMOTE),
  COLORS_STAYING_ALIVE(Types.COLOUR, null, Access.REMOTE),
  COLORS_COMING_ALIVE(Types.COLOUR, "#38c4ff", Access.REMOTE),
  COLORS_DYING(Types.COLOUR, "#c81e28", Access.REMOTE),
  COLORS_STAYING_DEAD(Types.COLOUR, null, Access.REMOTE),
  COLORS_SCHEME(Type.word(Palette.Scheme.values(), Text::word), "states", Access.REMOTE),
  COLORS_BACKGROUND_IMAGE(Types.PATH, null),
  /** A second name for the key above. */
  COLORS_BACKGROUND(Types.PATH, null),
  LIGHT_BRIGHTNESS(Types.PERCENT, 30L, Access.REMOTE),
  LIGHT_MAX_MILLIAMPS(Type.integer(1, 10_000_000).in("mA"), 1500L),

  WIRING_FIRST_PIXEL(Type.word(Wiring.Corner.values(), Text::word), "bottom-right"),
  WIRING_DIRECTION(Type.word(Wiring.Direction.values(), Text::word), "rows"),
  WIRING_SERPENTINE(Types.BOOLEAN, true),
  WIRING_HIDDEN_PIXELS(Type.integer(0, 1000), 1L),
  WIRING_COLOR_ORDER(Type.word(Wiring.ColorOrder.values(), Enum::name), "GRB"),
  OUTPUT_KIND(Type.word(OutputKind.values(), Text::word), "auto"),
  SPI_DEVICE(Types.PATH, "/dev/spidev0.0"),
  WS281X_GPIO(
      Type.integer(
          "12, 13, 18 or 19 (PWM), or 21 (PCM); for GPIO 10 use output.kind = \"spi\"",
          pin -> Set.of(12L, 13L, 18L, 19L, 21L).contains(pin)),
      18L),
  WS281X_DMA(
      Type.integer(
          "a channel from 0 to 14, best 10, and never 5, which corrupts the SD card",
          n -> n >= 0 && n <= 14 && n != 5),
      10L),
  DDP_ADDRESS(Types.HOST_AND_PORT, null),
  BUTTONS_RESTART(Type.integer(0, 27), null),
  BUTTONS_NEXT(Type.integer(0, 27), null),
  BUTTONS_POWER(Type.integer(0, 27), null),
  NIGHT_FROM(Types.TIME, null, Access.REMOTE),
  NIGHT_TO(Types.TIME, null, Access.REMOTE),
  NIGHT_BRIGHTNESS(Types.PERCENT, 0L, Access.REMOTE),
  WEB_ENABLED(Types.BOOLEAN, true),
  WEB_LISTEN(Types.IP_ADDRESS, "127.0.0.1"),
  WEB_PORT(Type.integer(1, 65_535), 8080L),
  WEB_PASSWORD(Types.TEXT, null, Access.SECRET),
  MQTT_URL(Types.BROKER, null),
  MQTT_USERNAME(Types.TEXT, null),
  MQTT_PASSWORD(Types.TEXT, null, Access.SECRET),
  LIGHT_WHITE_BALANCE(Types.PERCENTAGES, List.of(100L, 100L, 100L)),
  WIRING_MAP(Types.PATH, null),
  WIRING_SKIP(Type.integer(0, 20), 0L),
  SHOW_SHUFFLE(Types.BOOLEAN, null, Access.REMOTE),
  SHOW_LOOKS(Types.LOOKS, null, Access.REMOTE),
  SHOW_LINGER_GENERATIONS(Type.integer(1, 2_000), 40L, Access.REMOTE),
  SHOW_STAY(Types.CUE, null, Access.REMOTE),
  COLORS_AFTERGLOW(Type.integer(0, 8), 0L, Access.REMOTE),
  COLORS_OLD(Types.COLOUR, "#ff20a0", Access.REMOTE),
  COLORS_THREE_NEIGHBOURS(Types.COLOUR, "#ffe000", Access.REMOTE),
  COLORS_CROWDED(Types.COLOUR, "#b000a0", Access.REMOTE),
  DDP_FPS(Type.integer(1, 240).in("fps"), 60L),
  COLORS_RESTING(Types.COLOUR, null, Access.REMOTE),
  SHOW_RULES(Types.RULES, Types.RULES.tidy().apply(SoupRound.USUAL_RULES), Access.REMOTE),
  SHOW_HIDDEN(Types.SEEDS, List.of(), Access.REMOTE),
  SHOW_USE(Types.SHOW, null, Access.REMOTE),
  MQTT_ID(Types.WALL_ID, null),
  MQTT_NAME(Types.TEXT, "Pongway"),
  STREAM_ENABLED(Types.BOOLEAN, false),
  STREAM_LISTEN(Types.IP_ADDRESS, "0.0.0.0"),
  STREAM_PORT(Type.integer(1, 65_535), 4048L),
  STREAM_SMOOTH(Types.BOOLEAN, true),
  STREAM_GAMMA(Types.BOOLEAN, false);

  /** Who may set and see a key. Without one of these, a key is LOCAL. */
  private enum Access {
    /** Only the file and the command line may set it. */
    LOCAL,
    /** The API may set it too. Never for a file, a device, a port or the power limit. */
    REMOTE,
    /** As LOCAL, and its value is never shown. */
    SECRET
  }

  @SuppressWarnings("ImmutableEnumChecker") // A type's function has no state.
  public final KeyPath path;

  @SuppressWarnings("ImmutableEnumChecker") // A string, a number, a boolean or an immutable list.
  public final @Nullable Object defaultValue;

  final String table = name().split("_", 2)[0].toLowerCase(Locale.ROOT);
  public final String field = name().split("_", 2)[1].toLowerCase(Locale.ROOT);
  private final Access access;

  Key(Type type, @Nullable Object defaultValue) {
    this(type, defaultValue, Access.LOCAL);
  }

  Key(Type type, @Nullable Object defaultValue, Access access) {
    path = new KeyPath(List.of(table, field), type, this);
    this.defaultValue = defaultValue;
    this.access = access;
  }

  /** The key with a name such as fade.mode. Throws BadInputException, suggesting a similar name. */
  public static Key named(String name) {
    for (Key key : values()) {
      if (key.toString().equals(name)) {
        return key;
      }
    }
    throw new BadInputException("there is no key " + Text.quote(name) + "; " + adviceFor(name));
  }

  /** Names a near key, or else the keys of the table, or else the tables. */
  private static String adviceFor(String name) {
    String typed = Type.lower(StringUtils.left(name, 60));
    String word = typed.substring(typed.lastIndexOf('.') + 1);
    String table = typed.split("\\.", 2)[0];
    List<Key> keys = List.of(values());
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

  /** A value from the command line, in its standard form. Throws BadInputException. */
  public Object read(String typed) {
    return path.check(path.type().parse(typed));
  }

  public boolean isSecret() {
    return access == Access.SECRET;
  }

  /** Whether the page, the API and MQTT may set it. */
  public boolean isRemote() {
    return access == Access.REMOTE;
  }

  @Override
  public String toString() {
    return table + "." + field;
  }
}
