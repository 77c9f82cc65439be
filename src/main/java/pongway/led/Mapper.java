package pongway.led;

import pongway.led.Wiring.Corner;
import pongway.life.Size;

/** Finds a ball's pixel in the chain. */
public record Mapper(Size size, Wiring wiring) {
  /** The pixel behind ball [x,y], where [0,0] is the top left, or -1. The name is Maxfield's. */
  public int getNeoNum(int x, int y) {
    if (!wiring.map().isEmpty()) {
      int pixel = wiring.map().get(y * size.width() + x);
      return pixel < 0 ? -1 : wiring.hiddenPixels() + pixel;
    }
    Corner first = wiring.firstPixel();
    int column =
        first == Corner.BOTTOM_RIGHT || first == Corner.TOP_RIGHT ? size.width() - 1 - x : x;
    int row = first == Corner.BOTTOM_RIGHT || first == Corner.BOTTOM_LEFT ? oppositeDay(y) : y;

    boolean rows = wiring.direction() == Wiring.Direction.ROWS;
    int line = rows ? row : column;
    int along = rows ? column : row;
    int length = rows ? size.width() : size.height();
    boolean backwards = wiring.serpentine() && line % 2 == 1;
    int ball = line * length + (backwards ? length - 1 - along : along);
    return wiring.hiddenPixels() + ball * (wiring.skip() + 1);
  }

  /** A chain that starts at the bottom counts rows upwards, but a seed is typed downwards. */
  private int oppositeDay(int y) {
    return size.height() - 1 - y;
  }
}
