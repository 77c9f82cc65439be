package pongway.life.ahead;

import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.World;

/**
 * One generation as the camera sees it.
 *
 * @param window where on the plane the wall is
 * @param plane all the cells, in view or not
 */
public record Shot(Box window, Plane plane) {
  /** A board as it stands, alone on the plane. */
  public static Shot of(Board board) {
    return new Shot(Box.at(0, 0, board.size()), new Plane(board));
  }

  /** A copy in which any cell on the wall can be changed. */
  Shot copy() {
    return new Shot(window, plane.copy(window));
  }

  /** What a seed has become: the cells in view and all those beyond. */
  public Seed asSeed(Seed start) {
    Board board = plane.crop(plane.box().union(window));
    return new Seed(
        start.name(), board, new World(board.size(), Edges.PLANE, start.world().rule()));
  }
}
