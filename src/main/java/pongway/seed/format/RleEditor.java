package pongway.seed.format;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Rule;

/** Replaces the runs of an RLE text, and the size in its header. */
final class RleEditor {
  private static final String SIZE = "\\h*+x\\h*+=\\h*+-?\\d++\\h*+,?\\h*+y\\h*+=\\h*+-?\\d++";

  private RleEditor() {}

  /** Finds the header and the runs, given the tags that a run may have. */
  private static Pattern layout(String tags) {
    // A header ends with its line, or where runs follow it on the same one.
    String header = SIZE + "(?:.{0,200}?\\h(?=[\\d" + tags + "]*+[$!])|.*+\\R)";
    String runs = "(?=\\h*+[\\d" + tags + "$])[\\d" + tags + "$\\s]*+";
    return Pattern.compile("(?m)^(?<header>" + header + ")?" + runs + "(?<end>!|\\z)");
  }

  /** The rule is the text's own. */
  static Optional<String> draw(String text, @Nullable Rule rule, Board cells) {
    boolean generations = rule != null && rule.isGenerations();
    Matcher parts = layout(generations ? "bo.A-Xp-y" : "bo").matcher(text);
    if (!parts.find()) {
      return Optional.empty();
    }
    String eol = Text.lineEnd(text);
    String lines = Writers.runs(cells, generations).replace("\n", eol);
    String header =
        requireNonNullElse(parts.group("header"), "")
            .replaceFirst("-?\\d+(\\D+)\\d+", cells.size().width() + "$1" + cells.size().height());
    String rest = parts.group("end").isEmpty() ? "!" + eol : text.substring(parts.start("end"));
    return Optional.of(text.substring(0, parts.start()) + header + lines + rest);
  }
}
