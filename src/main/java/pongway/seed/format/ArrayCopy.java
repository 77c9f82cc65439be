package pongway.seed.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.World;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.Placement;
import pongway.seed.format.array.ArrayReader;
import pongway.seed.format.text.Source;

/** Writes a seed of any form as an array with other cells, and with all of its comments. */
final class ArrayCopy {
  private static final Pattern MARKERS =
      Pattern.compile("^(?://|!|#[CcD](?=\\s|$)|/?\\*++(?!/))\\s*+|\\s*\\*+/$");

  private ArrayCopy() {}

  /** Throws BadInputException. */
  static String of(Source source, Board cells, Placement placement) {
    Drawing old = Readers.parse(source.origin(), source.text());
    World played = placement.asPlayed(source.origin(), old).world();
    List<String> settings = new ArrayList<>();
    if (old.rule() != null || cells.hasRestingCells()) {
      settings.add("rule: " + Objects.requireNonNullElse(old.rule(), played.rule()));
    }
    Edges edges = old.edgesOn(placement.world().size());
    if (edges != null || played.edges() != placement.world().edges()) {
      settings.add("edges: " + Text.word(Objects.requireNonNullElse(edges, played.edges())));
    }
    Stream<String> comments =
        comments(source, old.format())
            .map(ArrayCopy::words)
            .filter(words -> !settings.contains(words))
            // In an array, a rule that makes no sense would be an error.
            .map(words -> words.replaceFirst("(?i)^(rule\\h*[:=])", "was $1"));
    return Stream.concat(comments, settings.stream())
            .map(words -> ("// " + words).strip() + "\n")
            .collect(Collectors.joining())
        + "int Seed[%s][%s] =\n{\n".formatted(cells.size().height(), cells.size().width())
        + cells.states().stream()
            .map(
                row ->
                    row.stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(", ", "  { ", " }")))
            .collect(Collectors.joining(",\n", "", "\n};\n"));
  }

  private static Stream<String> comments(Source source, Format format) {
    if (format == Format.ARRAY) {
      return ArrayReader.comments(source).map(Source.Line::text);
    }
    // Whatever follows the ! that ends an RLE is a comment too.
    Optional<Source.Line> end =
        source
            .content()
            .filter(line -> format == Format.RLE && line.text().contains("!"))
            .findFirst();
    int last = end.map(Source.Line::number).orElse(Integer.MAX_VALUE);
    return source.stream()
        .filter(line -> line.isComment() || line.number() >= last)
        .map(line -> line.number() == last ? line.text().split("!", 2)[1] : line.text())
        .filter(text -> !text.isBlank());
  }

  /** A comment without its markers. */
  private static String words(String comment) {
    return MARKERS
        .matcher(comment.strip())
        .replaceAll("")
        .replaceFirst("^#N\\s+", "Name: ")
        .replaceFirst("^#O\\s+", "Author: ");
  }
}
