package pongway.show;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.life.CameraView;
import pongway.life.Fate;
import pongway.life.Seed;
import pongway.life.Shot;
import pongway.life.Universe;
import pongway.life.View;

/** One cue's life on the wall: where it has got to, and when it has been seen enough. */
final class Run {
  private static final int LINGER_GENERATIONS = 8;
  private static final int MAX_GENERATIONS = 2_000;

  private static final int UNSETTLED_ON_PLANE_GENERATIONS = 200;

  private final Show.Oracle oracle;
  Cue cue;
  View view;
  Painter painter;
  long generation;
  boolean halfway;

  /** The fate of the board as it was at {@link #fateFrom}. */
  private Supplier<@Nullable Fate> fate;

  private long fateFrom;

  /** The generation at which the cue started, which is not 0 if it carries on from another. */
  private long cueFrom;

  Run(Cue cue, Show.Oracle oracle) {
    this.cue = cue;
    this.oracle = oracle;
    view = view(cue.seed(), cue.opening());
    painter = new Painter(view, cue.palette());
    fate = oracle.foretell(cue.seed());
  }

  private View view(Seed seed, @Nullable Shot opening) {
    return opening == null
        ? new Universe(seed.world(), seed.board())
        : new CameraView(seed.world().rule(), opening, oracle.film(seed, opening));
  }

  /** Takes another cue for the same seed, whose edges, rule and colours apply from here on. */
  void carryOn(Cue changed) {
    Seed seed = changed.seed();
    boolean moved = !seed.world().equals(cue.seed().world());
    if (moved) {
      Seed fromHere = new Seed(seed.name(), view.board(), seed.world());
      view = view(fromHere, changed.opening() == null ? null : Shot.of(fromHere.board()));
      painter = new Painter(view, changed.palette());
      fate = oracle.foretell(fromHere);
      fateFrom = generation;
    }
    boolean recoloured = !changed.palette().equals(cue.palette());
    if (recoloured) {
      painter = painter.with(changed.palette());
    }
    if (halfway && (moved || recoloured)) {
      evaluate();
    }
    if (changed.id() != cue.id()) {
      cueFrom = generation;
    }
    cue = changed;
  }

  void halfStep() {
    if (halfway) {
      view.updateCurrentGeneration();
      painter.noteUpdate();
      generation++;
    } else {
      evaluate();
    }
    halfway = !halfway;
  }

  private void evaluate() {
    view.evaluateNextGeneration();
    painter.noteBirths();
  }

  /** Whether this generation is the last that the cue is given. */
  boolean isOver() {
    Fate known = fate.get();
    if (halfway || generation == cueFrom) {
      return false;
    } else if (known != null && known.kind() == Fate.Kind.UNSETTLED && cue.opening() != null) {
      return generation - cueFrom >= UNSETTLED_ON_PLANE_GENERATIONS;
    }
    return generation - cueFrom >= MAX_GENERATIONS
        || (known != null
            && generation >= Math.max(cueFrom, fateFrom + known.settlesAt()) + linger(known));
  }

  /** Whether there is nothing more to see, however long it runs. */
  boolean isSpent() {
    Fate known = fate.get();
    return known != null
        && !known.cycles()
        && known.period() > 0
        && generation - fateFrom >= known.settlesAt();
  }

  private static int linger(Fate fate) {
    return fate.kind() == Fate.Kind.EMPTY ? 0 : Math.max(fate.period(), LINGER_GENERATIONS);
  }
}
