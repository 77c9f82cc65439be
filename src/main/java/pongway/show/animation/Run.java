package pongway.show.animation;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.life.Seed;
import pongway.life.View;
import pongway.life.ahead.CameraView;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Shot;
import pongway.life.ahead.Views;
import pongway.seed.soup.Soup;
import pongway.show.ColourMixer;
import pongway.show.Frame;
import pongway.show.look.Colonies;
import pongway.show.look.Painter;
import pongway.show.playlist.Cue;

/** One cue's life on the wall: where it has got to, and when it has been seen enough. */
final class Run {

  private static final int MAX_GENERATIONS = 2_000;

  private static final int UNSETTLED_GENERATIONS = 200;

  private static final int DRIFT_GENERATIONS = 8;

  private static final long NEVER = Long.MIN_VALUE;

  private final Show.Oracle oracle;
  Cue cue;
  View view;
  private Colonies colonies;
  private Painter painter;

  /** The look that is being drifted away from, if one is, and since which generation. */
  private @Nullable Painter fadingLook;

  private long driftFrom;
  private final ColourMixer mixer = new ColourMixer();

  long generation;
  boolean halfway;

  /** The fate of the board as it was at {@link #fateFrom}. */
  private Supplier<@Nullable Fate> fate;

  private long fateFrom;

  /**
   * The generation at which the cue started. It is above 0 if the pattern was running already, and
   * below 0 if the pattern has been restarted to fill the cue.
   */
  private long cueFrom;

  private final RepeatDetector repeats = new RepeatDetector();
  private final TouchHold hold = new TouchHold();

  /** The generation of the last touch, if the board has been touched during this cue. */
  private long touchedAt = NEVER;

  Run(Cue cue, Show.Oracle oracle) {
    this.cue = cue;
    this.oracle = oracle;
    view = view(cue.seed(), cue.opening());
    colonies = new Colonies(view);
    painter = new Painter(view, cue.look().palette(), colonies);
    fate = oracle.foretell(cue.seed());
    repeats.note(view);
  }

  /** The seed from its start, for the generations that the cue has left. */
  Run again() {
    Run again = new Run(cue, oracle);
    again.cueFrom = cueFrom - generation - 1;
    return again;
  }

  private View view(Seed seed, @Nullable Shot opening) {
    return opening == null
        ? Views.of(seed, seed.world().size())
        : new CameraView(seed.world().rule(), opening, oracle.film(seed, opening));
  }

  /** Takes another cue for the same seed, whose edges, rule and colours apply from here on. */
  void continueAs(Cue changed) {
    Seed seed = changed.seed();
    boolean moved = !seed.world().equals(cue.seed().world());
    if (moved) {
      Seed fromHere = new Seed(seed.name(), view.board(), seed.world());
      view = view(fromHere, changed.opening() == null ? null : Shot.of(fromHere.board()));
      if (hold.isHolding() && view instanceof CameraView camera) {
        camera.hold();
      }
      colonies = colonies.movedTo(view);
      painter = new Painter(view, changed.look().palette(), colonies);
      fate = oracle.foretell(fromHere);
      fateFrom = generation;
    }
    boolean recoloured = !changed.look().equals(cue.look());
    if (recoloured) {
      painter.use(changed.look().palette());
    }
    if (moved || recoloured) {
      fadingLook = null;
    }
    if (halfway && (moved || recoloured)) {
      evaluate();
    }
    if (changed.id() != cue.id()) {
      cueFrom = generation;
      touchedAt = NEVER;
    }
    cue = changed;
  }

  /** Blends into the look of another version of the cue, over a few generations. */
  void driftTo(Cue changed) {
    if (!changed.look().equals(cue.look())) {
      fadingLook = painter;
      driftFrom = generation;
      painter = new Painter(view, changed.look().palette(), colonies);
    }
    cue = changed;
  }

  /** Changes cells of this generation. They must all be on the wall. */
  void touch(Touch touch) {
    int colony = touch.alive() && touch.colour() != null ? touch.colour() : Colonies.NONE;
    for (Touch.Cell cell : touch.cells()) {
      boolean wasAlive = view.alive(cell.x(), cell.y());
      view.set(cell.x(), cell.y(), touch.alive());
      colonies.set(cell.x(), cell.y(), colony);
      if (!wasAlive || !touch.alive()) {
        painter.noteTouchedCell(cell.x(), cell.y());
        if (fadingLook != null) {
          fadingLook.noteTouchedCell(cell.x(), cell.y());
        }
      }
    }
    if (halfway) {
      view.evaluateNextGeneration();
      colonies.noteBirths();
    }
    painter.noteTouch(halfway);
    if (fadingLook != null) {
      fadingLook.noteTouch(halfway);
    }
    repeats.forget();
    hold.noteTouch();
    touchedAt = generation;
    fate = () -> null;
  }

  /** Once the touches have stopped, asks for the new fate, and later lets the camera go. */
  void tick(long now) {
    if (!hold.isHolding()) {
      return;
    }
    hold.tick(now);
    if (hold.takeFateRequest(now)) {
      fate = foretellFromHere();
      fateFrom = generation;
    }
    if (!hold.isHolding() && view instanceof CameraView camera) {
      camera.release(shot -> oracle.film(cue.seed(), shot));
    }
  }

  private Supplier<@Nullable Fate> foretellFromHere() {
    Seed seed = cue.seed();
    if (view instanceof CameraView camera) {
      return oracle instanceof PlaneOracle planes
          ? planes.foretell(seed, camera.hold())
          : oracle.foretell(camera.hold().asSeed(seed));
    }
    return oracle.foretell(new Seed(seed.name(), view.board(), seed.world()));
  }

  int colour(int x, int y) {
    int colour = painter.colour(x, y, halfway);
    float share = (generation - driftFrom + (halfway ? 0.5f : 0)) / DRIFT_GENERATIONS;
    return fadingLook == null
        ? colour
        : mixer.mix(fadingLook.colour(x, y, halfway), colour, share) | (colour & Frame.LIVE);
  }

  void halfStep() {
    if (halfway) {
      view.updateCurrentGeneration();
      colonies.noteUpdate();
      painter.noteUpdate();
      repeats.note(view);
      generation++;
      if (fadingLook != null) {
        fadingLook.noteUpdate();
        fadingLook = generation - driftFrom < DRIFT_GENERATIONS ? fadingLook : null;
      }
    } else {
      evaluate();
    }
    halfway = !halfway;
  }

  private void evaluate() {
    view.evaluateNextGeneration();
    colonies.noteBirths();
    painter.noteBirths();
    if (fadingLook != null) {
      fadingLook.noteBirths();
    }
  }

  /** Whether this generation is the last that the cue is given. */
  boolean isOver() {
    Fate known = fate.get();
    long played = generation - Math.max(cueFrom, touchedAt);
    Integer wanted = cue.entry().generations();
    if (halfway || played == 0 || hold.isHolding()) {
      return false;
    } else if (wanted != null && generation - cueFrom < wanted) {
      return false;
    } else if (wanted != null && touchedAt == NEVER) {
      return true;
    } else if (played
            >= (cue.entry().maxGenerations() == null
                ? MAX_GENERATIONS
                : cue.entry().maxGenerations().intValue())
        || hasNothingNew()
        || onlyRepeats(played)) {
      return true;
    } else if (known == null) {
      return false;
    } else if (neverSettles(known)) {
      return played >= UNSETTLED_GENERATIONS;
    }
    int least =
        known.cyclesFromTheStart() && fateFrom == 0 && cue.linger() > 0
            ? cue.linger()
            : RepeatDetector.DEBRIS_GENERATIONS;
    return generation
        >= Math.max(cueFrom, fateFrom + known.settlesAt()) + Math.max(known.period(), least);
  }

  /** Whether there is nothing more to see. A long cycle may look dull for a while, but never is. */
  boolean hasNothingNew() {
    Fate known = fate.get();
    if (halfway
        || hold.isHolding()
        || generation == 0
        || known == null
        || (known.cyclesFromTheStart() && known.period() > 2)) {
      return false;
    }
    boolean diedOut = known.kind() == Fate.Kind.EMPTY && generation - fateFrom >= known.settlesAt();
    return diedOut || repeats.isEmpty() || repeats.isDebris();
  }

  /** Judges by the wall alone: a puffer never settles, but the camera rides along with it. */
  private boolean onlyRepeats(long played) {
    return cue.linger() > 0
        && Math.min(played, repeats.generationsSinceNewPicture()) >= cue.linger();
  }

  /** Whether this is a soup, or a pattern on the plane, with no end that is worth waiting for. */
  private boolean neverSettles(Fate known) {
    boolean unsettled = known.kind() == Fate.Kind.UNSETTLED;
    return Soup.isSoup(cue.seed().name())
        ? unsettled || known.settlesAt() + known.period() >= MAX_GENERATIONS
        : unsettled && cue.opening() != null;
  }
}
