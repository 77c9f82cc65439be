package pongway.seed.format;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.IntFunction;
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

  private static final RleEditor TWO_STATES = new RleEditor("bo", state -> state == 0 ? "b" : "o");
  private static final RleEditor GENERATIONS = new RleEditor("bo.A-Xp-y", RleEditor::letters);

  private static final Pattern RUN = Pattern.compile("(?<![p-y])([p-y]?[bo.A-X$])\\1++");

  /** One line of output. RLE allows at most 70 characters. */
  private static final Pattern LINE = Pattern.compile(".{1,69}(?<=[bo.A-X$])");

  /** Finds the header and the runs. */
  private final Pattern layout;

  private final IntFunction<String> tagOfState;

  /** The tags are those that a text may hold, as a regular expression lists characters. */
  private RleEditor(String tags, IntFunction<String> tagOfState) {
    String run = "\\d" + tags;
    // A header ends with its line, or where runs follow it on the same one.
    String header = SIZE + "(?:.{0,200}?\\h(?=[" + run + "]*+[$!])|.*+\\R)";
    layout =
        Pattern.compile(
            "(?m)^(?<header>"
                + header
                + ")?(?=\\h*+["
                + run
                + "$])["
                + run
                + "$\\s]*+(?<end>!|\\z)");
    this.tagOfState = tagOfState;
  }

  /** The editor for a text whose own rule is this. */
  static RleEditor of(@Nullable Rule rule) {
    return rule != null && rule.isGenerations() ? GENERATIONS : TWO_STATES;
  }

  private static String letters(int state) {
    int prefix = (state - 1) / RleReader.LETTERS;
    return state == 0
        ? "."
        : (prefix == 0 ? "" : Character.toString('p' + prefix - 1))
            + Character.toString('A' + (state - 1) % RleReader.LETTERS);
  }

  Optional<String> draw(String text, Board cells) {
    Matcher parts = layout.matcher(text);
    if (!parts.find()) {
      return Optional.empty();
    }
    String plain =
        cells.states().stream()
            .map(
                row ->
                    row.stream()
                        .map(tagOfState::apply)
                        .collect(Collectors.joining())
                        .replaceFirst("[b.]+$", ""))
            .collect(Collectors.joining("$"));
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
