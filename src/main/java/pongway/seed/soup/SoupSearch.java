package pongway.seed.soup;

import java.util.List;
import java.util.Random;
import pongway.life.Board;
import pongway.life.Size;
import pongway.life.World;
import pongway.life.ahead.Stepper;
import pongway.seed.Drawing;

/**
 * Searches random starts for the one that lives longest or, under a Generations rule, is liveliest.
 *
 * <p>Owners keep soup numbers, so a number must give the same soup on every machine and in every
 * release. {@link Random}'s sequence is fixed by the Java specification, work is counted and never
 * timed, and none of the constants below may change.
 */
final class SoupSearch {
  private static final int PERCENT_ALIVE = 35;
  private static final int TRIES = 4_000;

  /** The show moves on after this many generations, so no soup needs to live longer. */
  private static final int LONG_ENOUGH = 2_000;

  /** The most work for one search, in cells times generations. Life at 12x12 uses about half. */
  private static final long WORK = 100_000_000;

  /** With open edges, the area out of view counts as this many cells of work. */
  private static final int OPEN_CELLS = 1_000;

  private static final int OPEN_GENERATIONS = 100;

  /**
   * Generations rules differ widely in the density that suits them, so the starts take these in
   * turn.
   */
  private static final List<Integer> GENERATIONS_PERCENTS_ALIVE = List.of(35, 20, 50);

  /** As {@link #WORK}, under a Generations rule. */
  private static final long GENERATIONS_WORK = 40_000_000;

  /** Making a start counts as this many generations of work. */
  private static final int SETTING_UP = 4;

  /** A search's result. */
  record Found(Drawing drawing, Liveliness liveliness) {}

  private final String name;
  private final String kind;
  private final World world;
  private final Size size;
  private final Random random;
  private final Stepper stepper;
  private Board best;

  /** How many generations the best start has before it repeats. */
  private int bestLife;

  SoupSearch(String name, World world) {
    this.name = name;
    kind = Soup.kind(name);
    this.world = world;
    size = world.size();
    random = new Random(Soup.number(name));
    best = new Board(size, (x, y) -> false);
    stepper = new Stepper(world, best);
  }

  Found run() {
    if (world.rule().isGenerations()) {
      findLiveliest();
    } else {
      findLongestLived();
    }
    return new Found(Drawing.of(name, best), liveliness(best, bestLife));
  }

  private void findLongestLived() {
    boolean open = world.edges().isBoundless();
    long work = 0;
    for (int tries = 0; tries < TRIES && work < WORK && bestLife < LONG_ENOUGH; tries++) {
      Board start = randomStart(PERCENT_ALIVE);
      int life = life(start);
      work +=
          open
              ? (long) (life + OPEN_GENERATIONS) * (size.cells() + OPEN_CELLS)
              : (long) life * size.cells();
      if (life > bestLife) {
        best = start;
        bestLife = life;
      }
    }
  }

  /**
   * Finds the start with the most lively generations. Of two that are equal, the longer-lived wins.
   */
  private void findLiveliest() {
    int mostLively = 0;
    long work = 0;
    for (int tries = 0; tries < TRIES && work < GENERATIONS_WORK; tries++) {
      Board start =
          randomStart(GENERATIONS_PERCENTS_ALIVE.get(tries % GENERATIONS_PERCENTS_ALIVE.size()));
      int life = life(start);
      work += (long) (life + SETTING_UP) * size.cells();
      if (life >= mostLively) {
        Liveliness found = liveliness(start, life);
        // Judging a generation takes about as long again as running it.
        work += 2L * found.watched() * size.cells();
        if (found.lively() > mostLively || (found.lively() == mostLively && life > bestLife)) {
          best = start;
          bestLife = life;
          mostLively = found.lively();
        }
      }
    }
  }

  /** How many generations a start has before it repeats. */
  private int life(Board start) {
    stepper.start(start);
    return stepper.runUntilRepeat(LONG_ENOUGH).map(Stepper.Repeat::again).orElse(LONG_ENOUGH);
  }

  private Liveliness liveliness(Board start, int life) {
    stepper.start(start);
    return Liveliness.of(stepper, life);
  }

  private Board randomStart(int percentAlive) {
    Board noise = new Board(size, (x, y) -> random.nextInt(100) < percentAlive);
    if (kind.equals(Soup.FRESH)) {
      return noise;
    }
    int width = size.width();
    return new Board(size, (x, y) -> noise.alive(original(x, y) % width, original(x, y) / width));
  }

  /** The cell that another must equal: the first of those that the symmetry maps it to. */
  private int original(int x, int y) {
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
}
