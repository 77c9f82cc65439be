package pongway.life;

/** A seed on the infinite plane, one generation at a time. */
final class PlaneRun {
  private final Rule rule;
  private Plane now;
  private Plane spare = new Plane();

  PlaneRun(Seed seed) {
    rule = seed.world().rule();
    now = new Plane(seed.board());
  }

  /** Only lent: its memory is used again after the next step. */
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
