package pongway.life.ahead;

import java.util.HashMap;
import java.util.Map;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;

/**
 * What becomes of a seed.
 *
 * @param settlesAt the first generation of the cycle; if unsettled, how far we looked
 * @param period the cycle's length; 0 if unsettled
 */
public record Fate(Kind kind, int settlesAt, int period) {
  /** How a seed ends. A spaceship is a cycle in which the whole pattern recurs displaced. */
  public enum Kind {
    EMPTY,
    STILL,
    OSCILLATOR,
    SPACESHIP,
    UNSETTLED
  }

  private static final int LIMIT = 10_000;
  private static final int OPEN_LIMIT = 1_000;

  static final int PLANE_LIMIT = 1_000;

  /**
   * A pattern that has grown by this many cells could not shrink back within the limit, so the
   * search stops.
   */
  private static final int MAX_SPREAD = 600;

  public static Fate of(Seed seed) {
    if (seed.world().edges() == Edges.PLANE) {
      return onPlane(seed);
    }
    Stepper stepper = new Stepper(seed.world(), seed.board());
    if (seed.world().edges() == Edges.OPEN) {
      return throughWindow(stepper);
    }
    return stepper
        .runUntilRepeat(LIMIT)
        .map(repeat -> ofCycle(stepper, repeat.first(), repeat.again() - repeat.first()))
        .orElse(new Fate(Kind.UNSETTLED, LIMIT, 0));
  }

  private static Fate onPlane(Seed seed) {
    record Sighting(int generation, Box box) {}
    Map<Long, Sighting> seen = new HashMap<>();
    Plane now = new Plane(seed.board());
    Size most = new Size(now.box().width() + MAX_SPREAD, now.box().height() + MAX_SPREAD);
    for (int generation = 0;
        generation <= PLANE_LIMIT && most.holds(now.box().size());
        generation++) {
      Sighting first = seen.put(now.fingerprint(), new Sighting(generation, now.box()));
      if (now.box().isEmpty()) {
        return new Fate(Kind.EMPTY, generation, 1);
      } else if (first != null) {
        int period = generation - first.generation();
        Kind inPlace = period == 1 ? Kind.STILL : Kind.OSCILLATOR;
        boolean moved = !first.box().equals(now.box());
        return new Fate(moved ? Kind.SPACESHIP : inPlace, first.generation(), period);
      }
      now = now.next(seed.world().rule());
    }
    return new Fate(Kind.UNSETTLED, PLANE_LIMIT, 0);
  }

  /**
   * Whether a seed is an oscillator or spaceship on the plane, but not the same one on its torus.
   */
  public static boolean isBrokenByTorus(Seed seed) {
    World torus = seed.world();
    if (!torus.rule().runsOnThePlane()) {
      return false;
    }
    Fate real = onPlane(seed);
    if (!real.cyclesFromTheStart()) {
      return false;
    }
    Stepper wrapped = new Stepper(torus, seed.board());
    Plane plane = new Plane(seed.board());
    for (int generation = 0; generation < real.period(); generation++) {
      plane = plane.next(torus.rule());
      wrapped.run(1);
      if (!plane.wrapsOnto(wrapped.board())) {
        return true;
      }
    }
    return of(seed).kind() != real.kind();
  }

  /**
   * The fate on open edges. The visible board can repeat for a while although a glider is on its
   * way in. So this runs to the limit, and looks for the cycle backwards from there.
   */
  private static Fate throughWindow(Stepper stepper) {
    long[] seen = new long[OPEN_LIMIT + 1];
    seen[0] = stepper.fingerprint();
    for (int generation = 1; generation <= OPEN_LIMIT; generation++) {
      stepper.run(1);
      seen[generation] = stepper.fingerprint();
    }
    int bestStart = OPEN_LIMIT;
    int bestPeriod = 0;
    for (int period = 1; period <= OPEN_LIMIT / 2; period++) {
      int start = OPEN_LIMIT - period + 1;
      while (start > 0 && seen[start - 1] == seen[start - 1 + period]) {
        start--;
      }
      // A cycle counts once it has been seen twice, and for more than a passing lull.
      if (start < bestStart && OPEN_LIMIT + 1 - start >= Math.max(2 * period, 16)) {
        bestStart = start;
        bestPeriod = period;
      }
    }
    return bestPeriod == 0
        ? new Fate(Kind.UNSETTLED, OPEN_LIMIT, 0)
        : ofCycle(stepper, bestStart, bestPeriod);
  }

  /** Names the cycle that the stepper is now in. */
  private static Fate ofCycle(Stepper stepper, int settlesAt, int period) {
    Board board = stepper.board();
    if (period == 1) {
      return new Fate(board.population() == 0 ? Kind.EMPTY : Kind.STILL, settlesAt, 1);
    }
    for (int step = 1; stepper.wraps() && step <= period / 2; step++) {
      stepper.run(1);
      // A spaceship's own period always divides the time that it takes to go round the torus.
      if (period % step == 0 && board.slidesOnto(stepper.board())) {
        return new Fate(Kind.SPACESHIP, settlesAt, period);
      }
    }
    return new Fate(Kind.OSCILLATOR, settlesAt, period);
  }

  /** Whether the board goes on changing for ever. */
  public boolean cycles() {
    return period > 1 || kind == Kind.SPACESHIP;
  }

  /** Whether the seed itself is an oscillator or a spaceship. */
  public boolean cyclesFromTheStart() {
    return cycles() && settlesAt == 0;
  }

  /** The fate in words, to follow the seed's name. */
  public String describe() {
    return switch (kind) {
      case EMPTY -> "died out at generation " + settlesAt;
      case STILL -> "settled into a still life at generation " + settlesAt;
      case OSCILLATOR -> "oscillates with period " + period + " from generation " + settlesAt;
      case SPACESHIP ->
          "travels, and oscillates with period " + period + " from generation " + settlesAt;
      case UNSETTLED -> "is still unsettled after " + settlesAt + " generations";
    };
  }
}
