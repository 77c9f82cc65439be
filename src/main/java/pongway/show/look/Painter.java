package pongway.show.look;

import static pongway.show.look.CellHistory.NO_COLONY;

import pongway.life.Transition;
import pongway.life.View;
import pongway.show.ColourMixer;
import pongway.show.Frame;

/** Gives each cell of a view its colour. */
public final class Painter {
  /** The share of the way to old that is left after each generation. Few cells live long. */
  private static final double YOUTH = 0.6;

  /** How far an afterglow starts from the colour of dying, towards that of the dead. */
  private static final float FIRST_GLOW = 0.2f;

  /** How far a colony's colour moves towards white at a birth, and towards black at a death. */
  private static final float BIRTH_FLARE = 0.2f;

  private static final float DEATH_SHADE = 0.35f;

  private final CellHistory history;
  private final View view;
  private final Palette palette;
  private final Ramp ramp;
  private final ColourMixer mixer = new ColourMixer();

  public Painter(CellHistory history, Palette palette) {
    this.history = history;
    this.palette = palette;
    view = history.view;
    ramp = new Ramp(palette, view.states());
  }

  public int colour(int x, int y, boolean halfway) {
    Transition standing = view.alive(x, y) ? Transition.STAYING_ALIVE : Transition.STAYING_DEAD;
    Transition transition = halfway ? view.transition(x, y) : standing;
    if (transition == Transition.STAYING_DEAD) {
      return view.state(x, y) > 1 ? Frame.LIVE | resting(x, y, halfway) : dead(x, y, halfway);
    }
    int colony = history.colony(x, y);
    return Frame.LIVE
        | (colony == NO_COLONY ? inLook(x, y, transition, halfway) : inColony(colony, transition));
  }

  private int inColony(int colony, Transition transition) {
    return switch (transition) {
      case STAYING_ALIVE -> colony;
      case COMING_ALIVE -> mixer.mix(colony, 0xFFFFFF, BIRTH_FLARE);
      case DYING, STAYING_DEAD -> mixer.mix(colony, 0, DEATH_SHADE);
    };
  }

  private int inLook(int x, int y, Transition transition, boolean halfway) {
    return switch (transition) {
      case STAYING_ALIVE -> alive(x, y, halfway);
      // With inherited hues births flare pale and deaths glow dark, so the two differ without hue.
      case COMING_ALIVE -> inherits() ? history.hues.colour(x, y, 0.45f, 1) : palette.comingAlive();
      case DYING, STAYING_DEAD -> showsNeighbours(x, y, 4) ? palette.crowded() : dying(x, y);
    };
  }

  private boolean inherits() {
    return palette.scheme() == Palette.Scheme.INHERIT;
  }

  private boolean showsNeighbours(int x, int y, int atLeast) {
    return palette.scheme() == Palette.Scheme.NEIGHBOURS && view.neighbours(x, y) >= atLeast;
  }

  private int alive(int x, int y, boolean halfway) {
    if (inherits()) {
      return history.hues.colour(x, y, 0.9f, 1);
    } else if (palette.scheme() == Palette.Scheme.AGE) {
      double youth = Math.pow(YOUTH, history.survived(x, y) + (halfway ? 0.5 : 0));
      return mixer.mix(palette.alive(), palette.old(), (float) (1 - youth));
    } else if (!halfway) {
      return palette.alive();
    }
    return showsNeighbours(x, y, 3) ? palette.threeNeighbours() : palette.stayingAlive();
  }

  private int dying(int x, int y) {
    if (history.colony(x, y) != NO_COLONY) {
      return inColony(history.colony(x, y), Transition.DYING);
    } else if (!inherits()) {
      return palette.dying();
    }
    // A ramp needs a brighter start than a single half-generation of dying does.
    return view.states() > 2
        ? history.hues.rampStart(x, y)
        : history.hues.colour(x, y, 0.9f, 0.45f);
  }

  private int resting(int x, int y, boolean halfway) {
    // The ramp ignores staying_dead, or it would rise and fall with each half-generation.
    int dead = background(x, y, false);
    int state = view.state(x, y);
    if (history.colony(x, y) != NO_COLONY) {
      return ramp.colonyColour(state, halfway, dead, dying(x, y));
    }
    return inherits()
        ? ramp.inheritedColour(state, halfway, dead, dying(x, y))
        : ramp.colour(state, halfway, dead, hasBackdrop() ? dead : 0);
  }

  private int dead(int x, int y, boolean halfway) {
    int dead = background(x, y, halfway);
    float since = history.sinceDeath(x, y) + (halfway ? 0.5f : 0);
    // A ramp takes the afterglow's place, so that only resting cells look as if they rest.
    if (view.states() > 2 || since >= palette.afterglow()) {
      return dead;
    }
    float faded = FIRST_GLOW + (1 - FIRST_GLOW) * since / (palette.afterglow() + 1);
    return mixer.mix(dying(x, y), dead, faded);
  }

  private int background(int x, int y, boolean halfway) {
    if (hasBackdrop()) {
      return palette.backdrop().colours().get(y * view.size().width() + x);
    }
    return halfway ? palette.stayingDead() : palette.dead();
  }

  private boolean hasBackdrop() {
    return palette.backdrop().size().equals(view.size());
  }
}
