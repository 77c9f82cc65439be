package pongway.config;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Size;
import pongway.show.Srgb;
import pongway.show.look.Backdrop;

/** Reads a PNG or JPEG, scales it to the board, and dims it to sit behind the live cells. */
final class BackdropReader {
  private static final long MAX_BYTES = 20 << 20;
  private static final long MAX_PIXELS = 4096 * 4096;
  private static final int MAX_SIDE = 16_384;

  /** A larger picture is thinned to about this many pixels a side, to save memory. */
  private static final int DECODED_SIDE = 512;

  /** The share of its light that the picture keeps. */
  private static final float DIMMING = 0.12f;

  private BackdropReader() {}

  static Backdrop read(Path file, Size size) {
    try {
      if (Files.size(file) > MAX_BYTES || !Files.isRegularFile(file)) {
        throw new BadInputException(file, "the background must be a picture file of up to 20 MB");
      }
      try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
        return scale(decode(file, in), size);
      }
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The decoders throw all kinds of exception for a damaged file.
      throw new BadInputException(
          file, "the background can't be read: " + Text.reason(e) + "; give an RGB PNG or JPEG");
    }
  }

  private static BufferedImage decode(Path file, ImageInputStream in) throws IOException {
    Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
    ImageReader reader = readers.hasNext() ? readers.next() : null;
    if (reader == null || !reader.getFormatName().matches("(?i)png|jpeg")) {
      throw new BadInputException(file, "the background is not a PNG or JPEG; save it as one");
    }
    try {
      reader.setInput(in, true, true);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      if ((long) width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
        throw new BadInputException(
            file,
            "the background is %sx%s pixels; scale it down to 4096x4096 or less"
                .formatted(width, height));
      }
      ImageReadParam skipping = reader.getDefaultReadParam();
      skipping.setSourceSubsampling(
          1 + (width - 1) / DECODED_SIDE, 1 + (height - 1) / DECODED_SIDE, 0, 0);
      return reader.read(0, skipping);
    } finally {
      reader.dispose();
    }
  }

  /** Each ball gets the mean light of its part of the picture. Transparency counts as black. */
  private static Backdrop scale(BufferedImage image, Size size) {
    List<Integer> colours = new ArrayList<>();
    for (int row = 0; row < size.height(); row++) {
      for (int column = 0; column < size.width(); column++) {
        int left = column * image.getWidth() / size.width();
        int top = row * image.getHeight() / size.height();
        int width = Math.max(1, (column + 1) * image.getWidth() / size.width() - left);
        int height = Math.max(1, (row + 1) * image.getHeight() / size.height() - top);
        float[] light = new float[3];
        for (int i = 0; i < width * height; i++) {
          int pixel = pixel(image, left + i % width, top + i / width);
          for (int channel = 0; channel < 3; channel++) {
            light[channel] +=
                Srgb.light(pixel, channel) * (pixel >>> 24) / 255 * DIMMING / (width * height);
          }
        }
        colours.add(Srgb.colour(light[0], light[1], light[2]));
      }
    }
    return new Backdrop(size, List.copyOf(colours));
  }

  /** Java takes a grey picture's samples for linear light, and so would wash it out. */
  private static int pixel(BufferedImage image, int x, int y) {
    int argb = image.getRGB(x, y);
    if (image.getColorModel().getNumColorComponents() > 1) {
      return argb;
    }
    int grey =
        image.getRaster().getSample(x, y, 0)
            * 255
            / ((1 << image.getColorModel().getComponentSize(0)) - 1);
    return (argb & 0xFF000000) | grey * 0x010101;
  }
}
