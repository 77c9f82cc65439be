package pongway.life.ahead;

import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.Universe;
import pongway.life.View;

/** Chooses what plays a seed, by its edges. */
public final class Views {
  private Views() {}

  /** A seed on a wall, with all the work done by the caller's thread. */
  public static View of(Seed seed, Size wall) {
    if (seed.world().edges() != Edges.PLANE) {
      return new Universe(seed.world(), seed.board());
    }
    Shot opening = Camera.opening(seed, wall);
    return new CameraView(seed.world().rule(), opening, new Camera(seed, opening)::next);
  }
}
