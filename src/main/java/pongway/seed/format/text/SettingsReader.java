package pongway.seed.format.text;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.Drawing.Shuffle;
import pongway.seed.Drawing.Topology;
import pongway.seed.format.text.Source.Line;

/** Collects what a file asks for, in a header or in a comment such as {@code // edges: dead}. */
public final class SettingsReader {
  static final Pattern SETTING =
      Pattern.compile(
          "(?i)[\\s/*!]*+(?:#[CDN]?+(?![a-z])|#)?[\\s#]*+(rule|edges|smallest"
              + " wall|shuffle)\\h*+[:=]\\h*+(\\S.{0,200})");

  /** A comment such as "// rule: B3/S23". In an array, a bad rule in one is an error. */
  private static final Pattern EXPLICIT_RULE =
      Pattern.compile("(?i)//\\h*+rule\\h*+[:=]\\h*+\\S++");

  private static final Pattern TOPOLOGY =
      Pattern.compile("(?i):\\h*+([TP])(\\d{1,4})(?:,\\h*+(\\d{1,4}))?\\s*+");
  private static final Pattern WALL = Pattern.compile("(\\d{1,4})\\h*[xX×]\\h*(\\d{1,4})");
  private static final Map<String, Shuffle> SHUFFLES =
      Map.of("never", Shuffle.NEVER, "only if board.rule is unset", Shuffle.IF_RULE_IS_UNSET);
  private static final Map<String, String> ADVICE =
      Map.of(
          "rule", "a B/S rule such as B36/S23, or a name such as HighLife",
          "edges", "wrap, dead, alive, open or plane",
          "smallest wall", "the width and height, such as 16x16",
          "shuffle", "shuffle: never, or shuffle: only if board.rule is unset");
  private static final Size NO_SIZE = new Size(0, 0);

  private final Format format;
  private @Nullable Rule rule;
  private @Nullable Edges edges;
  private @Nullable Topology topology;
  private Size smallestWall = NO_SIZE;
  private Shuffle shuffle = Shuffle.ALWAYS;
  private @Nullable Fault notice;

  SettingsReader(Format format) {
    this.format = format;
  }

  /** How many states the last rule in some comments has. It is 2 if they name no rule. */
  public static int states(Stream<Line> comments) {
    SettingsReader trial = new SettingsReader(Format.RLE);
    comments.forEach(line -> trial.obey(line.with(line.text().replaceFirst("^\\s*#r ", "rule: "))));
    return trial.states();
  }

  public boolean hasRule() {
    return rule != null;
  }

  /** How many states the rule so far has. */
  public int states() {
    return rule == null ? 2 : rule.states();
  }

  /** Obeys one line of a comment, if it is a setting. One that makes no sense gets a notice. */
  public void obey(Line line) {
    Matcher setting = SETTING.matcher(line.text());
    if (!setting.matches()) {
      return;
    }
    String value =
        setting.group(2).replaceFirst("\\h*\\*+/$", "").replaceFirst("\\h*(\\(.*\\))?\\.?$", "");
    String key = setting.group(1).toLowerCase(Locale.ROOT);
    Matcher wall = WALL.matcher(value);
    Shuffle when = SHUFFLES.get(value.toLowerCase(Locale.ROOT));
    if (key.equals("rule")) {
      obeyRule(line, value);
    } else if (key.equals("edges") && EnumUtils.isValidEnumIgnoreCase(Edges.class, value)) {
      edges = EnumUtils.getEnumIgnoreCase(Edges.class, value);
    } else if (key.equals("smallest wall") && wall.matches()) {
      smallestWall = size(wall.group(1), wall.group(2));
    } else if (key.equals("shuffle") && when != null) {
      shuffle = when;
    } else {
      passOver(line, key, value);
    }
  }

  private void obeyRule(Line line, String value) {
    try {
      rule(line, value);
    } catch (BadInputException e) {
      if (format == Format.ARRAY && line.matches(EXPLICIT_RULE)) {
        throw e;
      }
      passOver(line, "rule", value);
    }
  }

  private void passOver(Line line, String key, String value) {
    notice(line, "passing over %s %s; write %s".formatted(key, Text.quote(value), ADVICE.get(key)));
  }

  /** Records a warning that part of the file was ignored. */
  public void notice(Line line, String message) {
    notice = line.error(message).fault;
  }

  /** Takes the file's own rule, and any topology after it such as {@code :T20,20}. */
  public void rule(Line line, String text) {
    int colon = text.indexOf(':');
    String name = (colon < 0 ? text : text.substring(0, colon)).strip();
    try {
      rule = name.isEmpty() ? rule : Rule.parse(name);
    } catch (IllegalArgumentException e) {
      throw line.error("rule " + Text.quote(name) + " can't be run: it must be " + e.getMessage());
    }
    topology = colon < 0 ? null : topology(line, text.substring(colon));
  }

  /** T is Golly's letter for edges that wrap, and P for dead ones. One number means a square. */
  private static Topology topology(Line line, String text) {
    Matcher parts = TOPOLOGY.matcher(text);
    Size size = NO_SIZE;
    Edges edges = Edges.DEAD;
    if (parts.matches()) {
      size = size(parts.group(2), requireNonNullElse(parts.group(3), parts.group(2)));
      edges = parts.group(1).equalsIgnoreCase("T") ? Edges.WRAP : Edges.DEAD;
    }
    String message =
        "passing over the topology %s%s; the board's own size and edges apply"
            .formatted(Text.quote(text), size.cells() > 0 ? " on any board but " + size : "");
    return new Topology(size, edges, line.error(message).fault);
  }

  private static Size size(String width, String height) {
    return new Size(Integer.parseInt(width), Integer.parseInt(height));
  }

  Drawing.Settings finish() {
    return new Drawing.Settings(rule, edges, topology, smallestWall, shuffle, notice);
  }
}
