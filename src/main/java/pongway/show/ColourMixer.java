package pongway.show;

/** Mixes two sRGB colours evenly to the eye, and makes no garbage. */
public final class ColourMixer {
  private final float[] start = new float[3];
  private final float[] end = new float[3];
  private final float[] light = new float[3];

  public int mix(int from, int to, float share) {
    locate(from, start);
    locate(to, end);
    Oklab.blend(start, end, share, light, 0);
    return Srgb.colour(light[0], light[1], light[2]);
  }

  static void locate(int colour, float[] point) {
    Oklab.locate(Srgb.light(colour, 0), Srgb.light(colour, 1), Srgb.light(colour, 2), point, 0);
  }
}
