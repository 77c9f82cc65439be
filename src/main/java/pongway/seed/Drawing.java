package pongway.seed;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;

/**
 * A pattern as it was read, before it is put on a board.
 *
 * @param origin the file, for messages
 * @param cells the bounding box of the live cells
 * @param rule the file's own rule, if it names one
 * @param comment what its opening comments say
 * @param notice something in it that was passed over
 * @param edges the file's own edges, if it names them
 */
public record Drawing(
    String origin,
    Format format,
    Board cells,
    Box box,
    @Nullable Rule rule,
    String comment,
    @Nullable String notice,
    @Nullable Edges edges) {
  public Drawing(
      String origin,
      Format format,
      Board cells,
      Box box,
      @Nullable Rule rule,
      String comment,
      @Nullable String notice) {
    this(origin, format, cells, box, rule, comment, notice, null);
  }

  /** The box that was drawn, and where in it the live cells start. */
  public record Box(Size size, int left, int top) {}

  public static Drawing read(Path file) {
    return parse(file.toString(), Text.read(file));
  }

  /** Reads text in any format. Throws BadInputException, and nothing else, if it is none. */
  public static Drawing parse(String origin, String text) {
    return Readers.read(Source.of(origin, text));
  }

  /**
   * Puts the pattern on the world's board, under its own rule unless that is overridden. On the
   * plane the board grows to hold it. {@link Placement} chooses the edges.
   */
  public Seed place(String name, World world, boolean overrideRule) {
    Size size =
        world.edges() == Edges.PLANE
            ? new Size(
                Math.max(world.size().width(), cells.size().width()),
                Math.max(world.size().height(), cells.size().height()))
            : world.size();
    if (!size.holds(cells.size())) {
      throw new BadInputException(
          origin
              + ": the pattern is "
              + cells.size()
              + " and the board only "
              + size
              + "; choose a smaller pattern, or plane edges instead of "
              + Text.word(world.edges()));
    }
    boolean fits = size.holds(box.size());
    Box by = fits ? box : new Box(cells.size(), 0, 0);
    boolean centred = format != Format.BLANKS_AND_X || !fits;
    int left = by.left() + (centred ? (size.width() - by.size().width()) / 2 : 0);
    int top = by.top() + (centred ? (size.height() - by.size().height()) / 2 : 0);
    try {
      return new Seed(
          Text.printable(name),
          new Board(size, (x, y) -> cells.alive(x - left, y - top)),
          new World(size, world.edges(), rule == null || overrideRule ? world.rule() : rule));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(origin + ": " + e.getMessage());
    }
  }
}
