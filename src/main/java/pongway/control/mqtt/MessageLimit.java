package pongway.control.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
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

  private final DataInputStream broker;
  private final Consumer<String> onDropped;
  private InputStream packet = InputStream.nullInputStream();
  private int bytesToDrop;

  /** Tells {@code onDropped} the topic of each message that it drops. */
  MessageLimit(InputStream broker, Consumer<String> onDropped) {
    this.broker = new DataInputStream(broker);
    this.onDropped = onDropped;
  }

  @Override
  public int read() throws IOException {
    if (packet.available() == 0 && bytesToDrop == 0) {
      packet = new ByteArrayInputStream(nextPacket());
    }
    if (packet.available() > 0) {
      return packet.read();
    }
    int piece = Math.min(bytesToDrop, PIECE_BYTES);
    take(piece);
    bytesToDrop -= piece;
    return 0;
  }

  /** Gives one byte at a time, so that Paho hears of each piece as it goes. */
  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    into[offset] = (byte) read();
    return 1;
  }

  /** The next packet whole, or the start of its stand-in. */
  private byte[] nextPacket() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    int type = broker.readUnsignedByte();
    int length = MqttWireMessage.readMBI(broker).getValue();
    out.write(type);
    if (length <= MAX_BYTES) {
      out.write(MqttWireMessage.encodeMBI(length));
      out.write(take(length));
      return bytes.toByteArray();
    }
    if (type >> 4 != MqttWireMessage.MESSAGE_TYPE_PUBLISH) {
      throw new IOException("this is not MQTT");
    }
    byte[] topic = take(broker.readUnsignedShort());
    byte[] id = take((type & QOS_BITS) == 0 ? 0 : 2);
    bytesToDrop = length - 2 - topic.length - id.length;
    if (bytesToDrop < 0) {
      throw new IOException("this is not MQTT");
    }
    int pieces = (bytesToDrop + PIECE_BYTES - 1) / PIECE_BYTES;
    out.write(MqttWireMessage.encodeMBI(2L + DROPPED_TOPIC.length() + id.length + pieces));
    out.writeUTF(DROPPED_TOPIC);
    out.write(id);
    onDropped.accept(new String(topic, UTF_8));
    return bytes.toByteArray();
  }

  private byte[] take(int count) throws IOException {
    byte[] bytes = new byte[count];
    broker.readFully(bytes);
    return bytes;
  }
}
