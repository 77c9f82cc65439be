package pongway.life.ahead;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.World;

/**
 * One generation as the camera sees it.
 *
 * @param window where on the plane the wall is
 * @param cells the wall's, and {@link #BORDER} more on each side
 * @param plane all the cells, in view or not. A {@link Camera} reuses its memory {@link
 *     Camera#SHOTS_KEPT} shots later. It plays no part in {@link #equals}.
 */
public record Shot(Box window, Board cells, Plane plane) {
  /** Enough for cells to keep their colours through a short time off the wall. */
  static final int BORDER = 12;

  /** A board as it stands, alone on the plane. */
  public static Shot of(Board board) {
    return of(new Plane(board), Box.at(0, 0, board.size()));
  }

  static Shot of(Plane plane, Box window) {
    return new Shot(window, plane.crop(window.grown(BORDER)), plane);
  }

  /**
   * What a seed has become: the cells in view and all those beyond. This is slow for a large
   * pattern.
   */
  public Seed asSeed(Seed start) {
    Board board = plane.crop(plane.box().union(window));
    return new Seed(
        start.name(), board, new World(board.size(), Edges.PLANE, start.world().rule()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shot shot && window.equals(shot.window) && cells.equals(shot.cells);
  }

  @Override
  public int hashCode() {
    return Objects.hash(window, cells);
  }
}
