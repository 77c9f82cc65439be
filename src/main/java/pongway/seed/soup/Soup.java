package pongway.seed.soup;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.World;
import pongway.seed.Drawing;

/** The names of soups, such as soup:mirror:7, and the soups that they stand for. */
public final class Soup {
  /** The SEED that asks for a soup never seen before. */
  public static final String FRESH = "soup";

  private static final Pattern SEED =
      Pattern.compile("(?i)(soup(?::(mirror|pinwheel|kaleidoscope))?)(?::(\\d{1,18}))?");

  /** The SEEDs that ask for a new soup that is symmetric. */
  public static final List<String> SYMMETRIC =
      List.of("soup:mirror", "soup:pinwheel", "soup:kaleidoscope");

  private static final int NEW_NUMBERS = 1_000_000_000;

  /** The most numbers to search for a lively soup. No number's soup depends on this. */
  private static final int NUMBERS_TO_TRY = 3;

  private Soup() {}

  /** Whether a SEED asks for a soup, be its number valid or not. */
  public static boolean isSoup(String seed) {
    String plain = seed.toLowerCase(Locale.ROOT);
    return plain.equals(FRESH) || plain.startsWith(FRESH + ":");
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
    return kind(seed) + ":" + number(seed);
  }

  /** The SEED's number, or a new one if it has none. */
  static long number(String seed) {
    String number = parse(seed).group(3);
    return number == null ? new Random().nextInt(NEW_NUMBERS) : Long.parseLong(number);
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

  /**
   * A new soup of the kind that a SEED with no number asks for. Its origin is its full name. If the
   * first few numbers are all dull, it is the least dull of those.
   */
  public static Drawing searchLively(String freshSeed, World world, Random random) {
    return firstLively(() -> kind(freshSeed) + ":" + random.nextInt(NEW_NUMBERS), world);
  }

  static Drawing firstLively(Supplier<String> names, World world) {
    // Under a Generations rule, the search has already chosen the liveliest start.
    SoupSearch.Found best = new SoupSearch(names.get(), world).run();
    for (int tries = 1;
        tries < NUMBERS_TO_TRY && !world.rule().isGenerations() && best.liveliness().isDull();
        tries++) {
      SoupSearch.Found next = new SoupSearch(names.get(), world).run();
      best = next.liveliness().lively() > best.liveliness().lively() ? next : best;
    }
    return best.drawing();
  }

  /** Runs the search for a name that {@link #name} gave. */
  public static Drawing search(String name, World world) {
    return new SoupSearch(name, world).run().drawing();
  }
}
