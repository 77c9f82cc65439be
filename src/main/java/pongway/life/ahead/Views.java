package pongway.life.ahead;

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
}
