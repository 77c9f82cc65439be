package pongway.show;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Random;
import pongway.life.Edges;
import pongway.life.Size;
import pongway.life.Transition;
import pongway.life.Universe;

/** The hue of each cell under the inherit scheme, in turns of the colour wheel. */
final class Hues {
  /** Each colony starts this far round from the last, which keeps any number of them apart. */
  private static final float GOLDEN_TURN = 0.381966f;

  /** The most that a newborn's hue differs from its parent's. */
  private static final float DRIFT = 0.04f;

  private static final int OWN_PLACE = 4;

  private final Universe universe;
  private final Size size;
  private final float[] hues;
  private final Random random;

  /** Gives each group of touching cells a hue of its own. */
  Hues(Universe universe) {
    this.universe = universe;
    size = universe.world().size();
    hues = new float[size.cells()];
    random = new Random(universe.board().hashCode());
    float hue = random.nextFloat();
    BitSet done = new BitSet();
    Deque<Integer> colony = new ArrayDeque<>();
    for (int ball = 0; ball < hues.length; ball++) {
      if (!done.get(ball) && liveNeighbour(ball, OWN_PLACE) >= 0) {
        hue = (hue + GOLDEN_TURN) % 1;
        colony.add(ball);
      }
      while (!colony.isEmpty()) {
        int member = colony.remove();
        hues[member] = hue;
        for (int place = 0; place < 9; place++) {
          int other = liveNeighbour(member, place);
          if (other >= 0 && !done.get(other)) {
            done.set(other);
            colony.add(other);
          }
        }
      }
    }
  }

  /**
   * Gives each cell that is coming alive the hue of its most unusual parent, a little drifted. A
   * mean of the parents, or any one of them, soon leaves the whole wall one colour.
   */
  void inherit() {
    double wallX = 0;
    double wallY = 0;
    for (int ball = 0; ball < hues.length; ball++) {
      if (liveNeighbour(ball, OWN_PLACE) >= 0) {
        wallX += Math.cos(2 * Math.PI * hues[ball]);
        wallY += Math.sin(2 * Math.PI * hues[ball]);
      }
    }
    double usual = Math.atan2(wallY, wallX) / (2 * Math.PI);
    for (int ball = 0; ball < hues.length; ball++) {
      if (universe.transition(ball % size.width(), ball / size.width())
          == Transition.COMING_ALIVE) {
        float hue = random.nextFloat();
        double farthest = -1;
        for (int place = 0; place < 9; place++) {
          int parent = liveNeighbour(ball, place);
          double distance = parent < 0 ? -1 : Math.abs(Math.IEEEremainder(hues[parent] - usual, 1));
          if (distance > farthest) {
            farthest = distance;
            hue = hues[parent];
          }
        }
        hues[ball] = (hue + DRIFT * (2 * random.nextFloat() - 1) + 1) % 1;
      }
    }
  }

  /** The ball at one of the nine places around and on another, or -1 if no live cell is there. */
  private int liveNeighbour(int ball, int place) {
    int x = ball % size.width() + place % 3 - 1;
    int y = ball / size.width() + place / 3 - 1;
    int wrappedX = Math.floorMod(x, size.width());
    int wrappedY = Math.floorMod(y, size.height());
    boolean there = universe.world().edges() == Edges.WRAP || (x == wrappedX && y == wrappedY);
    return there && universe.alive(wrappedX, wrappedY) ? wrappedY * size.width() + wrappedX : -1;
  }

  /** The ball's hue as sRGB, at a saturation and value from 0 to 1. */
  int colour(int ball, float saturation, float value) {
    int colour = 0;
    for (int sixth = 5; sixth > 0; sixth -= 2) {
      float k = (sixth + 6 * hues[ball]) % 6;
      float fall = Math.max(0, Math.min(1, Math.min(k, 4 - k)));
      colour = colour << 8 | Math.round(255 * value * (1 - saturation * fall));
    }
    return colour;
  }
}
