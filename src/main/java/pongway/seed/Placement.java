package pongway.seed;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.life.ahead.Fate;
import pongway.seed.Drawing.Format;

/**
 * Puts a drawing on the board, and chooses its edges and rule.
 *
 * @param world the board's settings
 * @param overridesRule whether the board's rule outranks a seed's own
 * @param overridesEdges whether the board's edges are used whatever the seed says or needs
 */
public record Placement(World world, boolean overridesRule, boolean overridesEdges) {
  /**
   * With a cue's edges and rule, which outrank a seed's own but no override. Throws
   * BadInputException.
   */
  public Placement under(@Nullable Edges cueEdges, @Nullable Rule cueRule) {
    Edges edges = overridesEdges ? world.edges() : cueEdges;
    Rule rule = overridesRule ? world.rule() : cueRule;
    try {
      return new Placement(
          new World(
              world.size(),
              requireNonNullElse(edges, world.edges()),
              requireNonNullElse(rule, world.rule())),
          rule != null,
          edges != null);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("in a cue, " + e.getMessage());
    }
  }

  /** With the edges that were asked for, or on the plane if it is too large for the board's. */
  public Seed asWritten(String name, Drawing drawing) {
    // A pattern that is larger than its own topology can still play on the plane.
    Edges own = isTooLarge(drawing) ? drawing.settings().edges() : drawing.edgesOn(world.size());
    Edges asked = overridesEdges ? world.edges() : own;
    boolean needsPlane = isTooLarge(drawing) && !ruleFor(drawing).isGenerations();
    return place(
        name, drawing, requireNonNullElse(asked, needsPlane ? Edges.PLANE : world.edges()));
  }

  /**
   * As {@link #asWritten}, but a seed that wrapping edges would destroy also goes on the plane.
   * This runs the seed to find out, so it is slower.
   */
  public Seed asPlayed(String name, Drawing drawing) {
    Seed written = asWritten(name, drawing);
    boolean edgesWereChosen = overridesEdges || drawing.edgesOn(world.size()) != null;
    if (edgesWereChosen || written.world().edges() != Edges.WRAP || isForThisBoard(drawing)) {
      return written;
    }
    return Fate.isBrokenByTorus(written) ? place(name, drawing, Edges.PLANE) : written;
  }

  private boolean isForThisBoard(Drawing drawing) {
    return drawing.isGenerated()
        || (drawing.format() == Format.ARRAY && drawing.box().size().equals(world.size()));
  }

  /** Why a seed that {@link #asPlayed} has put on the plane is there. */
  public String whyPlane(Drawing drawing) {
    if (overridesEdges || (drawing.settings().edges() == null && world.edges() == Edges.PLANE)) {
      return "the edges are set to plane";
    } else if (drawing.settings().edges() != null) {
      return "its edges: line asks for that";
    }
    return isTooLarge(drawing)
        ? "it is " + drawing.cells().size() + " and the board only " + world.size()
        : "wrapping round " + world.size() + " would destroy it";
  }

  private boolean isTooLarge(Drawing drawing) {
    return !world.size().holds(drawing.cells().size());
  }

  private Rule ruleFor(Drawing drawing) {
    return overridesRule ? world.rule() : requireNonNullElse(drawing.rule(), world.rule());
  }

  /** Centres the pattern, except that blanks and x start at the top left if they fit. */
  private Seed place(String name, Drawing drawing, Edges edges) {
    World played = worldFor(drawing, edges);
    drawing.requireStatesOf(played.rule());
    Size size = played.size();
    Board cells = drawing.cells();
    if (!size.holds(cells.size())) {
      throw tooLarge(drawing, played);
    }
    Drawing.Box box = drawing.box();
    Board board =
        drawing.format() == Format.BLANKS_AND_X && size.holds(box.size())
            ? Board.ofStates(size, (x, y) -> cells.state(x - box.left(), y - box.top()))
            : drawing.centredOn(size);
    return new Seed(Text.printable(name), board, played);
  }

  /** On the plane, the board grows to hold the pattern. */
  private World worldFor(Drawing drawing, Edges edges) {
    Size pattern = drawing.cells().size();
    Size grown =
        new Size(
            Math.max(world.size().width(), pattern.width()),
            Math.max(world.size().height(), pattern.height()));
    try {
      return new World(edges == Edges.PLANE ? grown : world.size(), edges, ruleFor(drawing));
    } catch (IllegalArgumentException e) {
      String also =
          isTooLarge(drawing)
              ? "the pattern is " + pattern + ", too large for the board, and "
              : "";
      throw new BadInputException(drawing.origin(), also + e.getMessage());
    }
  }

  private static BadInputException tooLarge(Drawing drawing, World played) {
    String remedy =
        played.rule().isGenerations()
            ? "rule "
                + played.rule()
                + " is a Generations rule, which can't run on the plane, so choose a smaller"
                + " pattern or a larger board"
            : "choose a smaller pattern, or plane edges instead of " + Text.word(played.edges());
    return new BadInputException(
        drawing.origin(),
        "the pattern is %s and the board only %s; %s"
            .formatted(drawing.cells().size(), played.size(), remedy));
  }
}
