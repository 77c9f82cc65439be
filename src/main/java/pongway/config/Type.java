package pongway.config;

import java.net.URI;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.seed.Soup;
import pongway.show.FadeMode;

/**
 * What a key accepts. Values are kept as TOML and JSON have them: Long, Boolean, String, or Lists
 * and Maps of those. A number or a truth may also come as text, as it does from the command line.
 *
 * @param allowed the words that finish "it must be ..."
 * @param tidy gives a value's one proper form, or null if it isn't allowed
 */
record Type(String allowed, Function<Object, @Nullable Object> tidy) {
  private static final Map<String, String> COLOUR_NAMES =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("black", "#000000"),
              Map.entry("white", "#ffffff"),
              Map.entry("grey", "#808080"),
              Map.entry("gray", "#808080"),
              Map.entry("red", "#ff0000"),
              Map.entry("green", "#00ff00"),
              Map.entry("blue", "#0000ff"),
              Map.entry("yellow", "#ffff00"),
              Map.entry("cyan", "#00ffff"),
              Map.entry("magenta", "#ff00ff"),
              Map.entry("orange", "#ffa500"),
              Map.entry("amber", "#ffbf00"),
              Map.entry("gold", "#ffd700"),
              Map.entry("pink", "#ffc0cb"),
              Map.entry("purple", "#800080"),
              Map.entry("lime", "#00ff00"),
              Map.entry("teal", "#008080"),
              Map.entry("navy", "#000080")));

  private static final int MAX_PLAYLIST = 1000;
  static final String END_OF_DAY = "24:00";

  /** Half of a surrogate pair, which JSON can carry and no file can. */
  private static final Pattern BROKEN_CHARACTER = Pattern.compile("\\p{Cs}");

  static final Type TRUTH =
      new Type(
          "true or false",
          value ->
              value.toString().matches("(?i)true|false")
                  ? Boolean.valueOf(value.toString())
                  : null);

  static final Type SECRET =
      new Type(
          "text in quotation marks, and not empty",
          value -> value instanceof String text && !text.isEmpty() && isWhole(text) ? text : null);

  static final Type PATH =
      text("a path in quotation marks", path -> path.isEmpty() ? null : Path.of(path).toString());

  static final Type COLOUR =
      text("\"#rrggbb\" or one of " + String.join(", ", COLOUR_NAMES.keySet()), Type::colour);

  static final Type RULE =
      text(
          "a B/S rule such as \"B3/S23\"; other families of rule can't be run",
          rule -> Rule.parse(rule).toString());

  static final Type TIME = new Type("a time on the 24-hour clock, such as \"22:30\"", Type::time);

  static final Type HOST_AND_PORT =
      text(
          "a host or host:port, such as \"wled.local\"",
          address ->
              address.contains("/") || !isServer(URI.create("ddp://" + address)) ? null : address);

  static final Type IP_ADDRESS =
      text(
          "an address of this computer, such as \"127.0.0.1\", or \"0.0.0.0\" for all",
          Type::ipAddress);

  static final Type BROKER =
      text(
          "a broker such as \"mqtt://homeassistant.local:1883\" or \"mqtts://...\", with any"
              + " password in mqtt.password",
          url ->
              url.matches("(?i)(mqtts?|tcp|ssl)://[^/]+/?") && isServer(URI.create(url))
                  ? url
                  : null);

  static final Type GENERATION_MS = integer(20, 86_400_000);
  static final Type FADE = word(FadeMode.values(), Text::word);
  static final Type EDGES = word(Edges.values(), Text::word);
  static final Type SEED =
      text(
          "a seed's name or a soup, such as \"glider\" or \"soup:7\", and no path",
          name ->
              name.matches("[^/\\\\\\p{Cc}]{1,255}") && (!Soup.isSoup(name) || Soup.isValid(name))
                  ? name
                  : null);
  static final Type ENTRY =
      new Type(
          "a seed's name, or a cue such as {seed = \"tumbler\", look = \"ember\"}, and no path",
          Cues::tidy);
  static final Type PLAYLIST =
      list(
          "a list of up to "
              + MAX_PLAYLIST
              + " seed names or cues, such as [\"glider\", \"soup\", {seed = \"tumbler\", look ="
              + " \"ember\"}], and no paths",
          ENTRY);

  static final String LOOK_NAME = "[\\p{L}\\d][\\p{L}\\d _-]{0,39}";
  static final Type LOOK =
      text(
          "a look's name, such as \"ember\"",
          name -> name.matches(LOOK_NAME) ? name.toLowerCase(Locale.ROOT) : null);
  static final Type LOOKS = list("a list of looks, such as [\"classic\", \"ember\"]", LOOK);

  static final Type PERCENTAGES =
      new Type(
          "three percentages from 0 to 100, for red, green and blue, such as [100, 90, 70]",
          value ->
              value instanceof List<?> list
                      && list.size() == 3
                      && list.stream()
                          .allMatch(
                              each -> String.valueOf(each).matches("\\s*(100|\\d\\d?)(\\.0)?\\s*"))
                  ? list.stream().map(each -> (long) Double.parseDouble(each.toString())).toList()
                  : null);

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
    List<String> words = Stream.of(choices).map(spelling).toList();
    return text(
        "one of " + String.join(", ", words),
        typed ->
            words.stream()
                .filter(typed.replaceAll("[_ ]", "-")::equalsIgnoreCase)
                .findFirst()
                .orElse(null));
  }

  /** The reader may also refuse a text with IllegalArgumentException. */
  private static Type text(String allowed, Function<String, @Nullable Object> read) {
    return new Type(
        allowed,
        value -> {
          try {
            return value instanceof String text && isWhole(text) ? read.apply(text.strip()) : null;
          } catch (IllegalArgumentException e) {
            return null;
          }
        });
  }

  private static @Nullable Object colour(String typed) {
    String text = typed.toLowerCase(Locale.ROOT);
    if (text.matches("#[0-9a-f]{3}")) {
      return text.replaceAll("[0-9a-f]", "$0$0");
    }
    return text.matches("#?[0-9a-f]{6}") ? "#" + text.replace("#", "") : COLOUR_NAMES.get(text);
  }

  private static @Nullable Object time(Object value) {
    Matcher time =
        Pattern.compile("([01]?\\d|2[0-4]):([0-5]\\d)(:[0-5]\\d)?")
            .matcher(value.toString().strip());
    if (!time.matches() || (time.group(1).equals("24") && !time.group(2).equals("00"))) {
      return null;
    }
    return time.group(1).equals("24")
        ? END_OF_DAY
        : LocalTime.of(Integer.parseInt(time.group(1)), Integer.parseInt(time.group(2))).toString();
  }

  private static boolean isWhole(String text) {
    return !BROKEN_CHARACTER.matcher(text).find();
  }

  private static boolean isServer(URI uri) {
    return uri.getHost() != null
        && uri.getUserInfo() == null
        && uri.getQuery() == null
        && uri.getFragment() == null
        && uri.getPort() != 0
        && uri.getPort() <= 0xFFFF;
  }

  /** Names are refused, because whether one is loopback would hang on a name server. */
  private static @Nullable Object ipAddress(String text) {
    if (text.equalsIgnoreCase("localhost")) {
      return "127.0.0.1";
    }
    boolean v4 = text.matches("((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}");
    return v4 || (text.contains(":") && URI.create("http://[" + text + "]").getHost() != null)
        ? text
        : null;
  }

  private static Type list(String allowed, Type each) {
    return new Type(
        allowed,
        value -> {
          if (!(value instanceof List<?> list) || list.size() > MAX_PLAYLIST) {
            return null;
          }
          List<Object> tidy =
              list.stream()
                  .filter(Objects::nonNull)
                  .map(each.tidy())
                  .filter(Objects::nonNull)
                  .toList();
          return tidy.size() == list.size() ? tidy : null;
        });
  }

  /** The constant that a tidy word stands for. */
  static <E extends Enum<E>> E constant(Class<E> type, @Nullable Object word) {
    return Enum.valueOf(type, String.valueOf(word).toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
