package pongway.output.gif;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.IntBinaryOperator;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import pongway.show.Srgb;

/** Pictures of the wall: ping-pong balls on a dark panel, each lit from within. */
final class BallPainter {
  static final int CLEAR = -1;

  /** Few shades keep a picture within a GIF's 256 colours, and its file small. */
  private static final int SHADES = 12;

  private static final float RADIUS = 0.72f;
  private static final float PANEL = 0.004f;
  private static final float UNLIT_BALL = 0.014f;
  private static final float HALO = 0.16f;

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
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
  static int shade(int colour, int ring) {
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

  /** Paints some columns and rows of balls. A ball whose colour is {@link #CLEAR} is left out. */
  BufferedImage paint(int columns, int rows, IntBinaryOperator colourAt) throws IOException {
    // A swatch with one pixel for each shade of each ball.
    BufferedImage swatch = new BufferedImage(SHADES * columns, rows, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < swatch.getWidth(); x++) {
        int colour = colourAt.applyAsInt(x / SHADES, y);
        swatch.setRGB(x, y, colour == CLEAR ? 0 : 0xFF000000 | shade(colour, x % SHADES));
      }
    }
    BufferedImage indexed = withGifColours(swatch);
    IndexColorModel palette = (IndexColorModel) indexed.getColorModel();
    BufferedImage image =
        new BufferedImage(side * columns, side * rows, BufferedImage.TYPE_BYTE_INDEXED, palette);
    byte[] shades = new byte[SHADES];
    byte[] square = new byte[rings.length];
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        indexed.getRaster().getDataElements(SHADES * x, y, SHADES, 1, shades);
        for (int i = 0; i < square.length; i++) {
          square[i] = shades[rings[i]];
        }
        image.getRaster().setDataElements(side * x, side * y, side, side, square);
      }
    }
    return image;
  }

  /**
   * Has Java choose the GIF's 256 colours, by writing one and reading it back. That is slow for
   * each pixel, which is why it gets a swatch and not the whole picture.
   */
  private BufferedImage withGifColours(BufferedImage swatch) throws IOException {
    ByteArrayOutputStream gif = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(gif)) {
      // Java reads an interlaced GIF of two to four rows wrongly.
      ImageWriteParam inOrder = writer.getDefaultWriteParam();
      inOrder.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
      writer.setOutput(out);
      writer.write(null, new IIOImage(swatch, null, null), inOrder);
    }
    return ImageIO.read(
        new MemoryCacheImageInputStream(new ByteArrayInputStream(gif.toByteArray())));
  }
}
