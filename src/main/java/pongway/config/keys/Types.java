package pongway.config.keys;

import static pongway.config.keys.Type.integer;
import static pongway.config.keys.Type.isText;
import static pongway.config.keys.Type.list;
import static pongway.config.keys.Type.lower;
import static pongway.config.keys.Type.text;
import static pongway.config.keys.Type.textIf;
import static pongway.config.keys.Type.word;

import java.net.URI;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.seed.soup.Soup;
import pongway.show.playlist.Timing.FadeMode;

/** The types that keys have, and the ways in which an owner may write each. */
public final class Types {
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

  private static final String CUE_EXAMPLE = "{seed = \"tumbler\", look = \"ember\"}";

  private static final Map<String, Boolean> SWITCHES =
      Map.of("true", true, "on", true, "yes", true, "false", false, "off", false, "no", false);

  static final Type BOOLEAN =
      new Type("true or false", value -> SWITCHES.get(lower(value).strip()));
  static final Type PERCENT = integer(0, 100).in("%");

  static final Type TEXT =
      new Type(
          "text in quotation marks, and not empty", v -> isText(v) && !v.equals("") ? v : null);

  public static final Type PATH =
      text("a path in quotation marks", path -> path.isEmpty() ? null : Path.of(path).toString());

  static final Type COLOUR =
      text("\"#rrggbb\" or one of " + String.join(", ", COLOUR_NAMES.keySet()), Types::colour);

  static final Type RULE =
      text(
          "a B/S rule such as \"B3/S23\", a Generations rule such as \"B2/S345/C4\", or a rule name"
              + " that Pongway knows, such as \"HighLife\"",
          rule -> Rule.parse(rule).toString());

  static final Type TIME =
      text("a time such as \"22:30\" or \"10:30 pm\"", Types::time).after(Object::toString);

  static final Type HOST_AND_PORT =
      textIf(
          "a host or host:port, such as \"wled.local\"; for a host with an underscore, give its IP"
              + " address",
          address -> !address.contains("/") && isServer(URI.create("ddp://" + address)));

  static final Type IP_ADDRESS =
      text(
          "an address of this computer, such as \"127.0.0.1\", or \"0.0.0.0\" for all",
          Types::ipAddress);

  static final Type BROKER =
      textIf(
          "a broker such as \"mqtt://homeassistant.local:1883\" or \"mqtts://...\", with any"
              + " password in mqtt.password; a certificate can't be checked for a host with an"
              + " underscore, so that needs mqtt://",
          Types::isBroker);

  static final Type WALL_ID =
      textIf(
          "up to 40 letters, digits, dashes and underscores, in quotation marks",
          id -> id.matches("[\\w-]{1,40}"));
  static final Type GENERATION_MS = integer(20, 86_400_000).in("ms");
  static final Type FADE = word(FadeMode.values(), Text::word).after(Types::switchedFade);
  static final Type EDGES = word(Edges.values(), Text::word);
  static final Type SEED =
      textIf(
          "a seed's name or a soup, such as \"glider\" or \"soup:7\", and no path",
          s -> s.matches("[^/\\\\\\p{Cc}]{1,255}") && (!Soup.isSoup(s) || Soup.isValid(s)));

  static final String NAME = "[\\p{L}\\d][\\p{L}\\d _-]{0,39}";
  static final Type LOOK =
      text("a look's name, such as \"ember\"", name -> name.matches(NAME) ? lower(name) : null);
  private static final Type SHOW_NAME =
      textIf("a show's name, such as \"party\"", name -> name.matches(NAME));
  static final Type SHOW =
      new Type(
          SHOW_NAME.allowed() + ", or false for the everyday one",
          value -> value.equals(false) ? value : SHOW_NAME.tidy().apply(value));
  static final Type LOOKS = list("a list of looks, such as [\"classic\", \"ember\"]", LOOK);

  static final Type RULES =
      list("a list of rules, such as [\"Life\", \"Star Wars\", \"B36/S23\"]", RULE);
  static final Type SEEDS = list("a list of seed names, such as [\"blinker\", \"acorn\"]", SEED);
  static final Type CUE = cue();
  static final Type PLAYLIST =
      list(
          "a list of up to 1000 seed names or cues, such as [\"glider\", \"soup\", {seed ="
              + " \"tumbler\", look = \"ember\"}], and no paths",
          CUE);

  static final Type PERCENTAGES =
      list(
          "three percentages from 0 to 100, for red, green and blue, such as [100, 90, 70]",
          PERCENT,
          size -> size == 3);

  private Types() {}

  /** A colour such as "red" as 0xRRGGBB. Throws BadInputException, which calls it by the name. */
  public static int colourOf(String name, Object value) {
    return Integer.decode(COLOUR.check(name, value, false).toString());
  }

  private static @Nullable Object colour(String typed) {
    String text = lower(typed);
    if (text.matches("#[0-9a-f]{3}")) {
      return text.replaceAll("[0-9a-f]", "$0$0");
    }
    return text.matches("#?[0-9a-f]{6}") ? "#" + text.replace("#", "") : COLOUR_NAMES.get(text);
  }

  private static Object time(String typed) {
    String text =
        typed
            .toUpperCase(Locale.ROOT)
            .replaceFirst("(?<=:\\d\\d):[0-5]\\d", "")
            .replaceFirst("\\h*([AP])\\.?M\\.?$", "$1M");
    String pattern = text.endsWith("M") ? "h[:mm]a" : "H:mm";
    return text.equals("24:00")
        ? text
        : LocalTime.parse(text, DateTimeFormatter.ofPattern(pattern, Locale.US)).toString();
  }

  private static Object switchedFade(Object value) {
    return BOOLEAN.tidy().apply(value) instanceof Boolean on
        ? Text.word(on ? FadeMode.HALF_GENERATION : FadeMode.OFF)
        : value;
  }

  private static boolean isBroker(String url) {
    return url.matches("(?i)((mqtt|tcp)://[^/]+|(mqtts|ssl)://[^/_]+)/?")
        // URI takes no host with an underscore, but BrokerClient does.
        && isServer(URI.create(url.replace('_', 'x')));
  }

  private static boolean isServer(URI uri) {
    return uri.getHost() != null
        && uri.getUserInfo() == null
        && uri.getQuery() == null
        && uri.getFragment() == null
        && uri.getPort() != 0
        && uri.getPort() <= 0xFFFF;
  }

  /** Refuses host names: only a slow DNS lookup could tell whether one means this computer. */
  private static @Nullable Object ipAddress(String text) {
    if (text.equalsIgnoreCase("localhost")) {
      return "127.0.0.1";
    }
    boolean v4 = text.matches("((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}");
    return v4 || (text.contains(":") && URI.create("http://[" + text + "]").getHost() != null)
        ? text
        : null;
  }

  /** A cue is a table that must have a seed. A seed's name alone may stand for it. */
  private static Type cue() {
    Map<String, Type> fields = new LinkedHashMap<>();
    fields.put("seed", SEED);
    fields.put("look", LOOK);
    fields.put("generations", integer(1, 1_000_000_000));
    fields.put("generation_ms", GENERATION_MS);
    fields.put("fade", FADE);
    fields.put("edges", EDGES);
    fields.put("rule", RULE);
    String allowed = SEED.allowed() + ", or a cue such as " + CUE_EXAMPLE;
    return new Type(allowed, Types::tidyCue, null, fields);
  }

  private static @Nullable Object tidyCue(Object value) {
    if (!(value instanceof Map<?, ?> given)) {
      return SEED.tidy().apply(value);
    }
    for (Object name : given.keySet()) {
      if (given.get(name) != null && !CUE.fields().containsKey(name.toString())) {
        String known = "; it has " + String.join(", ", CUE.fields().keySet());
        throw new BadInputException("a cue has no key " + Text.quote(name.toString()) + known);
      }
    }
    if (given.get("seed") == null) {
      throw new BadInputException("a cue needs a seed, as in " + CUE_EXAMPLE);
    }
    Map<String, Object> cue = new LinkedHashMap<>();
    for (Map.Entry<String, Type> field : CUE.fields().entrySet()) {
      Object typed = given.get(field.getKey());
      if (typed != null) {
        cue.put(field.getKey(), field.getValue().check("a cue's " + field.getKey(), typed, false));
      }
    }
    return Collections.unmodifiableMap(cue);
  }
}
