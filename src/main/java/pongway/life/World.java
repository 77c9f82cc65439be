package pongway.life;

import java.util.Locale;

/**
 * Everything but the cells that decides how a pattern runs. On the plane, the size is only that of
 * the board that it starts on.
 */
public record World(Size size, Edges edges, Rule rule) {
  /** Refuses, with IllegalArgumentException, a rule that can't run without edges. */
  public World {
    if (edges.isBoundless() && !rule.runsOnThePlane()) {
      String fault =
          rule.isGenerations()
              ? "is a Generations rule, which can't run with %s edges"
                  .formatted(edges.name().toLowerCase(Locale.ROOT))
              : "has B0, which would fill the whole plane at once";
      throw new IllegalArgumentException(
          "rule %s %s; use wrap, dead or alive edges".formatted(rule, fault));
    }
  }
}
