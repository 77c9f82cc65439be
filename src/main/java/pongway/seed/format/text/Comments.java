package pongway.seed.format.text;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.format.text.Source.Line;

/** What a seed's comments say: its description, and any setting such as {@code rule:}. */
public final class Comments {
  private static final Pattern SETTING =
      Pattern.compile(
          "(?i)[\\s/*!]*+(?:#[CDN]?+(?![a-z])|#)?[\\s#]*+(rule|edges|smallest"
              + " wall|shuffle)\\h*+[:=]\\h*+(\\S.{0,200})");

  /** A comment such as "// rule: B3/S23". In an array, a bad rule in one is an error. */
  private static final Pattern EXPLICIT_RULE =
      Pattern.compile("(?i)//\\h*+rule\\h*+[:=]\\h*+\\S++");

  private static final Pattern PROSE = Pattern.compile("\\s*(?:#(?!CXRLE)[CcDNO]|# |!|//)\\s*(.+)");
  private static final Pattern TITLE =
      Pattern.compile("\\s*+(?:#N\\s|(?:!|//|#[CcD])\\s*+(?i:name)\\s*+:)\\s*+(.+)");
  private static final Pattern AUTHOR =
      Pattern.compile("\\s*+(?:#O\\s|(?:!|//|#[CcD])\\s*+(?i:author)\\s*+:)\\s*+(.+)");
  private static final Pattern BLANK = Pattern.compile("[ #]*");
  private static final Pattern OPENING_BLOCK = Pattern.compile("(?s)\\s*+/\\*(.{0,2000}?)\\*/");
  private static final Pattern WALL = Pattern.compile("(\\d{1,4})\\h*[xX×]\\h*(\\d{1,4})");
  private static final String RULE_IS_UNSET = "only if board.rule is unset";
  private static final int DESCRIPTION_LINES = 4;
  private static final int DESCRIPTION_CHARACTERS = 300;

  private Comments() {}

  /** Obeys one line of a comment, if it is a setting. One that makes no sense gets a notice. */
  public static void obey(Line line, Format format, Canvas canvas) {
    Matcher setting = SETTING.matcher(line.text());
    if (!setting.matches()) {
      return;
    }
    String value = value(setting);
    switch (setting.group(1).toLowerCase(Locale.ROOT)) {
      case "edges" -> obeyEdges(line, value, canvas);
      case "smallest wall" -> obeySmallestWall(line, value, canvas);
      case "shuffle" -> obeyShuffle(line, value, canvas);
      default -> obeyRule(line, value, format, canvas);
    }
  }

  /** How many states the last rule in some comments has. It is 2 if they name no rule. */
  public static int states(Stream<Line> comments) {
    return comments
        .map(line -> SETTING.matcher(line.text().replaceFirst("^\\s*#r ", "rule: ")))
        .filter(setting -> setting.matches() && setting.group(1).equalsIgnoreCase("rule"))
        .flatMap(
            setting -> {
              try {
                return Stream.of(Rule.parse(value(setting).replaceFirst(":.*", "")).states());
              } catch (IllegalArgumentException reportedByObey) {
                return Stream.empty();
              }
            })
        .reduce(2, (earlier, later) -> later);
  }

  private static String value(Matcher setting) {
    return setting.group(2).replaceFirst("\\h*\\*+/$", "").replaceFirst("\\h*(\\(.*\\))?\\.?$", "");
  }

  private static void obeyEdges(Line line, String value, Canvas canvas) {
    Stream.of(Edges.values())
        .filter(edges -> edges.name().equalsIgnoreCase(value))
        .findFirst()
        .ifPresentOrElse(
            canvas::edges,
            () ->
                canvas.notice(
                    line.number(),
                    "passing over edges "
                        + Text.quote(value)
                        + "; write wrap, dead, alive, open or plane"));
  }

  private static void obeySmallestWall(Line line, String value, Canvas canvas) {
    Matcher sides = WALL.matcher(value);
    if (sides.matches()) {
      canvas.smallestWall(
          new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2))));
    } else {
      canvas.notice(
          line.number(),
          "passing over smallest wall "
              + Text.quote(value)
              + "; write the width and height, such as 16x16");
    }
  }

  private static void obeyShuffle(Line line, String value, Canvas canvas) {
    if (value.equalsIgnoreCase(RULE_IS_UNSET)) {
      canvas.shuffle(Drawing.Shuffle.When.IF_RULE_IS_UNSET);
    } else if (value.equalsIgnoreCase("never")) {
      canvas.shuffle(Drawing.Shuffle.When.NEVER);
    } else {
      canvas.notice(
          line.number(),
          "passing over shuffle "
              + Text.quote(value)
              + "; write shuffle: never, or shuffle: "
              + RULE_IS_UNSET);
    }
  }

  private static void obeyRule(Line line, String value, Format format, Canvas canvas) {
    try {
      canvas.rule(line.number(), value);
    } catch (BadInputException e) {
      if (format == Format.ARRAY && EXPLICIT_RULE.matcher(line.text()).matches()) {
        throw e;
      }
      canvas.notice(
          line.number(),
          "passing over rule "
              + Text.quote(value)
              + "; write a B/S rule such as B36/S23, or a name such as HighLife");
    }
  }

  /** The first few comments at the top of the file, without any setting. */
  public static String description(Source source) {
    return shortened(prose(source).limit(DESCRIPTION_LINES).collect(Collectors.joining(" ")));
  }

  /**
   * Each line of the comments at the top of the file, without its marker. Settings are left out.
   */
  public static Stream<String> prose(Source source) {
    Matcher block = OPENING_BLOCK.matcher(source.text());
    Stream<String> prose =
        block.lookingAt()
            ? block.group(1).lines().map(line -> line.replaceFirst("^[\\s*]+", "").strip())
            : opening(source, PROSE);
    return prose.filter(line -> !BLANK.matcher(line).matches() && !SETTING.matcher(line).matches());
  }

  public static Drawing.Credit credit(Source source) {
    return new Drawing.Credit(
        opening(source, TITLE).findFirst().map(Comments::shortened).orElse(""),
        opening(source, AUTHOR).findFirst().map(Comments::shortened).orElse(""));
  }

  /** The pattern's first group, from each comment at the top of the file that matches it. */
  private static Stream<String> opening(Source source, Pattern comment) {
    return source.stream()
        .takeWhile(line -> line.text().isEmpty() || line.isComment())
        .map(line -> comment.matcher(line.text()))
        .filter(Matcher::matches)
        .map(line -> line.group(1));
  }

  private static String shortened(String text) {
    return Text.printable(
        text.substring(0, Math.min(text.length(), DESCRIPTION_CHARACTERS)).replace('\t', ' '));
  }
}
