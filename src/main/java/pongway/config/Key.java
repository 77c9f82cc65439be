package pongway.config;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.led.Wiring;
import pongway.life.Size;
import pongway.output.OutputSettings;
import pongway.show.Palette;

/** Every key of pongway.toml: BOARD_WIDTH is board.width. */
public enum Key {
  BOARD_WIDTH(Type.integer(1, Size.MAX_SIDE), 12L),
  BOARD_HEIGHT(Type.integer(1, Size.MAX_SIDE), 12L),
  BOARD_EDGES(Type.EDGES, "wrap"),
  BOARD_RULE(Type.RULE, "B3/S23"),
  SHOW_ON(Type.TRUTH, true),
  SHOW_SEED_FOLDER(Type.PATH, "seeds"),
  SHOW_PLAYLIST(Type.PLAYLIST, List.of()),
  SHOW_SEED_PAUSE_MS(Type.integer(0, 86_400_000), 2000L),
  SHOW_GENERATION_MS(Type.GENERATION_MS, 1000L),
  FADE_MODE(Type.FADE, "half-generation"),
  COLORS_ALIVE(Type.COLOUR, "#ffc46b"),
  COLORS_DEAD(Type.COLOUR, "#000000"),
  COLORS_STAYING_ALIVE(Type.COLOUR, null),
  COLORS_COMING_ALIVE(Type.COLOUR, "#38c4ff"),
  COLORS_DYING(Type.COLOUR, "#c81e28"),
  COLORS_STAYING_DEAD(Type.COLOUR, null),
  COLORS_SCHEME(Type.word(Palette.Scheme.values(), Text::word), "states"),
  COLORS_BACKGROUND_IMAGE(Type.PATH, null),
  /** A second name for the key above. */
  COLORS_BACKGROUND(Type.PATH, null),
  LIGHT_BRIGHTNESS(Type.integer(0, 100), 30L),
  LIGHT_MAX_MILLIAMPS(Type.integer(1, 10_000_000), 1500L),

  WIRING_FIRST_PIXEL(Type.word(Wiring.Corner.values(), Text::word), "bottom-right"),
  WIRING_DIRECTION(Type.word(Wiring.Direction.values(), Text::word), "rows"),
  WIRING_SERPENTINE(Type.TRUTH, true),
  WIRING_HIDDEN_PIXELS(Type.integer(0, 1000), 1L),
  WIRING_COLOR_ORDER(Type.word(Wiring.ColorOrder.values(), Enum::name), "GRB"),
  OUTPUT_KIND(Type.word(OutputSettings.Kind.values(), Text::word), "auto"),
  SPI_DEVICE(Type.PATH, "/dev/spidev0.0"),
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
  DDP_ADDRESS(Type.HOST_AND_PORT, null),
  BUTTONS_RESTART(Type.integer(0, 27), null),
  BUTTONS_NEXT(Type.integer(0, 27), null),
  BUTTONS_POWER(Type.integer(0, 27), null),
  NIGHT_FROM(Type.TIME, null),
  NIGHT_TO(Type.TIME, null),
  NIGHT_BRIGHTNESS(Type.integer(0, 100), 0L),
  WEB_ENABLED(Type.TRUTH, true),
  WEB_LISTEN(Type.IP_ADDRESS, "127.0.0.1"),
  WEB_PORT(Type.integer(1, 65_535), 8080L),
  WEB_PASSWORD(Type.SECRET, null),
  MQTT_URL(Type.BROKER, null),
  MQTT_USERNAME(Type.SECRET, null),
  MQTT_PASSWORD(Type.SECRET, null),
  LIGHT_WHITE_BALANCE(Type.PERCENTAGES, List.of(100L, 100L, 100L)),
  WIRING_MAP(Type.PATH, null),
  WIRING_SKIP(Type.integer(0, 20), 0L),
  SHOW_SHUFFLE(Type.TRUTH, null),
  SHOW_LOOKS(Type.LOOKS, null),
  SHOW_LINGER_GENERATIONS(Type.integer(1, 2_000), 40L),
  SHOW_STAY(Type.ENTRY, null),
  COLORS_AFTERGLOW(Type.integer(0, 8), 0L),
  COLORS_OLD(Type.COLOUR, "#ff20a0"),
  COLORS_THREE_NEIGHBOURS(Type.COLOUR, "#ffe000"),
  COLORS_CROWDED(Type.COLOUR, "#b000a0"),
  DDP_FPS(Type.integer(1, 240), 60L);

  @SuppressWarnings("ImmutableEnumChecker") // A type's function has no state.
  private final Type type;

  @SuppressWarnings("ImmutableEnumChecker") // A string, a number, a truth or an immutable list.
  private final @Nullable Object fallback;

  private final String table;
  private final String field;

  Key(Type type, @Nullable Object fallback) {
    this.type = type;
    this.fallback = fallback;
    String words = name().toLowerCase(Locale.ROOT);
    table = words.substring(0, words.indexOf('_'));
    field = words.substring(table.length() + 1);
  }

  /** The key of a dotted name. Throws BadInputException, with any near one, if there is none. */
  public static Key named(String name) {
    for (Key key : values()) {
      if (key.toString().equals(name)) {
        return key;
      }
    }
    throw new BadInputException(
        "there is no key " + Text.quote(name) + "; " + Spelling.advice(name));
  }

  /** The proper form of a value for this key. Throws BadInputException if it isn't allowed. */
  public Object check(Object value) {
    Object tidy = type.tidy().apply(value);
    if (tidy == null) {
      String text = value.toString();
      String shown =
          isSecret() || (this == MQTT_URL && text.contains("@"))
              ? "that"
              : value instanceof String || text.length() > 60 ? Text.quote(text) : text;
      throw new BadInputException(this + " can't be " + shown + "; it must be " + type.allowed());
    }
    return tidy;
  }

  /** As {@link #check}, for a word of the command line: a list is TOML, or names and commas. */
  public Object read(String typed) {
    boolean list = this == SHOW_PLAYLIST || this == SHOW_LOOKS || this == LIGHT_WHITE_BALANCE;
    if ((this == SHOW_PLAYLIST || this == SHOW_STAY)
        && typed.matches("(?s).*\\{\\s*\"?\\w+\"?\\s*[=:].*")) {
      return check(
          TomlValues.parse(list && !typed.strip().startsWith("[") ? "[" + typed + "]" : typed));
    } else if (!list) {
      return check(typed);
    }
    String names = typed.strip().replaceAll("^\\[|]$", "");
    return check(
        Pattern.compile("\\s*(?:\"([^\"]*)\"|'([^']*)'|([^,\\s][^,]*))")
            .matcher(names)
            .results()
            .map(
                name ->
                    requireNonNullElse(
                        name.group(1),
                        requireNonNullElse(name.group(2), String.valueOf(name.group(3)))))
            .toList());
  }

  public boolean isSecret() {
    return this == WEB_PASSWORD || this == MQTT_PASSWORD;
  }

  /** Whether the API may set it. None may that names a file, a device, a password or the limit. */
  public boolean isRemote() {
    return switch (this) {
      case BOARD_EDGES, BOARD_RULE, LIGHT_BRIGHTNESS -> true;
      default ->
          Set.of("show", "fade", "colors", "night").contains(table) && !type.equals(Type.PATH);
    };
  }

  boolean isColour() {
    return table.equals("colors");
  }

  String allowed() {
    return type.allowed();
  }

  @Nullable Object fallback() {
    return fallback;
  }

  String table() {
    return table;
  }

  String field() {
    return field;
  }

  @Override
  public String toString() {
    return table + "." + field;
  }
}
