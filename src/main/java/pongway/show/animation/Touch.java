package pongway.show.animation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pongway.life.Size;

/**
 * Cells that someone has brought to life, or cleared, in the running board.
 *
 * @param colour 0xRRGGBB for the cells and their offspring, or null for the look's own colours
 */
public record Touch(List<Cell> cells, boolean alive, @Nullable Integer colour) {
  /** A ball, counted from the wall's top left. */
  public record Cell(int x, int y) {
    public boolean isOn(Size wall) {
      return x >= 0 && x < wall.width() && y >= 0 && y < wall.height();
    }
  }
}
