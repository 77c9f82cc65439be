package pongway.seed;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.seed.Source.Line;

/** What a seed's comments say: its description, and any {@code rule:} or {@code edges:} line. */
final class Comments {
  private static final Pattern SETTING =
      Pattern.compile(
          "(?i)[\\s/*!]*+(?:#[CDN]?+(?![a-z])|#)?[\\s#]*+(rule|edges)\\h*+[:=]\\h*+(\\S.{0,200})");

  /** A comment such as "// rule: B3/S23". In an array, a bad rule in one is an error. */
  private static final Pattern EXPLICIT_RULE =
      Pattern.compile("(?i)//\\h*+rule\\h*+[:=]\\h*+\\S++");

  private static final Pattern PROSE = Pattern.compile("\\s*(?:#(?!CXRLE)[CcDNO]|# |!|//)\\s*(.+)");
  private static final Pattern OPENING_BLOCK = Pattern.compile("(?s)\\s*+/\\*(.{0,2000}?)\\*/");
  private static final int DESCRIPTION_LINES = 4;
  private static final int DESCRIPTION_CHARACTERS = 300;

  private Comments() {}

  /** Obeys one line of a comment, if it is a setting. One that makes no sense gets a notice. */
  static void obey(Line line, Format format, Canvas canvas) {
    Matcher setting = SETTING.matcher(line.text());
    if (!setting.matches()) {
      return;
    }
    String value =
        setting.group(2).replaceFirst("\\h*\\*+/$", "").replaceFirst("\\h*(\\(.*\\))?\\.?$", "");
    if (setting.group(1).equalsIgnoreCase("edges")) {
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
      return;
    }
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

  /** The comments at the top of the file, without any "rule:" or "edges:" line. */
  static String description(Source source) {
    Matcher block = OPENING_BLOCK.matcher(source.text());
    Stream<String> prose =
        block.lookingAt()
            ? block.group(1).lines().map(line -> line.replaceFirst("^[\\s*]+", "").strip())
            : source.stream()
                .takeWhile(line -> line.text().isEmpty() || line.isComment())
                .map(line -> PROSE.matcher(line.text()))
                .filter(Matcher::matches)
                .map(line -> line.group(1));
    String description =
        prose
            .filter(line -> !line.matches("[ #]*") && !SETTING.matcher(line).matches())
            .limit(DESCRIPTION_LINES)
            .collect(Collectors.joining(" "));
    return Text.printable(
        description
            .substring(0, Math.min(description.length(), DESCRIPTION_CHARACTERS))
            .replace('\t', ' '));
  }
}
