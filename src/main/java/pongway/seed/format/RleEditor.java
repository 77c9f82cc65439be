package pongway.seed.format;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pongway.life.Board;
import pongway.life.Rule;

/** Replaces the runs of an RLE text, and the size in its header. */
final class RleEditor {
  private static final String SIZE = "\\h*+x\\h*+=\\h*+-?\\d++\\h*+,?\\h*+y\\h*+=\\h*+-?\\d++";

  private static final Pattern RUN = Pattern.compile("(?<![p-y])([p-y]?[bo.A-X$])\\1++");

  /** One line of output. RLE allows at most 70 characters. */
  private static final Pattern LINE = Pattern.compile(".{1,69}(?<=[bo.A-X$])");

  private RleEditor() {}

  /** Finds the header and the runs, given the tags that a run may have. */
  private static Pattern layout(String tags) {
    // A header ends with its line, or where runs follow it on the same one.
    String header = SIZE + "(?:.{0,200}?\\h(?=[\\d" + tags + "]*+[$!])|.*+\\R)";
    String runs = "(?=\\h*+[\\d" + tags + "$])[\\d" + tags + "$\\s]*+";
    return Pattern.compile("(?m)^(?<header>" + header + ")?" + runs + "(?<end>!|\\z)");
  }

  /** A row, without the dead cells at its end. */
  private static String tags(List<Integer> row, boolean generations) {
    String all = row.stream().map(state -> tag(state, generations)).collect(Collectors.joining());
    return all.replaceFirst("[b.]+$", "");
  }

  private static String tag(int state, boolean generations) {
    if (!generations) {
      return state == 0 ? "b" : "o";
    } else if (state == 0) {
      return ".";
    }
    int prefix = (state - 1) / RleReader.LETTERS;
    return (prefix == 0 ? "" : Character.toString('p' + prefix - 1))
        + Character.toString('A' + (state - 1) % RleReader.LETTERS);
  }

  /** The rule is the text's own. */
  static Optional<String> draw(String text, @Nullable Rule rule, Board cells) {
    boolean generations = rule != null && rule.isGenerations();
    Matcher parts = layout(generations ? "bo.A-Xp-y" : "bo").matcher(text);
    if (!parts.find()) {
      return Optional.empty();
    }
    String plain =
        cells.states().stream().map(row -> tags(row, generations)).collect(Collectors.joining("$"));
    String runs =
        RUN.matcher(plain).replaceAll(run -> run.group().length() / run.group(1).length() + "$1");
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
