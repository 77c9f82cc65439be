package pongway.output.gif;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import pongway.show.Frame;

/** Writes frames as a looping GIF. Each frame holds only the balls that changed. */
public final class GifWriter implements AutoCloseable {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";
  private static final int MAX_CENTISECONDS = 0xFFFF;

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageOutputStream out;
  private final BallPainter painter;
  private final int ballPixels;
  private int width;
  private int[] written = {};
  private int[] pending = {};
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
    int[] now = new int[frame.size().cells()];
    Arrays.setAll(now, ball -> frame.colour(ball) & 0xFFFFFF);
    if (!Arrays.equals(pending, now)) {
      flush();
      pending = now;
      width = frame.size().width();
    }
    pendingCentiseconds = Math.min(MAX_CENTISECONDS, pendingCentiseconds + centiseconds);
  }

  private void flush() throws IOException {
    if (pending.length == 0) {
      return;
    }
    Rectangle area = changedArea();
    BufferedImage image =
        painter.paint(area.width, area.height, (x, y) -> change((area.y + y) * width + area.x + x));

    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    add(
        root,
        "ImageDescriptor",
        "imageLeftPosition=%s imageTopPosition=%s imageWidth=%s imageHeight=%s interlaceFlag=false"
            .formatted(
                area.x * ballPixels, area.y * ballPixels, image.getWidth(), image.getHeight()));
    add(
        root,
        "GraphicControlExtension",
        "disposalMethod=doNotDispose userInputFlag=false transparentColorFlag=false"
            + " transparentColorIndex=0 delayTime="
            + pendingCentiseconds);
    if (written.length == 0) {
      // Netscape's extension, with a count of 0: loop for ever.
      IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
      root.appendChild(extensions);
      add(extensions, "ApplicationExtension", "applicationID=NETSCAPE authenticationCode=2.0")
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

  /** A ball's new colour, or CLEAR if the last frame has it already. */
  private int change(int ball) {
    return written.length > 0 && written[ball] == pending[ball] ? BallPainter.CLEAR : pending[ball];
  }

  /** In balls. */
  private Rectangle changedArea() {
    Rectangle area = new Rectangle(0, 0, -1, -1);
    for (int ball = 0; ball < pending.length; ball++) {
      if (change(ball) != BallPainter.CLEAR) {
        area.add(new Rectangle(ball % width, ball / width, 1, 1));
      }
    }
    return area;
  }

  /** Takes the attributes as words, such as "imageWidth=384 interlaceFlag=false". */
  private static IIOMetadataNode add(IIOMetadataNode parent, String name, String attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    for (String attribute : attributes.split(" ", -1)) {
      String[] keyAndValue = attribute.split("=", 2);
      node.setAttribute(keyAndValue[0], keyAndValue[1]);
    }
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
