package pongway.show.look;

import org.jspecify.annotations.Nullable;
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

  private final View view;
  private final Colonies colonies;
  private final ColourMixer mixer = new ColourMixer();
  private Palette palette;
  private Ramp ramp;
  private @Nullable Hues hues;
  private @Nullable Ages ages;
  private boolean backdrop;

  public Painter(View view, Palette palette, Colonies colonies) {
    this.view = view;
    this.colonies = colonies;
    this.palette = palette;
    ramp = new Ramp(palette, view.states());
    use(palette);
  }

  /** Cells keep their hues and ages through a change of palette. */
  public void use(Palette other) {
    palette = other;
    ramp = new Ramp(other, view.states());
    if (other.scheme() != Palette.Scheme.INHERIT) {
      hues = null;
    } else if (hues == null) {
      hues = new Hues(view);
    }
    if (other.scheme() != Palette.Scheme.AGE && other.afterglow() == 0) {
      ages = null;
    } else if (ages == null) {
      ages = new Ages(view);
    }
    backdrop = other.backdrop().size().equals(view.size());
  }

  /** To be called after each evaluation. */
  public void noteBirths() {
    if (hues != null) {
      hues.inherit();
    }
  }

  /** To be called after each update. */
  public void noteUpdate() {
    if (hues != null) {
      hues.moveWithCamera();
    }
    if (ages != null) {
      ages.update();
    }
  }

  /** To be called for each cell that a touch has brought to life or cleared. */
  public void noteTouchedCell(int x, int y) {
    if (hues != null) {
      hues.forget(x, y);
    }
    if (ages != null) {
      ages.noteTouch(x, y);
    }
  }

  /** To be called after a touch's last cell, and after the evaluation if there is one. */
  public void noteTouch(boolean halfway) {
    if (hues != null) {
      hues.colourNewcomers();
      if (halfway) {
        hues.inheritAgain();
      }
    }
  }

  public int colour(int x, int y, boolean halfway) {
    Transition standing = view.alive(x, y) ? Transition.STAYING_ALIVE : Transition.STAYING_DEAD;
    Transition transition = halfway ? view.transition(x, y) : standing;
    int colony = colonies.colour(x, y);
    if (colony != Colonies.NONE && transition != Transition.STAYING_DEAD) {
      return Frame.LIVE | inColony(colony, transition);
    }
    return switch (transition) {
      case STAYING_DEAD ->
          view.state(x, y) > 1 ? Frame.LIVE | resting(x, y, halfway) : dead(x, y, halfway);
      // With inherited hues births flare pale and deaths glow dark, so the two differ without hue.
      case COMING_ALIVE ->
          Frame.LIVE | (hues != null ? hues.colour(x, y, 0.45f, 1) : palette.comingAlive());
      case DYING -> Frame.LIVE | (isCrowded(x, y) ? palette.crowded() : dying(x, y));
      case STAYING_ALIVE -> Frame.LIVE | alive(x, y, halfway);
    };
  }

  private boolean isCrowded(int x, int y) {
    return palette.scheme() == Palette.Scheme.NEIGHBOURS && view.neighbours(x, y) > 3;
  }

  private int inColony(int colony, Transition transition) {
    return switch (transition) {
      case STAYING_ALIVE -> colony;
      case COMING_ALIVE -> mixer.mix(colony, 0xFFFFFF, BIRTH_FLARE);
      case DYING, STAYING_DEAD -> mixer.mix(colony, 0, DEATH_SHADE);
    };
  }

  private int dying(int x, int y) {
    if (colonies.colour(x, y) != Colonies.NONE) {
      return inColony(colonies.colour(x, y), Transition.DYING);
    } else if (hues == null) {
      return palette.dying();
    }
    // A ramp needs a brighter start than a single half-generation of dying does.
    return view.states() > 2 ? hues.rampStart(x, y) : hues.colour(x, y, 0.9f, 0.45f);
  }

  private int resting(int x, int y, boolean halfway) {
    // The ramp ignores staying_dead, or it would rise and fall with each half-generation.
    int dead = background(x, y, false);
    int state = view.state(x, y);
    if (colonies.colour(x, y) != Colonies.NONE) {
      return ramp.colonyColour(state, halfway, dead, dying(x, y));
    }
    return hues == null
        ? ramp.colour(state, halfway, dead, backdrop ? dead : 0)
        : ramp.inheritedColour(state, halfway, dead, hues.rampStart(x, y));
  }

  private int alive(int x, int y, boolean halfway) {
    if (hues != null) {
      return hues.colour(x, y, 0.9f, 1);
    } else if (ages != null && palette.scheme() == Palette.Scheme.AGE) {
      return mixer.mix(
          palette.alive(),
          palette.old(),
          (float) (1 - Math.pow(YOUTH, ages.survived(x, y) + (halfway ? 0.5 : 0))));
    } else if (!halfway) {
      return palette.alive();
    }
    return palette.scheme() == Palette.Scheme.NEIGHBOURS && view.neighbours(x, y) >= 3
        ? palette.threeNeighbours()
        : palette.stayingAlive();
  }

  private int background(int x, int y, boolean halfway) {
    if (backdrop) {
      return palette.backdrop().colours().get(y * view.size().width() + x);
    }
    return halfway ? palette.stayingDead() : palette.dead();
  }

  private int dead(int x, int y, boolean halfway) {
    int dead = background(x, y, halfway);
    if (view.states() > 2) {
      // The ramp takes the afterglow's place, so that only resting cells look as if they rest.
      return dead;
    }
    float since =
        ages == null ? Float.POSITIVE_INFINITY : ages.sinceDeath(x, y) + (halfway ? 0.5f : 0);
    return since >= palette.afterglow()
        ? dead
        : mixer.mix(
            dying(x, y), dead, FIRST_GLOW + (1 - FIRST_GLOW) * since / (palette.afterglow() + 1));
  }
}
