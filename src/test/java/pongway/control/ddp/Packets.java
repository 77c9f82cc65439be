package pongway.control.ddp;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** DDP packets, laid out as the programs that send them do. */
public final class Packets {
  private Packets() {}

  public static byte[] packet(
      int flags, int sequence, int type, int destination, int offset, byte[] data) {
    return ByteBuffer.allocate(10 + data.length)
        .put((byte) flags)
        .put((byte) sequence)
        .put((byte) type)
        .put((byte) destination)
        .putInt(offset)
        .putShort((short) data.length)
        .put(data)
        .array();
  }

  public static byte[] grey(int balls, int level) {
    byte[] rgb = new byte[3 * balls];
    Arrays.fill(rgb, (byte) level);
    return rgb;
  }

  /** A frame that fits in one packet, with no sequence number. */
  public static byte[] frame(byte[] rgb) {
    return packet(0x41, 0, 1, 1, 0, rgb);
  }

  public static byte[] query(int destination) {
    return packet(0x42, 0, 0, destination, 0, new byte[0]);
  }

  /** xLights gives type 0, and numbers each packet from 1 to 15. */
  public static List<byte[]> xLights(byte[] rgb, int frame, boolean pushes) {
    return split(rgb, frame, 0, pushes, count -> count % 15 + 1);
  }

  /** With "Controller Sync", xLights pushes in a packet of its own, from another port. */
  public static byte[] xLightsSync() {
    return packet(0x41, 0, 0x80, 1, 0, new byte[0]);
  }

  /** LedFx gives all the packets of a frame one number. */
  public static List<byte[]> ledFx(byte[] rgb, int frame) {
    return split(rgb, frame, 1, true, count -> frame % 15 + 1);
  }

  /** Hyperion marks its RGB as a type of its own, and numbers each packet from 0 to 15. */
  public static List<byte[]> hyperion(byte[] rgb, int frame) {
    return split(rgb, frame, 0x8B, true, count -> count % 16);
  }

  private static List<byte[]> split(
      byte[] rgb, int frame, int type, boolean pushes, IntUnaryOperator number) {
    int parts = (rgb.length + 1439) / 1440;
    List<byte[]> packets = new ArrayList<>();
    for (int n = 0; n < parts; n++) {
      byte[] data = Arrays.copyOfRange(rgb, 1440 * n, Math.min(1440 * (n + 1), rgb.length));
      int flags = pushes && n == parts - 1 ? 0x41 : 0x40;
      packets.add(packet(flags, number.applyAsInt(frame * parts + n), type, 1, 1440 * n, data));
    }
    return packets;
  }
}
