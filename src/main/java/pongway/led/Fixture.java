package pongway.led;

import java.util.Comparator;
import java.util.stream.IntStream;
import pongway.life.Size;

/** A wall as it was built: which pixel is behind which ball, and which channels a pixel has. */
public final class Fixture {
  private final Size size;
  private final Wiring.ColorOrder order;
  private final int pixels;

  /** For each ball, row by row, its place in the chain, or -1. */
  private final int[] pixelOfBall;

  public Fixture(Size size, Wiring wiring) {
    this.size = size;
    order = wiring.colorOrder();
    pixels = wiring.chainLength(size);
    Mapper mapper = new Mapper(size, wiring);
    pixelOfBall =
        IntStream.range(0, size.cells())
            .map(ball -> mapper.getNeoNum(ball % size.width(), ball / size.width()))
            .toArray();
  }

  /** A plain strip, which is a wall of one row. */
  public static Fixture strip(int pixels, Wiring.ColorOrder order) {
    return new Fixture(
        new Size(pixels, 1),
        new Wiring(Wiring.Corner.TOP_LEFT, Wiring.Direction.ROWS, false, 0, order));
  }

  /** The wall, in balls. */
  public Size size() {
    return size;
  }

  /** The length of the chain, with its hidden and unused pixels. */
  public int pixels() {
    return pixels;
  }

  /** Three, or four if the pixels have a white of their own. */
  public int channels() {
    return order.channels();
  }

  /** The balls that have a pixel, in the order of the chain. */
  public int[] balls() {
    return IntStream.range(0, pixelOfBall.length)
        .filter(ball -> pixelOfBall[ball] >= 0)
        .boxed()
        .sorted(Comparator.comparingInt(ball -> pixelOfBall[ball]))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** Which of the chain's bytes carries a channel of a ball. */
  int place(int ball, int channel) {
    return channels() * pixelOfBall[ball] + order.place(channel);
  }
}
