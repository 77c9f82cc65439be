package pongway.seed;

import java.util.Map;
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
 * @param cells the bounding box of the live and resting cells
 * @param rule the file's own rule, if it names one
 * @param comment what its opening comments say
 * @param notice something in it that was passed over
 * @param edges the file's own edges, if it names them
 * @param restingLines for each resting state in the file, the first line that has it
 * @param shuffle when the whole-folder shuffle leaves it out
 */
public record Drawing(
    String origin,
    Format format,
    Board cells,
    Box box,
    @Nullable Rule rule,
    String comment,
    @Nullable String notice,
    @Nullable Edges edges,
    Map<Integer, Integer> restingLines,
    Shuffle shuffle,
    Credit credit,
    @Nullable Topology topology) {
  public Drawing(
      String origin,
      Format format,
      Board cells,
      Box box,
      @Nullable Rule rule,
      String comment,
      @Nullable String notice,
      @Nullable Edges edges) {
    this(
        origin,
        format,
        cells,
        box,
        rule,
        comment,
        notice,
        edges,
        Map.of(),
        Shuffle.ALWAYS,
        new Credit("", ""),
        null);
  }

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

  /** The title and author that the opening comments give. Each is empty if they give none. */
  public record Credit(String title, String author) {}

  /** What the "smallest wall:" and "shuffle:" comments ask for. */
  public record Shuffle(Size smallestWall, When when) {
    public static final Shuffle ALWAYS = new Shuffle(new Size(0, 0), When.ALWAYS);

    public enum When {
      ALWAYS,
      IF_RULE_IS_UNSET,
      NEVER
    }
  }

  /**
   * The edges that a suffix such as :P12,12 asks for, on a board of that size only.
   *
   * @param otherNotice the notice that remains on such a board
   */
  public record Topology(Size size, Edges edges, @Nullable String otherNotice) {}

  /** The file's own edges on a board of this size. An "edges:" comment outranks a topology. */
  public @Nullable Edges edgesOn(Size board) {
    return edges == null && topology != null && topology.size().equals(board)
        ? topology.edges()
        : edges;
  }

  /** What is passed over on a board of this size. */
  public @Nullable String noticeOn(Size board) {
    return topology != null && topology.size().equals(board) ? topology.otherNotice() : notice;
  }

  /** Whether the whole-folder shuffle plays this seed, given whether the owner set board.rule. */
  public boolean suitsShuffle(Size wall, boolean ruleIsSet) {
    return wall.holds(shuffle.smallestWall())
        && switch (shuffle.when()) {
          case ALWAYS -> true;
          case IF_RULE_IS_UNSET -> !ruleIsSet;
          case NEVER -> false;
        };
  }

  /** A soup: a drawing of the whole board, with no rule, edges or comments of its own. */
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
    return new Drawing(name, Format.SOUP, cells, box, null, "", null);
  }

  /**
   * Puts the pattern on the world's board, under its own rule unless that is overridden. On the
   * plane the board grows to hold it. {@link Placement} chooses the edges.
   */
  public Seed place(String name, World world, boolean overrideRule) {
    Rule played = rule == null || overrideRule ? world.rule() : rule;
    requireStatesOf(played);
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
              + (played.isGenerations()
                  ? "; rule "
                      + played
                      + " is a Generations rule, which can't run on the plane, so choose a smaller"
                      + " pattern or a larger board"
                  : "; choose a smaller pattern, or plane edges instead of "
                      + Text.word(world.edges())));
    }
    boolean fits = size.holds(box.size());
    Box by = fits ? box : new Box(cells.size(), 0, 0);
    boolean centred = format != Format.BLANKS_AND_X || !fits;
    int left = by.left() + (centred ? (size.width() - by.size().width()) / 2 : 0);
    int top = by.top() + (centred ? (size.height() - by.size().height()) / 2 : 0);
    try {
      return new Seed(
          Text.printable(name),
          Board.ofStates(size, (x, y) -> cells.state(x - left, y - top)),
          new World(size, world.edges(), played));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(origin + ": " + e.getMessage());
    }
  }

  /** Throws BadInputException, with the line, for the first state that a rule doesn't have. */
  public void requireStatesOf(Rule played) {
    restingLines.entrySet().stream()
        .filter(use -> use.getKey() >= played.states())
        .min(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
        .ifPresent(
            use -> {
              throw new BadInputException(
                  origin,
                  use.getValue(),
                  "a cell here has state "
                      + use.getKey()
                      + ", but rule "
                      + played
                      + " has only states 0 to "
                      + (played.states() - 1)
                      + "; change the cell, or use a rule with more states");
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
