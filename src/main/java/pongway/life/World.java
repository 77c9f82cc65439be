package pongway.life;

/**
 * Everything but the cells that decides how a pattern runs. On the plane, the size is only that of
 * the board that it starts on.
 */
public record World(Size size, Edges edges, Rule rule) {
  /** Refuses, with IllegalArgumentException, a rule that would fill an open plane at once. */
  public World {
    if (edges.isBoundless() && rule.livesNext(State.DEAD, 0)) {
      throw new IllegalArgumentException(
          "rule "
              + rule
              + " has B0, which would fill the whole plane at once; use wrap, dead or"
              + " alive edges");
    }
  }
}
