package pongway.led;

import java.util.Collections;
import java.util.List;
import pongway.life.Size;

/**
 * How the chain of pixels runs behind the balls, seen from the front.
 *
 * @param serpentine whether each line starts where the last one ended
 * @param hiddenPixels sacrificial pixels before the first ball, which are always sent black
 * @param skip unused pixels between one ball and the next
 * @param map each ball's pixel, counted after the hidden ones, or -1 for none. Unless empty, it
 *     stands in place of the corner, the direction, the serpentine and the skip
 */
public record Wiring(
    Corner firstPixel,
    Direction direction,
    boolean serpentine,
    int hiddenPixels,
    ColorOrder colorOrder,
    int skip,
    List<Integer> map) {

  /** Plain red, green and blue rows from the top left, as on a screen. */
  public static final Wiring RASTER =
      new Wiring(Corner.TOP_LEFT, Direction.ROWS, false, 0, ColorOrder.RGB);

  /** Maxfield's wall: after one hidden pixel, rows snake up from the bottom right. */
  public static final Wiring PING_PONG =
      new Wiring(Corner.BOTTOM_RIGHT, Direction.ROWS, true, 1, ColorOrder.GRB);

  /** A chain with one pixel for each ball. */
  public Wiring(
      Corner firstPixel,
      Direction direction,
      boolean serpentine,
      int hiddenPixels,
      ColorOrder colorOrder) {
    this(firstPixel, direction, serpentine, hiddenPixels, colorOrder, 0, List.of());
  }

  /** Where the data enters. */
  public enum Corner {
    BOTTOM_RIGHT,
    BOTTOM_LEFT,
    TOP_RIGHT,
    TOP_LEFT
  }

  /** Which way the lines of the chain lie. */
  public enum Direction {
    ROWS,
    COLUMNS
  }

  /** The order in which a pixel wants its bytes. An SK6812 has a fourth, for its white. */
  public enum ColorOrder {
    GRB,
    RGB,
    BRG,
    RBG,
    GBR,
    BGR,
    GRBW,
    RGBW,
    BRGW,
    RBGW,
    GBRW,
    BGRW;

    /** Which byte carries a channel: 0 is red, 1 green, 2 blue and 3 white. */
    public int place(int channel) {
      return name().indexOf("RGBW".charAt(channel));
    }

    public int channels() {
      return name().length();
    }
  }

  /** The pixels in the chain, hidden ones included. */
  public int chainLength(Size size) {
    return hiddenPixels
        + 1
        + (map.isEmpty() ? (size.cells() - 1) * (skip + 1) : Collections.max(map));
  }
}
