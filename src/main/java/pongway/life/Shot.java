package pongway.life;

/**
 * One generation as the camera sees it.
 *
 * @param left where on the plane the wall's left side is
 * @param cells the wall's, and {@link #BORDER} more on each side
 */
public record Shot(long left, long top, Board cells) {
  /** Enough for cells to keep their colours through a short time off the wall. */
  static final int BORDER = 12;

  /** A board as it stands, alone on the plane. */
  public static Shot of(Board board) {
    return of(new Plane(board), Box.at(0, 0, board.size()));
  }

  static Shot of(Plane plane, Box window) {
    return new Shot(window.left(), window.top(), plane.crop(window.grown(BORDER)));
  }

  Size wall() {
    return new Size(cells.size().width() - 2 * BORDER, cells.size().height() - 2 * BORDER);
  }
}
