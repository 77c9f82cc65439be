package pongway.seed;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.History;
import pongway.life.Size;
import pongway.life.Universe;
import pongway.life.World;

/**
 * Searches random starts for the one that lives longest.
 *
 * <p>Owners keep soup numbers, so a number must give the same soup on every machine and in every
 * release. {@link Random}'s sequence is fixed by the Java specification, work is counted and never
 * timed, and none of the constants below may change.
 */
public final class Soup {
  /** The SEED that asks for a soup never seen before. */
  public static final String FRESH = "soup";

  private static final String NUMBERED = "soup:";
  private static final int PERCENT_ALIVE = 35;
  private static final int TRIES = 4_000;

  /** The show leaves a seed by now, so a soup that gets this far can't be bettered. */
  private static final int LONG_ENOUGH = 2_000;

  /** Cells times generations. Life on a 12x12 torus finishes its tries on little more than half. */
  private static final long WORK = 100_000_000;

  /** The unseen plane round open edges is charged as this many cells, and generations a try. */
  private static final int OPEN_CELLS = 1_000;

  private static final int OPEN_GENERATIONS = 100;

  private Soup() {}

  /** Whether a SEED asks for a soup, be its number valid or not. */
  public static boolean isSoup(String seed) {
    String plain = seed.toLowerCase(Locale.ROOT);
    return plain.equals(FRESH) || plain.startsWith(NUMBERED);
  }

  /** Whether a SEED is "soup", or "soup:" and a number. */
  public static boolean isValid(String seed) {
    return seed.matches("(?i)soup(:\\d{1,18})?");
  }

  /** The full name of the soup that a SEED asks for. Plain "soup" gets a new number. */
  public static String name(String seed) {
    return NUMBERED
        + (seed.equalsIgnoreCase(FRESH) ? new Random().nextInt(1_000_000_000) : number(seed));
  }

  private static long number(String seed) {
    if (!isValid(seed)) {
      throw new BadInputException(
          Text.quote(seed) + " is not a soup; write soup, or soup:NUMBER with up to 18 digits");
    }
    return Long.parseLong(seed.substring(NUMBERED.length()));
  }

  /** Runs the search for a name that {@link #name} gave. */
  public static Drawing search(String name, World world) {
    Random random = new Random(number(name));
    Size size = world.size();
    boolean open = world.edges().isBoundless();
    History history = new History(LONG_ENOUGH);
    Board best = new Board(size, (x, y) -> false);
    Universe universe = new Universe(world, best);
    int longest = 0;
    long work = 0;
    for (int tries = 0; tries < TRIES && work < WORK && longest < LONG_ENOUGH; tries++) {
      Board board = new Board(size, (x, y) -> random.nextInt(100) < PERCENT_ALIVE);
      universe.initializeUniverse(board);
      int life = history.firstRepeat(universe).map(History.Repeat::again).orElse(LONG_ENOUGH);
      work +=
          open
              ? (long) (life + OPEN_GENERATIONS) * (size.cells() + OPEN_CELLS)
              : (long) life * size.cells();
      if (life > longest) {
        longest = life;
        best = board;
      }
    }
    Canvas canvas = new Canvas(new Source(name, ""));
    List<String> rows = best.rows();
    for (int y = 0; y < rows.size(); y++) {
      canvas.plotRow(1, rows.get(y), 0, y);
    }
    canvas.frame(size.width(), size.height());
    return canvas.finish(Format.SOUP, "");
  }
}
