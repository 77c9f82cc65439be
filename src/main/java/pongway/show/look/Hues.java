package pongway.show.look;

import java.util.Arrays;
import java.util.Random;
import pongway.life.Transition;
import pongway.life.View;

/** The hue of each cell under the inherit scheme, in turns of the colour wheel. */
final class Hues {
  /** Each colony starts this far round from the last, which keeps any number of them apart. */
  private static final float GOLDEN_TURN = 0.381966f;

  /** The most that a newborn's hue differs from its parent's. */
  private static final float DRIFT = 0.04f;

  private static final float GREEN = 1 / 3f;
  private static final float RESTING_TURN = 0.08f;

  /** Even with two LEDs lit, this gives less light than any live cell does. */
  private static final float RESTING_VALUE = 0.72f;

  private final CellValues hues;
  private final Random random;
  private final int[] colony;
  private float colonyHue;

  /** The cells that have been given a hue for their birth in this half-generation. */
  private final boolean[] born;

  Hues(View view) {
    hues = new CellValues(view);
    colony = new int[hues.count()];
    born = new boolean[hues.count()];
    random = new Random(view.board().hashCode());
    colonyHue = random.nextFloat();
    colourNewcomers();
  }

  /** To be called after each update. */
  void update() {
    Arrays.fill(born, false);
    if (hues.moveWithCamera()) {
      colourNewcomers();
    }
  }

  /** Makes a cell a newcomer. Call {@link #colourNewcomers} after the last. */
  void forget(int x, int y) {
    hues.set(x, y, CellValues.UNKNOWN);
    born[hues.cell(x, y)] = false;
  }

  /**
   * Cells with no hue take that of the group that they touch, and each other group gets its own.
   */
  void colourNewcomers() {
    for (int cell = 0; cell < colony.length; cell++) {
      if (hues.alive(cell) && hues.get(cell) != CellValues.UNKNOWN) {
        spreadFrom(cell);
      }
    }
    for (int cell = 0; cell < colony.length; cell++) {
      if (hues.alive(cell) && hues.get(cell) == CellValues.UNKNOWN) {
        colonyHue = (colonyHue + GOLDEN_TURN) % 1;
        hues.set(cell, colonyHue);
        spreadFrom(cell);
      }
    }
  }

  private void spreadFrom(int first) {
    colony[0] = first;
    for (int waiting = 1; waiting > 0; ) {
      int member = colony[--waiting];
      for (int place = 0; place < 9; place++) {
        int other = hues.liveNeighbour(member, place);
        if (other >= 0 && hues.get(other) == CellValues.UNKNOWN) {
          hues.set(other, hues.get(first));
          colony[waiting++] = other;
        }
      }
    }
  }

  /**
   * Gives each cell that is coming alive the hue of its most unusual parent, a little drifted. A
   * mean of the parents, or any one of them, soon leaves the whole wall one colour. After a touch,
   * the births that were already on show keep their hues.
   */
  void inherit() {
    double wallX = 0;
    double wallY = 0;
    for (int cell = 0; cell < hues.count(); cell++) {
      if (hues.alive(cell)) {
        wallX += Math.cos(2 * Math.PI * hues.get(cell));
        wallY += Math.sin(2 * Math.PI * hues.get(cell));
      }
    }
    double usual = Math.atan2(wallY, wallX) / (2 * Math.PI);
    for (int cell = 0; cell < hues.count(); cell++) {
      if (hues.transition(cell) == Transition.COMING_ALIVE && !born[cell]) {
        born[cell] = true;
        float hue = random.nextFloat();
        double farthest = -1;
        for (int place = 0; place < 9; place++) {
          int parent = hues.liveNeighbour(cell, place);
          double distance =
              parent < 0 ? -1 : Math.abs(Math.IEEEremainder(hues.get(parent) - usual, 1));
          if (distance > farthest) {
            farthest = distance;
            hue = hues.get(parent);
          }
        }
        hues.set(cell, (hue + DRIFT * (2 * random.nextFloat() - 1) + 1) % 1);
      }
    }
  }

  /** The ball's hue as sRGB, at a saturation and value from 0 to 1. */
  int colour(int x, int y, float saturation, float value) {
    return toSrgb(hue(x, y), saturation, value);
  }

  /**
   * The colour with which the ball starts to rest: a little further round the colour wheel. Dim
   * orange looks brown and dim lime looks olive, so they are mirrored into rose and teal.
   */
  int rampStart(int x, int y) {
    float hue = (hue(x, y) + RESTING_TURN) % 1;
    if (hue < GREEN) {
      hue = hue < GREEN / 2 ? 1 - hue : 2 * GREEN - hue;
    }
    return toSrgb(hue, 1, RESTING_VALUE);
  }

  /** A cell that was already resting when the hues were given out takes the last colony's. */
  private float hue(int x, int y) {
    float hue = hues.get(x, y);
    return hue == CellValues.UNKNOWN ? colonyHue : hue;
  }

  private static int toSrgb(float hue, float saturation, float value) {
    int colour = 0;
    for (int sixth = 5; sixth > 0; sixth -= 2) {
      float k = (sixth + 6 * hue) % 6;
      float fall = Math.max(0, Math.min(1, Math.min(k, 4 - k)));
      colour = colour << 8 | Math.round(255 * value * (1 - saturation * fall));
    }
    return colour;
  }
}
