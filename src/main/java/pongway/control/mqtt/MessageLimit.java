package pongway.control.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.eclipse.paho.client.mqttv3.internal.wire.MqttWireMessage;

/**
 * The bytes from an MQTT broker, without the messages that are too large. Paho reads each message
 * whole into memory, and MQTT allows 256 MB.
 *
 * <p>Paho gets a short stand-in for such a message, on {@link #DROPPED_TOPIC}, and acknowledges
 * that. The stand-in has one byte for each piece that is thrown away, so Paho sees that the broker
 * is alive even if the message takes minutes to arrive.
 */
final class MessageLimit extends InputStream {
  static final int MAX_BYTES = 64 * 1024;
  static final String DROPPED_TOPIC = "dropped";

  private static final int PIECE_BYTES = 8 * 1024;
  private static final int QOS_BITS = 0b0110;

  private final InputStream broker;
  private final Consumer<String> onDropped;
  private final byte[] piece = new byte[PIECE_BYTES];

  /** The start of the current packet, as Paho will get it. */
  private ByteBuffer header = ByteBuffer.allocate(0);

  /** How much of the current packet the broker has still to send. */
  private int left;

  private boolean dropping;

  /** Tells {@code onDropped} the topic of each message that it drops. */
  MessageLimit(InputStream broker, Consumer<String> onDropped) {
    this.broker = broker;
    this.onDropped = onDropped;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    } else if (!header.hasRemaining() && left == 0) {
      int type = broker.read();
      if (type < 0) {
        return -1;
      }
      startPacket(type);
    }
    if (header.hasRemaining()) {
      into[offset] = header.get();
      return 1;
    } else if (dropping) {
      int size = Math.min(left, PIECE_BYTES);
      fill(piece, size);
      left -= size;
      into[offset] = 0;
      return 1;
    }
    int count = broker.read(into, offset, Math.min(length, left));
    left -= Math.max(count, 0);
    return count;
  }

  private void startPacket(int type) throws IOException {
    left = readLength();
    dropping = left > MAX_BYTES;
    ByteArrayOutputStream start = new ByteArrayOutputStream();
    start.write(type);
    if (!dropping) {
      start.write(MqttWireMessage.encodeMBI(left));
    } else if (type >> 4 == MqttWireMessage.MESSAGE_TYPE_PUBLISH) {
      byte[] topic = take(ByteBuffer.wrap(take(2)).getChar());
      byte[] id = take((type & QOS_BITS) == 0 ? 0 : 2);
      int pieces = (left + PIECE_BYTES - 1) / PIECE_BYTES;
      byte[] standIn = DROPPED_TOPIC.getBytes(UTF_8);
      start.write(MqttWireMessage.encodeMBI(2L + standIn.length + id.length + pieces));
      start.write(new byte[] {0, (byte) standIn.length});
      start.write(standIn);
      start.write(id);
      onDropped.accept(new String(topic, UTF_8));
    } else {
      throw new IOException("this is not MQTT");
    }
    header = ByteBuffer.wrap(start.toByteArray());
  }

  /** A length is up to four bytes of seven bits each. The top bit says that another follows. */
  private int readLength() throws IOException {
    int length = 0;
    for (int shift = 0; shift < 28; shift += 7) {
      fill(piece, 1);
      length |= (piece[0] & 0x7f) << shift;
      if (piece[0] >= 0) {
        return length;
      }
    }
    throw new IOException("this is not MQTT");
  }

  private byte[] take(int count) throws IOException {
    if (count > left) {
      throw new IOException("this is not MQTT");
    }
    byte[] bytes = new byte[count];
    fill(bytes, count);
    left -= count;
    return bytes;
  }

  private void fill(byte[] bytes, int count) throws IOException {
    for (int done = 0; done < count; ) {
      try {
        int more = broker.read(bytes, done, count - done);
        if (more < 0) {
          throw new EOFException();
        }
        done += more;
      } catch (SocketTimeoutException slow) {
        // Paho's socket times out every second. Paho closes it if the broker stays silent.
      }
    }
  }

  @Override
  public void close() throws IOException {
    broker.close();
  }
}
