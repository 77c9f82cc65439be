package pongway.seed.format;

import java.util.Optional;
import pongway.io.BadInputException;
import pongway.life.Board;
import pongway.seed.Drawing;
import pongway.seed.Placement;
import pongway.seed.format.array.ArrayEditor;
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
    Board cells = Drawing.of(origin, wanted).cells();
    try {
      Optional<String> edited =
          switch (old.format()) {
            case ARRAY -> new ArrayEditor(new Source(origin, text), old, wanted).draw();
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
    return ArrayCopy.of(Readers.clean(origin, text), wanted, placement);
  }
}
