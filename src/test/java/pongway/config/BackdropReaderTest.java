package pongway.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.write;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Size;

class BackdropReaderTest {
  @TempDir Path folder;

  private Path save(BufferedImage image, String format) throws IOException {
    Path file = folder.resolve("picture");
    ImageIO.write(image, format, file.toFile());
    return file;
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg"})
  void scalesToTheBoardAndDims(String format) throws IOException {
    BufferedImage image = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 32 * 32).forEach(i -> image.setRGB(i % 32, i / 32, 0xFFFFFF));
    assertThat(BackdropReader.read(save(image, format), new Size(2, 1)).colours())
        .containsExactly(0x616161, 0);
  }

  @Test
  void aGreyPictureReadsLikeTheSameInColour() throws IOException {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 0x80);
    BufferedImage colour = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    colour.setRGB(0, 0, 0x808080);
    assertThat(BackdropReader.read(save(grey, "png"), WALL))
        .isEqualTo(BackdropReader.read(save(colour, "png"), WALL));
  }

  @Test
  void anOversizedPictureIsRefusedByItsHeaderAlone() throws IOException {
    Path file = save(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png");
    Files.write(
        file,
        ByteBuffer.wrap(Files.readAllBytes(file)).putInt(16, 30_000).putInt(20, 30_000).array());
    assertThatThrownBy(() -> BackdropReader.read(file, WALL))
        .hasMessageContainingAll("30000x30000", "4096x4096");
  }

  @Test
  void anythingElseIsRefusedByName() {
    assertThatThrownBy(() -> BackdropReader.read(write(folder.resolve("a.png"), "prose"), WALL))
        .hasMessageContainingAll("a.png", "not a PNG or JPEG");
    assertThatThrownBy(() -> BackdropReader.read(folder.resolve("b.png"), WALL))
        .hasMessageContainingAll("b.png", "no such file");
  }
}
