package pongway.led;

/**
 * The WS2812B's signal, spelled in SPI bytes: one byte for each bit, of which the chip reads the
 * length of the high pulse. Every byte ends low, so a pause between bytes does no harm.
 */
public final class Waveform {
  /** What is asked of the bus: a byte in the chip's 1.25 µs. */
  public static final int HERTZ = 6_400_000;

  /** What a Pi gives for that, because its divider is even. A bit lasts 160 ns. */
  private static final int REAL_HERTZ = 6_250_000;

  /** High for 320 ns. Old chips want 250 to 550, and current ones 220 to 380. */
  private static final byte ZERO = (byte) 0xC0;

  /** High for 800 ns. Old chips want 650 to 950, and current ones 580 to 1000. */
  private static final byte ONE = (byte) 0xF8;

  /** High for 640 ns. Early SK6812s allow a 1 no more than 750. */
  private static final byte RGBW_ONE = (byte) 0xF0;

  /**
   * 307 µs of low signal. After a frame, it tells the pixels to show what they have received.
   * Before a frame, it stops a line that was resting high from being read as a bit.
   */
  private static final int QUIET_BYTES = 240;

  /** The eight pulses of each level. */
  private final byte[] pulses = new byte[256 * 8];

  private final byte[] bytes;

  public Waveform(int pixels, int channels) {
    bytes = new byte[length(pixels, channels)];
    byte one = channels == 3 ? ONE : RGBW_ONE;
    for (int i = 0; i < pulses.length; i++) {
      pulses[i] = (((i / 8) << (i % 8)) & 0x80) == 0 ? ZERO : one;
    }
  }

  /** The size of a chain's one transfer. */
  public static int length(int pixels, int channels) {
    return 8 * channels * pixels + 2 * QUIET_BYTES;
  }

  /** How long a frame takes on the wire. */
  public static long nanos(int pixels, int channels) {
    return length(pixels, channels) * 8L * 1_000_000_000 / REAL_HERTZ;
  }

  /** Encodes a chain's bytes, high bit first. The array is reused. */
  public byte[] encode(byte[] chain) {
    for (int i = 0; i < chain.length; i++) {
      System.arraycopy(pulses, 8 * (chain[i] & 0xFF), bytes, QUIET_BYTES + 8 * i, 8);
    }
    return bytes;
  }
}
