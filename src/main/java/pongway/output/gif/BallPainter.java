package pongway.output.gif;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import pongway.show.Srgb;

/** Pictures of the wall: ping-pong balls on a dark panel, each lit from within. */
final class BallPainter {
  /** Few shades keep a picture within a GIF's 256 colours, and its file small. */
  private static final int SHADES = 12;

  private static final float RADIUS = 0.72f;
  private static final float PANEL = 0.004f;
  private static final float UNLIT_BALL = 0.014f;
  private static final float HALO = 0.16f;

  private final int side;

  /** For each pixel of a ball's square, its ring: 0 at the hot spot, and then the glow outside. */
  private final int[] rings;

  BallPainter(int side) {
    this.side = side;
    rings = new int[side * side];
    for (int i = 0; i < rings.length; i++) {
      double x = (2 * (i % side) + 1.0) / side - 1;
      double y = (2.0 * Math.floorDiv(i, side) + 1) / side - 1;
      double distance = Math.hypot(x, y);
      double edge = (distance - RADIUS) * side / 2;
      rings[i] =
          edge < -0.5
              ? (int) (Math.pow(distance / RADIUS, 2) * (SHADES - 5))
              : edge < 0.4
                  ? SHADES - 5
                  : Math.min(SHADES - 1, SHADES - 4 + (int) ((distance - RADIUS) * 9.5));
    }
  }

  /** The colour of a ring round an LED of the given colour. */
  private static int shade(int colour, int ring) {
    int outside = ring - (SHADES - 5);
    float inward = 1 - ring / (SHADES - 5f);
    float lit =
        outside < 0
            ? 0.5f + 0.5f * inward
            : outside == 0 ? 0.32f : HALO * (4 - outside) * (4 - outside) / 9;
    float ambient = outside < 0 ? UNLIT_BALL : outside == 0 ? (UNLIT_BALL + PANEL) / 2 : PANEL;
    float red = Srgb.light(colour, 0);
    float green = Srgb.light(colour, 1);
    float blue = Srgb.light(colour, 2);
    float white =
        ambient
            + (outside < 0 ? 0.16f * inward * inward * Math.max(red, Math.max(green, blue)) : 0);
    return Srgb.colour(red * lit + white, green * lit + white, blue * lit + white);
  }

  /** Paints a ball's square, with its top left corner at [left,top]. */
  void paint(BufferedImage image, int left, int top, int colour) {
    int[] shades = new int[SHADES];
    Arrays.setAll(shades, ring -> 0xFF000000 | shade(colour, ring));
    int[] square = new int[rings.length];
    Arrays.setAll(square, i -> shades[rings[i]]);
    image.getRaster().setDataElements(left, top, side, side, square);
  }
}
