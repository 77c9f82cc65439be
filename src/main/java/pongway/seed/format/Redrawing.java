package pongway.seed.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.World;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.Placement;
import pongway.seed.format.array.ArrayEditor;
import pongway.seed.format.array.ArrayReader;
import pongway.seed.format.text.Source;

/** Changes the cells in a seed's text, and leaves the rest of it as its owner wrote it. */
public final class Redrawing {
  private static final Pattern MARKERS =
      Pattern.compile("^(?://|!|#[CcD](?=\\s|$)|/?\\*++(?!/))\\s*+|\\s*\\*+/$");

  private Redrawing() {}

  /**
   * The text with other cells, if it is RLE or an array of numbers, and its rule has the cells'
   * states. Throws BadInputException.
   *
   * @param wanted the board that the seed was placed on, as it should now be
   */
  public static Optional<String> of(String origin, String text, Board wanted) {
    Source clean = Readers.clean(origin, text);
    Drawing old = Readers.parse(clean);
    Board cells = Drawing.of(origin, wanted).cells();
    try {
      Optional<String> edited =
          switch (old.format()) {
            case ARRAY -> new ArrayEditor(new Source(origin, text), clean, old, wanted).draw();
            case RLE -> RleEditor.draw(text, old.rule(), cells);
            default -> Optional.empty();
          };
      // An unusual layout can mislead the editors, so read the result back and compare.
      return edited.filter(result -> Readers.parse(origin, result).cells().equals(cells));
    } catch (BadInputException spoiled) {
      return Optional.empty();
    }
  }

  /**
   * Writes a seed that {@link #of} can't change anew, as an array. It keeps every comment, the rule
   * and the edges. Throws BadInputException.
   */
  public static String copy(String origin, String text, Board wanted, Placement placement) {
    Source clean = Readers.clean(origin, text);
    Drawing old = Readers.parse(clean);
    World played = placement.asPlayed(origin, old).world();
    List<String> settings = new ArrayList<>();
    if (old.rule() != null || wanted.hasRestingCells()) {
      settings.add("rule: " + Objects.requireNonNullElse(old.rule(), played.rule()));
    }
    Edges edges = old.edgesOn(placement.world().size());
    if (edges != null || played.edges() != placement.world().edges()) {
      settings.add("edges: " + Text.word(Objects.requireNonNullElse(edges, played.edges())));
    }
    Stream<String> comments =
        comments(clean, old.format())
            .map(Redrawing::words)
            .filter(words -> !settings.contains(words))
            // In an array, a rule that makes no sense would be an error.
            .map(words -> words.replaceFirst("(?i)^(rule\\h*[:=])", "was $1"));
    return Writers.array(Stream.concat(comments, settings.stream()), wanted);
  }

  private static Stream<String> comments(Source source, Format format) {
    if (format == Format.ARRAY) {
      return ArrayReader.comments(source).map(Source.Line::text);
    }
    // Whatever follows the ! that ends an RLE is a comment too.
    Stream<Source.Line> ends =
        source.content().filter(line -> format == Format.RLE && line.text().contains("!"));
    int last = ends.map(Source.Line::number).findFirst().orElse(Integer.MAX_VALUE);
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
