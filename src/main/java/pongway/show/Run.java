package pongway.show;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.life.Board;
import pongway.life.Fate;
import pongway.life.Seed;
import pongway.life.Universe;
import pongway.life.World;

/** One seed's life on the wall: where it has got to, and when it has been seen enough. */
final class Run {
  private static final int LINGER_GENERATIONS = 8;
  private static final int MAX_GENERATIONS = 2_000;

  private final Show.Oracle oracle;
  Seed seed;
  Universe universe;
  Painter painter;
  long generation;
  boolean halfway;

  /** The fate of the board as it was at {@link #fateFrom}. */
  private Supplier<@Nullable Fate> fate;

  private long fateFrom;

  /** Whether there is no other seed to move on to. */
  boolean alone;

  Run(Seed seed, Palette palette, Show.Oracle oracle) {
    this.seed = seed;
    this.oracle = oracle;
    universe = new Universe(seed.world(), seed.board());
    painter = new Painter(universe, palette);
    fate = oracle.foretell(seed);
  }

  /** Carries the present board into a world with other edges or another rule. */
  void moveTo(World world, Palette palette) {
    Board board = universe.board();
    seed = new Seed(seed.name(), seed.board(), world);
    universe = new Universe(world, board);
    painter = new Painter(universe, palette);
    fate = oracle.foretell(new Seed(seed.name(), board, world));
    fateFrom = generation;
    if (halfway) {
      evaluate();
    }
  }

  void halfStep() {
    if (halfway) {
      universe.updateCurrentGeneration();
      generation++;
    } else {
      evaluate();
    }
    halfway = !halfway;
  }

  private void evaluate() {
    universe.evaluateNextGeneration();
    painter.noteBirths();
  }

  /** Whether this generation is the last worth showing. */
  boolean isOver() {
    Fate known = fate.get();
    if (halfway || generation == 0) {
      return false;
    } else if (!alone && generation >= MAX_GENERATIONS) {
      return true;
    } else if (known == null || (alone && known.cycles())) {
      return false;
    }
    int linger = known.kind() == Fate.Kind.EMPTY ? 0 : Math.max(known.period(), LINGER_GENERATIONS);
    return generation - fateFrom >= known.settlesAt() + linger;
  }
}
