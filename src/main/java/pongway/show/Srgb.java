package pongway.show;

/** Converts between screen colours (0xRRGGBB) and linear light (0 to 1), by IEC 61966-2-1. */
public final class Srgb {
  private static final float[] LINEAR = new float[256];

  static {
    for (int code = 0; code < 256; code++) {
      double value = code / 255.0;
      LINEAR[code] =
          (float) (value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
    }
  }

  private Srgb() {}

  /** The light in one channel of a colour: 0 is red, 1 green and 2 blue. */
  public static float light(int colour, int channel) {
    return LINEAR[(colour >> (16 - 8 * channel)) & 0xFF];
  }

  public static int colour(float red, float green, float blue) {
    return code(red) << 16 | code(green) << 8 | code(blue);
  }

  private static int code(float light) {
    double value = light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
    return (int) Math.round(255 * Math.max(0, Math.min(1, value)));
  }

  /** A colour of the rainbow: 0 is red, 1/3 green and 2/3 blue. */
  public static int hue(double turns) {
    return share(turns) << 16 | share(turns - 1 / 3.0) << 8 | share(turns - 2 / 3.0);
  }

  /** A primary colour is full for a sixth of a turn each way, and fades out over the next sixth. */
  private static int share(double turnsAway) {
    double sixths = 6 * Math.abs(turnsAway - Math.rint(turnsAway));
    return (int) Math.round(255 * Math.max(0, Math.min(1, 2 - sixths)));
  }
}
