package pongway.seed;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pongway.life.Board;

/** Replaces the runs of an RLE text, and the size in its header. */
final class RleEditor {
  private static final Pattern PARTS =
      Pattern.compile(
          "(?m)(?:^(\\h*+x\\h*+=\\h*+)-?\\d++(\\h*+,?\\h*+y\\h*+=\\h*+)-?\\d++.*+\\R|^)(?=\\h*+[\\dbo$])([\\dbo$\\s]*+)!");
  private static final Pattern RUN = Pattern.compile("([bo$])\\1++");

  /** The format's own limit. */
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
    String lines =
        LINE.matcher(runs)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.joining(text.contains("\r\n") ? "\r\n" : "\n"));
    String header =
        text.substring(parts.start(), parts.start(3))
            .replaceFirst("-?\\d+(\\D+)\\d+", cells.size().width() + "$1" + cells.size().height());
    return Optional.of(
        text.substring(0, parts.start()) + header + lines + text.substring(parts.end(3)));
  }
}
