package pongway.show;

import org.jspecify.annotations.Nullable;
import pongway.life.Transition;
import pongway.life.View;

/** Gives each cell of a view its colour. */
final class Painter {
  private final View view;
  private final Palette palette;
  private final @Nullable Hues hues;
  private final boolean backdrop;

  Painter(View view, Palette palette) {
    this(view, palette, null);
  }

  private Painter(View view, Palette palette, @Nullable Hues kept) {
    this.view = view;
    this.palette = palette;
    hues = palette.scheme() == Palette.Scheme.STATES ? null : kept == null ? new Hues(view) : kept;
    backdrop = palette.backdrop().size().equals(view.size());
  }

  /** Colonies keep their hues through a change of palette. */
  Painter with(Palette other) {
    return new Painter(view, other, hues);
  }

  /** To be called after each evaluation. */
  void noteBirths() {
    if (hues != null) {
      hues.inherit();
    }
  }

  /** To be called after each update. */
  void noteUpdate() {
    if (hues != null) {
      hues.followCamera();
    }
  }

  int colour(int x, int y, boolean halfway) {
    int ball = y * view.size().width() + x;
    boolean alive = view.alive(x, y);
    Transition transition = view.transition(x, y);
    if (!alive && (!halfway || transition == Transition.STAYING_DEAD)) {
      return backdrop
          ? palette.backdrop().colours().get(ball)
          : halfway ? palette.stayingDead() : palette.dead();
    }
    boolean born = !alive;
    boolean dying = halfway && transition == Transition.DYING;
    if (hues != null) {
      // Births flare pale and deaths glow dark, so the two differ without relying on hue.
      return Frame.LIVE | hues.colour(x, y, born ? 0.45f : 0.9f, dying ? 0.45f : 1);
    }
    return Frame.LIVE
        | (born
            ? palette.comingAlive()
            : dying ? palette.dying() : halfway ? palette.stayingAlive() : palette.alive());
  }
}
