package pongway.output.gif;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import pongway.show.Frame;

/** Writes frames as a looping GIF. Each frame holds only the balls that changed. */
public final class GifWriter implements AutoCloseable {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";
  private static final int MAX_CENTISECONDS = 0xFFFF;

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageOutputStream out;
  private final BallPainter painter;
  private final int ballPixels;
  private @Nullable Frame written;
  private @Nullable Frame pending;
  private int pendingCentiseconds;

  public GifWriter(OutputStream stream, int ballPixels) throws IOException {
    this.ballPixels = ballPixels;
    painter = new BallPainter(ballPixels);
    out = new MemoryCacheImageOutputStream(stream);
    writer.setOutput(out);
    writer.prepareWriteSequence(null);
  }

  /** Adds a moment that lasts this many hundredths of a second. */
  public void add(Frame frame, int centiseconds) throws IOException {
    Frame now = new Frame(frame.size());
    now.fill(ball -> frame.colour(ball) & 0xFFFFFF);
    if (pending == null || !Arrays.equals(pending.rgb(), now.rgb())) {
      flush();
      pending = now;
    }
    pendingCentiseconds = Math.min(MAX_CENTISECONDS, pendingCentiseconds + centiseconds);
  }

  private void flush() throws IOException {
    if (pending == null) {
      return;
    }
    Rectangle area = changedArea(pending);
    BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < area.height; y += ballPixels) {
      for (int x = 0; x < area.width; x += ballPixels) {
        int column = (area.x + x) / ballPixels;
        int row = (area.y + y) / ballPixels;
        if (differs(pending, column, row)) {
          painter.paint(image, x, y, pending.colour(row * pending.size().width() + column));
        }
      }
    }

    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    add(
        root,
        "ImageDescriptor",
        Map.of(
            "imageLeftPosition",
            area.x,
            "imageTopPosition",
            area.y,
            "imageWidth",
            area.width,
            "imageHeight",
            area.height,
            "interlaceFlag",
            false));
    add(
        root,
        "GraphicControlExtension",
        Map.of(
            "disposalMethod",
            "doNotDispose",
            "userInputFlag",
            false,
            "transparentColorFlag",
            false,
            "transparentColorIndex",
            0,
            "delayTime",
            pendingCentiseconds));
    if (written == null) {
      // Netscape's extension, with a count of 0: loop for ever.
      add(
              add(root, "ApplicationExtensions", Map.of()),
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
          .setUserObject(new byte[] {1, 0, 0});
    }
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
    // Setting, not merging, drops the default colour table, so that each frame gets its own.
    metadata.setFromTree(FORMAT, root);
    writer.writeToSequence(new IIOImage(image, null, metadata), null);
    out.flush();
    written = pending;
    pendingCentiseconds = 0;
  }

  private boolean differs(Frame now, int x, int y) {
    int ball = y * now.size().width() + x;
    return written == null || written.colour(ball) != now.colour(ball);
  }

  private Rectangle changedArea(Frame now) {
    Rectangle area = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < now.size().height(); y++) {
      for (int x = 0; x < now.size().width(); x++) {
        if (differs(now, x, y)) {
          area.add(new Rectangle(x * ballPixels, y * ballPixels, ballPixels, ballPixels));
        }
      }
    }
    return area;
  }

  private static IIOMetadataNode add(
      IIOMetadataNode parent, String name, Map<String, Object> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
    parent.appendChild(node);
    return node;
  }

  @Override
  public void close() throws IOException {
    try (out) {
      flush();
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }
}
