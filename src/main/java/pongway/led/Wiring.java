package pongway.led;

import pongway.life.Size;

/**
 * How the chain of pixels runs behind the balls, seen from the front.
 *
 * @param serpentine whether each line starts where the last one ended
 * @param hiddenPixels sacrificial pixels before the first ball, which are always sent black
 */
public record Wiring(
    Corner firstPixel,
    Direction direction,
    boolean serpentine,
    int hiddenPixels,
    ColorOrder colorOrder) {

  /** Plain red, green and blue rows from the top left, as on a screen. */
  public static final Wiring RASTER =
      new Wiring(Corner.TOP_LEFT, Direction.ROWS, false, 0, ColorOrder.RGB);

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

  /** The order in which a pixel wants its three bytes. */
  public enum ColorOrder {
    GRB,
    RGB,
    BRG,
    RBG,
    GBR,
    BGR;

    /** Which byte carries a channel: 0 is red, 1 green and 2 blue. */
    public int place(int channel) {
      return name().indexOf("RGB".charAt(channel));
    }
  }

  /** The pixels in the chain, hidden ones included. */
  public int chainLength(Size size) {
    return hiddenPixels + size.cells();
  }
}
