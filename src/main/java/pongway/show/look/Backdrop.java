package pongway.show.look;

import java.util.List;
import pongway.life.Size;

/** A picture behind the dead cells: an sRGB colour for each ball, row by row. */
public record Backdrop(Size size, List<Integer> colours) {
  public static final Backdrop NONE = new Backdrop(new Size(0, 0), List.of());
}
