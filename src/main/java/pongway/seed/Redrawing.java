package pongway.seed;

import java.util.Optional;
import pongway.io.BadInputException;
import pongway.life.Board;

/** Changes the cells in a seed's text, and leaves the rest of it as its owner wrote it. */
public final class Redrawing {
  private Redrawing() {}

  /**
   * The text with other cells, if it is RLE or an array of 0 and 1. Throws BadInputException.
   *
   * @param wanted the board that the seed was placed on, as it should now be
   */
  public static Optional<String> of(String origin, String text, Board wanted) {
    Drawing old = Drawing.parse(origin, text);
    Board cells = Drawing.parse(origin, String.join("\n", wanted.rows())).cells();
    try {
      Optional<String> edited =
          switch (old.format()) {
            case ARRAY -> new ArrayEditor(new Source(origin, text)).draw(old, wanted);
            case RLE -> RleEditor.draw(text, cells);
            default -> Optional.empty();
          };
      // An unusual layout can mislead the editors, so read the result back and compare.
      return edited.filter(result -> Drawing.parse(origin, result).cells().equals(cells));
    } catch (BadInputException spoiled) {
      return Optional.empty();
    }
  }
}
