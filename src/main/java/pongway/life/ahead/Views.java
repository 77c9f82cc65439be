package pongway.life.ahead;

import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.Universe;
import pongway.life.View;

/** Chooses what plays a seed, by its edges. All the work is done by the caller's thread. */
public final class Views {
  private Views() {}

  /** A seed on a wall. */
  public static View of(Seed seed, Size wall) {
    return switch (seed.world().edges()) {
      case WRAP, DEAD, ALIVE -> new Universe(seed.world(), seed.board());
      case OPEN -> new Stepper(seed.world(), seed.board());
      case PLANE -> new CameraView(seed.world().rule(), Camera.opening(seed, wall), Runnable::run);
    };
  }

  /** What the wall shows at a generation, found by the quickest way. */
  public static Board boardAt(int generation, Seed seed, Size wall) {
    View view =
        seed.world().edges() == Edges.PLANE
            ? of(seed, wall)
            : new Stepper(seed.world(), seed.board());
    view.run(generation);
    return view.board();
  }
}
