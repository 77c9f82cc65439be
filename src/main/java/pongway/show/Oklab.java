package pongway.show;

/**
 * Blends that look even, in Björn Ottosson's Oklab.
 *
 * <p>Oklab is a linear mix of the cube roots of the eye's three cone responses. A straight line in
 * one is a straight line in the other, so we stop at the cube roots. Light may be in any unit. Each
 * colour is three neighbouring floats of an array, so that a blend makes no garbage.
 */
public final class Oklab {
  private Oklab() {}

  /** Turns linear red, green and blue into a point to blend from or to. */
  public static void locate(float red, float green, float blue, float[] points, int at) {
    points[at] = (float) Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
    points[at + 1] =
        (float) Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
    points[at + 2] =
        (float) Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
  }

  /** Gives the linear light part of the way between two points. It may stray just out of gamut. */
  public static void blend(float[] from, float[] to, float mix, float[] light, int at) {
    float l = cube(from[at] + (to[at] - from[at]) * mix);
    float m = cube(from[at + 1] + (to[at + 1] - from[at + 1]) * mix);
    float s = cube(from[at + 2] + (to[at + 2] - from[at + 2]) * mix);
    light[at] = 4.0767417f * l - 3.3077116f * m + 0.23096994f * s;
    light[at + 1] = -1.268438f * l + 2.6097574f * m - 0.3413194f * s;
    light[at + 2] = -0.0041960864f * l - 0.7034186f * m + 1.7076147f * s;
  }

  private static float cube(float value) {
    return value * value * value;
  }
}
