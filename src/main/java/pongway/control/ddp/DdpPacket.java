package pongway.control.ddp;

import java.nio.ByteBuffer;

/** Reads the header of the DDP packet that is in a buffer, from its start up to its limit. */
record DdpPacket(ByteBuffer bytes) {
  static final int HEADER = 10;
  static final int VERSION_1 = 0x40;
  static final int REPLY = 0x04;
  static final int PUSH = 0x01;

  private static final int VERSION_BITS = 0xC0;
  private static final int TIMECODE = 0x10;
  private static final int STORAGE = 0x08;
  private static final int QUERY = 0x02;
  private static final int DISPLAY = 1;
  private static final int ALL_DEVICES = 255;

  // The data type has three bits for the kind of pixel, and then three for its size.
  private static final int NO_KIND = 0;
  private static final int HSL = 2;
  private static final int RGBW = 3;
  private static final int GREY = 4;
  private static final int SIXTEEN_BITS = 4;

  /** Whether it is DDP, with all the data that it promises. Ask this before anything else. */
  boolean isWhole() {
    return bytes.limit() >= HEADER
        && (byteAt(0) & VERSION_BITS) == VERSION_1
        && (isQuery() || dataStart() + length() <= bytes.limit());
  }

  boolean isQuery() {
    return (byteAt(0) & (QUERY | REPLY)) == QUERY;
  }

  /** Whether the sender wants what has arrived to be shown now. */
  boolean isPush() {
    return (byteAt(0) & PUSH) != 0;
  }

  boolean isForTheDisplay() {
    return (byteAt(0) & (REPLY | STORAGE)) == 0
        && (destination() == DISPLAY || destination() == ALL_DEVICES);
  }

  /** Senders name 8-bit RGB in many ways, so it is whatever doesn't say that it is not. */
  boolean isRgb() {
    boolean otherKind = kind() == HSL || kind() == RGBW || kind() == GREY;
    return length() == 0 || (!otherKind && (byteAt(2) & 7) != SIXTEEN_BITS);
  }

  boolean isUntyped() {
    return kind() == NO_KIND;
  }

  private int kind() {
    return (byteAt(2) >> 3) & 7;
  }

  /** From 1 to 15 and round again, or 0 from a sender that doesn't count. */
  int sequence() {
    return byteAt(1) & 0x0F;
  }

  int destination() {
    return byteAt(3);
  }

  int length() {
    return Short.toUnsignedInt(bytes.getShort(8));
  }

  /** Where in the frame the data belongs, in bytes. */
  long offset() {
    return Integer.toUnsignedLong(bytes.getInt(4));
  }

  /** Copies the data to its place in a frame, and returns whether any of it fitted. */
  boolean copyInto(byte[] frame) {
    long fits = Math.min(length(), frame.length - offset());
    if (fits > 0) {
      bytes.get(dataStart(), frame, (int) offset(), (int) fits);
    }
    return fits > 0;
  }

  private int dataStart() {
    return (byteAt(0) & TIMECODE) == 0 ? HEADER : HEADER + 4;
  }

  private int byteAt(int index) {
    return bytes.get(index) & 0xFF;
  }
}
