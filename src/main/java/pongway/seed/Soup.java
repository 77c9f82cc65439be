package pongway.seed;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;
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
  private static final Pattern SEED =
      Pattern.compile("(?i)(soup(?::(mirror|pinwheel|kaleidoscope))?)(?::(\\d{1,18}))?");

  /** The SEEDs that ask for a new soup that is symmetric. */
  public static final List<String> SYMMETRIC =
      List.of("soup:mirror", "soup:pinwheel", "soup:kaleidoscope");

  private static final int PERCENT_ALIVE = 35;
  private static final int TRIES = 4_000;

  /** The show moves on after this many generations, so no soup needs to live longer. */
  private static final int LONG_ENOUGH = 2_000;

  /** The most work for one search, in cells times generations. Life at 12x12 uses about half. */
  private static final long WORK = 100_000_000;

  /** With open edges, the area out of view counts as this many cells of work. */
  private static final int OPEN_CELLS = 1_000;

  private static final int OPEN_GENERATIONS = 100;

  private Soup() {}

  /** Whether a SEED asks for a soup, be its number valid or not. */
  public static boolean isSoup(String seed) {
    String plain = seed.toLowerCase(Locale.ROOT);
    return plain.equals(FRESH) || plain.startsWith(NUMBERED);
  }

  /** Whether a SEED is "soup", with perhaps a symmetry and perhaps a number after colons. */
  public static boolean isValid(String seed) {
    return SEED.matcher(seed).matches();
  }

  /** Whether a SEED asks for a soup never seen before. */
  public static boolean isFresh(String seed) {
    return isValid(seed) && parse(seed).group(3) == null;
  }

  /** A soup's SEED without its number. */
  public static String kind(String seed) {
    return parse(seed).group(1).toLowerCase(Locale.ROOT);
  }

  /** The full name of the soup that a SEED asks for. One with no number gets a new one. */
  public static String name(String seed) {
    String number = parse(seed).group(3);
    return kind(seed)
        + ":"
        + (number == null ? new Random().nextInt(1_000_000_000) : Long.parseLong(number));
  }

  private static Matcher parse(String seed) {
    Matcher parts = SEED.matcher(seed);
    if (!parts.matches()) {
      throw new BadInputException(
          Text.quote(seed)
              + " is not a soup; write soup, soup:NUMBER, "
              + String.join(", ", SYMMETRIC)
              + " or one of those and :NUMBER, with up to 18 digits");
    }
    return parts;
  }

  /** The cell that another must equal: the first of those that the symmetry maps it to. */
  private static int original(String kind, Size size, int x, int y) {
    int width = size.width();
    int across = width - 1 - x;
    int down = size.height() - 1 - y;
    int halfTurned = Math.min(y * width + x, down * width + across);
    return switch (kind) {
      case "soup:mirror" -> y * width + Math.min(x, across);
      case "soup:kaleidoscope" -> Math.min(y, down) * width + Math.min(x, across);
      case "soup:pinwheel" ->
          width != size.height()
              ? halfTurned
              : Math.min(halfTurned, Math.min(x * width + down, across * width + y));
      default -> y * width + x;
    };
  }

  /** A new soup of the kind that a SEED with no number asks for. Its origin is its full name. */
  @API(status = INTERNAL)
  public static Drawing searchLively(String freshSeed, World world) {
    return search(name(freshSeed), world);
  }

  /** Runs the search for a name that {@link #name} gave. */
  public static Drawing search(String name, World world) {
    Random random = new Random(Long.parseLong(parse(name(name)).group(3)));
    String kind = kind(name);
    Size size = world.size();
    boolean open = world.edges().isBoundless();
    History history = new History(LONG_ENOUGH);
    Board best = new Board(size, (x, y) -> false);
    Universe universe = new Universe(world, best);
    int longest = 0;
    long work = 0;
    for (int tries = 0; tries < TRIES && work < WORK && longest < LONG_ENOUGH; tries++) {
      Board noise = new Board(size, (x, y) -> random.nextInt(100) < PERCENT_ALIVE);
      Board board =
          kind.equals(FRESH)
              ? noise
              : new Board(
                  size,
                  (x, y) -> {
                    int cell = original(kind, size, x, y);
                    return noise.alive(cell % size.width(), cell / size.width());
                  });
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
