package pongway.show;

import pongway.life.World;
import pongway.seed.Placement;

/** The settings that cues are worked out from. */
public record CueSettings(Placement placement, Timing timing, Palette palette) {
  public World world() {
    return placement.world();
  }
}
