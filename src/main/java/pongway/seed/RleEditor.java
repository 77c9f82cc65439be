package pongway.seed;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pongway.life.Board;

/** Replaces the runs of an RLE text, and the size in its header. */
final class RleEditor {
  private static final String SIZE = "\\h*+x\\h*+=\\h*+-?\\d++\\h*+,?\\h*+y\\h*+=\\h*+-?\\d++";

  /** A header ends with its line, or where runs follow it on the same one. */
  private static final String HEADER = SIZE + "(?:.{0,200}?\\h(?=[\\dbo]*+[$!])|.*+\\R)";

  private static final Pattern PARTS =
      Pattern.compile("(?m)^(?<header>" + HEADER + ")?(?=\\h*+[\\dbo$])[\\dbo$\\s]*+(?<end>!|\\z)");
  private static final Pattern RUN = Pattern.compile("([bo$])\\1++");

  /** One line of output. RLE allows at most 70 characters. */
  private static final Pattern LINE = Pattern.compile(".{1,69}(?<=[bo$])");

  private RleEditor() {}

  static Optional<String> draw(String text, Board cells) {
    Matcher parts = PARTS.matcher(text);
    if (!parts.find()) {
      return Optional.empty();
    }
    String plain =
        cells.rows('b', 'o').stream()
            .map(row -> row.replaceFirst("b+$", ""))
            .collect(Collectors.joining("$"));
    String runs = RUN.matcher(plain).replaceAll(run -> run.group().length() + "$1");
    String eol = text.contains("\r\n") ? "\r\n" : "\n";
    String lines =
        LINE.matcher(runs).results().map(MatchResult::group).collect(Collectors.joining(eol));
    String header =
        requireNonNullElse(parts.group("header"), "")
            .replaceFirst("-?\\d+(\\D+)\\d+", cells.size().width() + "$1" + cells.size().height());
    String rest = parts.group("end").isEmpty() ? "!" + eol : text.substring(parts.start("end"));
    return Optional.of(text.substring(0, parts.start()) + header + lines + rest);
  }
}
