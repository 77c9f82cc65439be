package pongway.control.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.eclipse.paho.client.mqttv3.internal.wire.MqttWireMessage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.io.Text;

/**
 * The bytes from an MQTT broker, without the messages that are too large. Paho reads each message
 * whole into memory, and MQTT allows 256 MB.
 *
 * <p>Such a message is thrown away piece by piece. Paho gets an empty message for each piece, so it
 * sees that the broker is alive even if the whole takes minutes to arrive.
 */
@SuppressWarnings("InputStreamSlowMultibyteRead") // The bytes come from memory, and are few.
final class MessageLimit extends InputStream {
  static final int MAX_BYTES = 64 * 1024;

  private static final Logger LOG = LoggerFactory.getLogger(MessageLimit.class);

  /** A PUBLISH packet on the topic "-", which is no command. */
  private static final byte[] EMPTY_MESSAGE = {0x30, 3, 0, 1, '-'};

  private final DataInputStream broker;
  private InputStream packet = InputStream.nullInputStream();
  private int bytesToDrop;
  private boolean warned;

  MessageLimit(InputStream broker) {
    this.broker = new DataInputStream(broker);
  }

  @Override
  public int read() throws IOException {
    if (packet.available() == 0) {
      packet = new ByteArrayInputStream(bytesToDrop > 0 ? dropPiece() : nextPacket());
    }
    return packet.read();
  }

  private byte[] nextPacket() throws IOException {
    byte type = broker.readByte();
    int length = MqttWireMessage.readMBI(broker).getValue();
    if (length <= MAX_BYTES) {
      byte[] size = MqttWireMessage.encodeMBI(length);
      byte[] body = take(length);
      return ByteBuffer.allocate(1 + size.length + length).put(type).put(size).put(body).array();
    } else if (type >> 4 != MqttWireMessage.MESSAGE_TYPE_PUBLISH) {
      throw new IOException("this is not MQTT");
    }
    byte[] topic = take(broker.readUnsignedShort());
    bytesToDrop = length - 2 - topic.length;
    if (!warned) {
      warned = true;
      LOG.warn(
          "Ignoring MQTT messages over 64 KB, such as one on {}. If it is retained, clear it at the"
              + " broker",
          Text.printable(Text.quote(new String(topic, UTF_8))));
    }
    return EMPTY_MESSAGE;
  }

  private byte[] dropPiece() throws IOException {
    bytesToDrop -= take(Math.min(bytesToDrop, MAX_BYTES)).length;
    return EMPTY_MESSAGE;
  }

  private byte[] take(int count) throws IOException {
    byte[] bytes = new byte[count];
    broker.readFully(bytes);
    return bytes;
  }
}
