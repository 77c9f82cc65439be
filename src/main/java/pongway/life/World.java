package pongway.life;

/** Everything but the cells that decides how a pattern runs. */
public record World(Size size, Edges edges, Rule rule) {
  /** Refuses, with IllegalArgumentException, a rule that would fill an open plane at once. */
  public World {
    if (edges == Edges.OPEN && rule.livesNext(State.DEAD, 0)) {
      throw new IllegalArgumentException(
          "rule "
              + rule
              + " has B0, which would fill the whole plane beyond open edges; use wrap, dead or"
              + " alive edges");
    }
  }
}
