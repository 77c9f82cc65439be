package pongway.output.gif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pongway.Fixtures.picture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Size;
import pongway.output.LedArray;

class GifWriterTest {
  private static final int SIDE = 10;

  @ParameterizedTest
  @CsvSource({"3, 1", "3, 2", "2, 3", "4, 4", "5, 5", "12, 12"})
  void eachBallGlowsInItsOwnColourAndOneThatStaysIsLeftClear(int width, int height)
      throws IOException {
    Size size = new Size(width, height);
    IntUnaryOperator rainbow = ball -> LedArray.hue((double) ball / size.cells());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (GifWriter gif = new GifWriter(file, SIDE)) {
      gif.add(picture(size, rainbow), 4);
      gif.add(picture(size, ball -> ball == 1 ? rainbow.applyAsInt(1) : 0), 4);
    }
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(file.toByteArray())));

    BufferedImage first = reader.read(0);
    BufferedImage second = reader.read(1);
    for (int ball = 0; ball < size.cells(); ball++) {
      int x = ball % width * SIDE + SIDE / 2;
      int y = ball / width * SIDE + SIDE / 2;
      int hotSpot = BallPainter.shade(rainbow.applyAsInt(ball), 0);
      for (int shift = 0; shift < 24; shift += 8) {
        assertThat(first.getRGB(x, y) >> shift & 0xFF)
            .isCloseTo(hotSpot >> shift & 0xFF, within(32));
      }
      assertThat(second.getRGB(x, y) >>> 24).isEqualTo(ball == 1 ? 0 : 255);
    }
  }
}
