package pongway.show;

import org.jspecify.annotations.Nullable;
import pongway.life.Transition;
import pongway.life.Universe;

/** Gives each cell of a universe its colour. */
final class Painter {
  private final Universe universe;
  private final Palette palette;
  private final @Nullable Hues hues;
  private final boolean backdrop;

  Painter(Universe universe, Palette palette) {
    this(universe, palette, null);
  }

  private Painter(Universe universe, Palette palette, @Nullable Hues kept) {
    this.universe = universe;
    this.palette = palette;
    hues =
        palette.scheme() == Palette.Scheme.STATES ? null : kept == null ? new Hues(universe) : kept;
    backdrop = palette.backdrop().size().equals(universe.world().size());
  }

  /** Colonies keep their hues through a change of palette. */
  Painter with(Palette other) {
    return new Painter(universe, other, hues);
  }

  /** To be called after each evaluation. */
  void noteBirths() {
    if (hues != null) {
      hues.inherit();
    }
  }

  int colour(int x, int y, boolean halfway) {
    int ball = y * universe.world().size().width() + x;
    boolean alive = universe.alive(x, y);
    Transition transition = universe.transition(x, y);
    if (!alive && (!halfway || transition == Transition.STAYING_DEAD)) {
      return backdrop
          ? palette.backdrop().colours().get(ball)
          : halfway ? palette.stayingDead() : palette.dead();
    }
    boolean born = !alive;
    boolean dying = halfway && transition == Transition.DYING;
    if (hues != null) {
      // Births flare pale and deaths glow dark, so the two differ without relying on hue.
      return Frame.LIVE | hues.colour(ball, born ? 0.45f : 0.9f, dying ? 0.45f : 1);
    }
    return Frame.LIVE
        | (born
            ? palette.comingAlive()
            : dying ? palette.dying() : halfway ? palette.stayingAlive() : palette.alive());
  }
}
