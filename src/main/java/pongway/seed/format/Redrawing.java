package pongway.seed.format;

import java.util.Optional;
import pongway.io.BadInputException;
import pongway.life.Board;
import pongway.seed.Drawing;
import pongway.seed.Placement;
import pongway.seed.format.array.ArrayEditor;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;

/** Changes the cells in a seed's text, and leaves the rest of it as its owner wrote it. */
public final class Redrawing {
  private Redrawing() {}

  /**
   * The text with other cells, if it is RLE or an array of numbers, and its rule has the cells'
   * states. Throws BadInputException.
   *
   * @param wanted the board that the seed was placed on, as it should now be
   */
  public static Optional<String> of(String origin, String text, Board wanted) {
    Drawing old = Readers.parse(origin, text);
    Canvas canvas = new Canvas(new Source(origin, ""));
    for (int y = 0; y < wanted.size().height(); y++) {
      for (int x = 0; x < wanted.size().width(); x++) {
        canvas.plot(1, x, y, wanted.state(x, y));
      }
    }
    Board cells = canvas.finish(old.format(), "").cells();
    try {
      Optional<String> edited =
          switch (old.format()) {
            case ARRAY -> new ArrayEditor(new Source(origin, text)).draw(old, wanted);
            case RLE -> RleEditor.of(old.rule()).draw(text, cells);
            default -> Optional.empty();
          };
      // An unusual layout can mislead the editors, so read the result back and compare.
      return edited.filter(result -> Readers.parse(origin, result).cells().equals(cells));
    } catch (BadInputException spoiled) {
      return Optional.empty();
    }
  }

  /**
   * A new text for a seed that {@link #of} can't change. It keeps every comment, the rule and the
   * edges. Throws BadInputException.
   */
  public static String copy(String origin, String text, Board wanted, Placement placement) {
    return ArrayCopy.of(Source.of(origin, text), wanted, placement);
  }
}
