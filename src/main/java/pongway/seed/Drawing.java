package pongway.seed;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;

/**
 * A pattern as it was read, before it is put on a board.
 *
 * @param origin the file's Path, or else a name, for messages
 * @param cells the bounding box of the live and resting cells
 * @param box for a format that draws its dead cells too; for any other, just the cells
 * @param restingLines for each resting state in the file, the first line that has it
 */
public record Drawing(
    Object origin,
    Format format,
    Board cells,
    Box box,
    Map<Integer, Integer> restingLines,
    Settings settings,
    About about) {
  /** The box that was drawn, and where in it the live cells start. */
  public record Box(Size size, int left, int top) {}

  /** What the opening comments say. Each part is empty if they don't give it. */
  public record About(String title, String author, String comment) {}

  /**
   * What the file asks for. The rule, edges and topology are null if it names none.
   *
   * @param smallestWall the whole-folder shuffle leaves it out on a smaller wall
   * @param notice something in the file that was passed over
   */
  public record Settings(
      @Nullable Rule rule,
      @Nullable Edges edges,
      @Nullable Topology topology,
      Size smallestWall,
      Shuffle shuffle,
      @Nullable Fault notice) {}

  /** When the whole-folder shuffle plays a seed. */
  public enum Shuffle {
    ALWAYS,
    IF_RULE_IS_UNSET,
    NEVER
  }

  /**
   * The edges that a suffix such as :P12,12 asks for, on a board of that size only. One that we
   * don't know has the size 0x0.
   *
   * @param elsewhere the notice on any other board
   */
  public record Topology(Size size, Edges edges, Fault elsewhere) {}

  public @Nullable Rule rule() {
    return settings.rule();
  }

  /** The file's own edges on a board of this size. An "edges:" comment outranks a topology. */
  public @Nullable Edges edgesOn(Size board) {
    Topology topology = settings.topology();
    return settings.edges() == null && topology != null && topology.size().equals(board)
        ? topology.edges()
        : settings.edges();
  }

  /** What is passed over on a board of this size. */
  public @Nullable Fault noticeOn(Size board) {
    Topology topology = settings.topology();
    return settings.notice() != null || topology == null || topology.size().equals(board)
        ? settings.notice()
        : topology.elsewhere();
  }

  /** The box to place on a board: the one that was drawn if it fits, or else just the cells. */
  public Box boxOn(Size board) {
    return board.holds(box.size()) ? box : new Box(cells.size(), 0, 0);
  }

  /** The pattern in the middle of a board that holds its cells. */
  public Board centredOn(Size board) {
    Box placed = boxOn(board);
    int left = placed.left() + (board.width() - placed.size().width()) / 2;
    int top = placed.top() + (board.height() - placed.size().height()) / 2;
    return Board.ofStates(board, (x, y) -> cells.state(x - left, y - top));
  }

  /** Whether Pongway made it for one size of board, as it does a soup or a clock. */
  public boolean isGenerated() {
    return format == Format.SOUP || format == Format.CLOCK;
  }

  /** Whether the two differ at most in their files and their prose. */
  public boolean playsLike(Drawing other) {
    return List.of(format, cells, box, settings)
        .equals(List.of(other.format, other.cells, other.box, other.settings));
  }

  /** Whether the whole-folder shuffle plays this seed, given whether the owner set board.rule. */
  public boolean suitsShuffle(Size wall, boolean ruleIsSet) {
    return wall.holds(settings.smallestWall())
        && switch (settings.shuffle()) {
          case ALWAYS -> true;
          case IF_RULE_IS_UNSET -> !ruleIsSet;
          case NEVER -> false;
        };
  }

  /** A drawing of a whole board, such as a soup. It has no rule, edges or comments of its own. */
  public static Drawing of(String name, Board board) {
    int left = board.size().width();
    int top = board.size().height();
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < board.size().height(); y++) {
      for (int x = 0; x < board.size().width(); x++) {
        if (board.state(x, y) > 0) {
          left = Math.min(left, x);
          top = Math.min(top, y);
          right = Math.max(right, x + 1);
          bottom = y + 1;
        }
      }
    }
    Box box = right == 0 ? new Box(new Size(0, 0), 0, 0) : new Box(board.size(), left, top);
    Board cells =
        Board.ofStates(
            new Size(right - box.left(), bottom - box.top()),
            (x, y) -> board.state(box.left() + x, box.top() + y));
    Settings none = new Settings(null, null, null, new Size(0, 0), Shuffle.ALWAYS, null);
    Format format = Clock.isClock(name) ? Format.CLOCK : Format.SOUP;
    return new Drawing(name, format, cells, box, Map.of(), none, new About("", "", ""));
  }

  /** Throws BadInputException, with the line, for the first state that a rule doesn't have. */
  public void requireStatesOf(Rule played) {
    restingLines.entrySet().stream()
        .filter(use -> use.getKey() >= played.states())
        .min(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
        .ifPresent(
            use -> {
              String fault = "a cell here has state %s, but rule %s has only states 0 to %s";
              String remedy =
                  rule() == null
                      ? "name the pattern's own rule in a comment, such as #C rule: Star Wars"
                      : "use a rule with more states";
              throw new BadInputException(
                  origin,
                  use.getValue(),
                  fault.formatted(use.getKey(), played, played.states() - 1)
                      + "; change the cell, or "
                      + remedy);
            });
  }

  /** The ways in which a seed can be written. */
  public enum Format {
    ARRAY("array"),
    BLANKS_AND_X("blanks-and-x"),
    PLAINTEXT("plaintext"),
    RLE("rle"),
    LIFE_105("life-1.05"),
    LIFE_106("life-1.06"),
    SOUP("soup"),
    CLOCK("clock"),
    APGCODE("apgcode");

    private final String label;

    Format(String label) {
      this.label = label;
    }

    @Override
    public String toString() {
      return label;
    }
  }
}
