package pongway.control.ddp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.control.Json;
import pongway.life.Size;

/**
 * Answers the two queries by which xLights finds a device. An answer is longer than its query, and
 * a query's return address can be forged. So only private networks get answers, and only a few.
 */
final class DdpAnswers {
  private static final int CONFIG = 250;
  private static final int STATUS = 251;
  private static final int MOST_PER_SECOND = 10;
  private static final long SECOND = 1_000_000_000;

  private final ByteBuffer status;
  private final ByteBuffer config;
  private long countedSince;
  private int count;

  DdpAnswers(Size size) {
    String model = size.width() + "x" + size.height();
    status = packet(STATUS, Map.of("status", Map.of("man", "Pongway", "mod", model)));
    // One port with one string of lights ("l"), and no further strings ("ts"). xLights reads these
    // numbers only as text.
    Map<String, String> port = Map.of("port", "0", "ts", "0", "l", "" + size.cells(), "ss", "0");
    config = packet(CONFIG, Map.of("config", Map.of("ports", List.of(port))));
  }

  private static ByteBuffer packet(int id, Object json) {
    byte[] text = Json.write(json).getBytes(UTF_8);
    return ByteBuffer.allocateDirect(DdpPacket.HEADER + text.length)
        .put(0, (byte) (DdpPacket.VERSION_1 | DdpPacket.REPLY | DdpPacket.PUSH))
        .put(3, (byte) id)
        .putShort(8, (short) text.length)
        .put(DdpPacket.HEADER, text);
  }

  /** The packet to send back, which is reused, or null if the query gets no answer. */
  @Nullable ByteBuffer to(DdpPacket query, InetAddress asker, long now) {
    int id = query.destination();
    if ((id != STATUS && id != CONFIG) || !isPrivate(asker)) {
      return null;
    }
    if (count == 0 || now - countedSince >= SECOND) {
      countedSince = now;
      count = 0;
    }
    if (count == MOST_PER_SECOND) {
      return null;
    }
    count++;
    return (id == STATUS ? status : config).clear();
  }

  private static boolean isPrivate(InetAddress address) {
    return address.isSiteLocalAddress()
        || address.isLinkLocalAddress()
        || address.isLoopbackAddress();
  }
}
