package pongway.led;

/**
 * The WS2812B's signal, spelled in SPI bytes: one byte for each bit, of which the chip reads the
 * length of the high pulse. Every byte ends low, so a pause between bytes does no harm.
 */
public final class Waveform {
  /** An SPI bit lasts 156 ns, and a byte the chip's 1.25 µs. */
  public static final int HERTZ = 6_400_000;

  /** High for 313 ns. Old chips want 250 to 550, and current ones 220 to 380. */
  private static final byte ZERO = (byte) 0xC0;

  /** High for 781 ns. Old chips want 650 to 950, and current ones 580 to 1000. */
  private static final byte ONE = (byte) 0xF8;

  /** 300 µs low. After a frame it latches; before, it keeps an idle high out of the first pixel. */
  private static final int QUIET_BYTES = 240;

  private static final byte[] PULSES = new byte[256 * 8];

  static {
    for (int i = 0; i < PULSES.length; i++) {
      PULSES[i] = (((i / 8) << (i % 8)) & 0x80) == 0 ? ZERO : ONE;
    }
  }

  private final byte[] bytes;

  public Waveform(int pixels) {
    bytes = new byte[length(pixels)];
  }

  /** The size of a chain's one transfer. */
  public static int length(int pixels) {
    return 24 * pixels + 2 * QUIET_BYTES;
  }

  /** How long a frame takes on the wire. */
  public static long nanos(int pixels) {
    return length(pixels) * 8L * 1_000_000_000 / HERTZ;
  }

  /** Encodes a chain's bytes, high bit first. The array is reused. */
  public byte[] encode(byte[] chain) {
    for (int i = 0; i < chain.length; i++) {
      System.arraycopy(PULSES, 8 * (chain[i] & 0xFF), bytes, QUIET_BYTES + 8 * i, 8);
    }
    return bytes;
  }
}
