package pongway.life;

import java.util.Locale;

/**
 * Everything but the cells that decides how a pattern runs. On the plane, the size is only that of
 * the board that it starts on.
 */
public record World(Size size, Edges edges, Rule rule) {
  /** Refuses, with IllegalArgumentException, a rule that can't run without edges. */
  public World {
    if (edges.isBoundless() && rule.isGenerations()) {
      throw new IllegalArgumentException(
          "rule "
              + rule
              + " is a Generations rule, which can't run with "
              + edges.name().toLowerCase(Locale.ROOT)
              + " edges; use wrap, dead or alive edges");
    }
    if (edges.isBoundless() && rule.livesNext(false, 0)) {
      throw new IllegalArgumentException(
          "rule "
              + rule
              + " has B0, which would fill the whole plane at once; use wrap, dead or"
              + " alive edges");
    }
  }
}
