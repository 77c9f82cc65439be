package pongway.show.look;

import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.show.Srgb;

/**
 * The colours that a resting cell runs down, one step in each half-generation.
 *
 * <p>The two ends are mixed as light, not in Oklab as fades are. Each of a ball's three LEDs then
 * moves one way only, and two strong colours have no grey between them.
 */
final class Ramp {
  /**
   * The light of its start that a ramp keeps to the last, so that a resting cell never looks dead.
   */
  private static final float LAST_GLOW = 0.02f;

  /** The most light that a ramp's end may have, as a share of that of its start. */
  private static final float BRIGHTEST_END = 0.5f;

  /**
   * The most of each LED that is left of an inherited colour. Blue fades last, so the hue turns.
   */
  private static final int INHERITED_END = 0x301870;

  private final int steps;
  private final int start;
  private final @Nullable Integer resting;

  Ramp(Palette palette, int states) {
    steps = 2 * (states - 2);
    float live = light(palette.alive());
    if (palette.scheme() == Palette.Scheme.AGE) {
      live = Math.min(live, light(palette.old()));
    }
    // A look with dark cells on a light wall is left as it is.
    start = live > light(palette.dead()) ? dimTo(palette.dying(), live) : palette.dying();
    resting = palette.resting();
  }

  /**
   * The colour of a cell in a resting state, which is 2 or more.
   *
   * @param dead the cell's colour once it has rested
   * @param picture the backdrop's colour at this cell, or black
   */
  int colour(int state, boolean halfway, int dead, int picture) {
    int end = resting == null ? mix(dead, start, LAST_GLOW) : end(start, resting, picture);
    return between(start, end, state, halfway);
  }

  /** As {@link #colour}, for a cell whose ramp starts with a colour of its own. */
  int inheritedColour(int state, boolean halfway, int dead, int from) {
    int wanted = resting != null ? resting : eachLed(from, INHERITED_END, Math::min);
    return between(from, end(from, wanted, dead), state, halfway);
  }

  /** As {@link #colour}, for a cell that must keep its colony's hue to the last. */
  int colonyColour(int state, boolean halfway, int dead, int from) {
    return between(from, end(from, 0, dead), state, halfway);
  }

  /** A resting cell is never darker than what is behind it, where it would look like a hole. */
  private static int end(int start, int wanted, int behind) {
    int end = wanted == 0 ? mix(0, start, LAST_GLOW) : dimTo(wanted, BRIGHTEST_END * light(start));
    return eachLed(end, behind, Math::max);
  }

  private int between(int from, int to, int state, boolean halfway) {
    float left = 1 - (2 * state - (halfway ? 2f : 3f)) / steps;
    // The eye sees even steps when the light falls quickly at first.
    return mix(to, from, left * left);
  }

  private static int dimTo(int colour, float most) {
    return light(colour) <= most ? colour : mix(0, colour, most / light(colour));
  }

  private static float light(int colour) {
    return Srgb.light(colour, 0) + Srgb.light(colour, 1) + Srgb.light(colour, 2);
  }

  private static int mix(int from, int to, float share) {
    return Srgb.colour(mix(from, to, share, 0), mix(from, to, share, 1), mix(from, to, share, 2));
  }

  private static float mix(int from, int to, float share, int channel) {
    return Srgb.light(from, channel)
        + share * (Srgb.light(to, channel) - Srgb.light(from, channel));
  }

  private static int eachLed(int one, int other, IntBinaryOperator choice) {
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int mask = 0xFF << shift;
      colour |= choice.applyAsInt(one & mask, other & mask);
    }
    return colour;
  }
}
