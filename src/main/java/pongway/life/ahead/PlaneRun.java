package pongway.life.ahead;

import pongway.life.Rule;
import pongway.life.Seed;

/** A seed on the infinite plane, one generation at a time. */
final class PlaneRun {
  private final Rule rule;
  private Plane now;
  private Plane spare = new Plane();

  PlaneRun(Seed seed) {
    rule = seed.world().rule();
    now = new Plane(seed.board());
  }

  /** The current generation. Don't keep it: the next step reuses its memory. */
  Plane now() {
    return now;
  }

  void step() {
    Plane next = spare;
    next.stepFrom(now, rule);
    spare = now;
    now = next;
  }
}
