package pongway.show.animation;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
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

  private final LookAhead lookAhead;
  Cue cue;
  View view;
  private Colonies colonies;

  /** The look's painter comes last. Before it, during a drift, is that of the look being left. */
  private final Deque<Painter> painters = new ArrayDeque<>();

  private long driftFrom;
  private final ColourMixer mixer = new ColourMixer();

  long generation;
  boolean halfway;

  /** The fate of the board as it was at {@link #fateFrom}. */
  private CompletableFuture<Fate> fate;

  private long fateFrom;

  /**
   * The generation at which the cue started. It is above 0 if the pattern was running already, and
   * below 0 if the pattern has been restarted to fill the cue.
   */
  private long cueFrom;

  private RepeatDetector repeats = new RepeatDetector();
  private final TouchHold hold = new TouchHold();

  /** The generation of the last touch, if the board has been touched during this cue. */
  private long touchedAt = NEVER;

  Run(Cue cue, LookAhead lookAhead) {
    this.cue = cue;
    this.lookAhead = lookAhead;
    view = view(cue.seed(), cue.opening());
    colonies = new Colonies(view);
    paintAs(cue);
    fate = lookAhead.foretell(cue::seed);
    repeats.note(view);
  }

  /** The seed from its start, for the generations that the cue has left. */
  Run again() {
    Run again = new Run(cue, lookAhead);
    again.cueFrom = cueFrom - generation - 1;
    return again;
  }

  private View view(Seed seed, @Nullable Shot opening) {
    return opening == null
        ? Views.of(seed, seed.world().size())
        : new CameraView(seed.world().rule(), opening, lookAhead.cameraThread);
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
      paintAs(changed);
      fate = lookAhead.foretell(() -> fromHere);
      fateFrom = generation;
    }
    if (moved || recolours(changed)) {
      endDrift();
      painters.getLast().use(changed.style().palette());
      if (halfway) {
        evaluate();
      }
    }
    if (changed.id() != cue.id()) {
      cueFrom = generation;
      touchedAt = NEVER;
    }
    cue = changed;
  }

  private void paintAs(Cue next) {
    painters.add(new Painter(view, next.style().palette(), colonies));
  }

  private void endDrift() {
    while (painters.size() > 1) {
      painters.removeFirst();
    }
  }

  private boolean recolours(Cue changed) {
    return !changed.style().palette().equals(cue.style().palette());
  }

  /** Blends into the look of another version of the cue, over a few generations. */
  void driftTo(Cue changed) {
    if (recolours(changed)) {
      endDrift();
      driftFrom = generation;
      paintAs(changed);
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
        painters.forEach(painter -> painter.noteTouchedCell(cell.x(), cell.y()));
      }
    }
    if (halfway) {
      view.evaluateNextGeneration();
      colonies.noteBirths();
    }
    painters.forEach(painter -> painter.noteTouch(halfway));
    repeats = new RepeatDetector();
    hold.noteTouch();
    touchedAt = generation;
    fate = new CompletableFuture<>();
  }

  /** Once the touches have stopped, asks for the new fate, and later lets the camera go. */
  void tick(long now) {
    if (!hold.isHolding()) {
      return;
    }
    hold.tick(now);
    if (hold.takeFateRequest(now)) {
      fate = lookAhead.foretell(wholePattern());
      fateFrom = generation;
    }
    if (!hold.isHolding() && view instanceof CameraView camera) {
      camera.release();
    }
  }

  /** The pattern with all that is out of view. Gathering that is slow, so the supplier does it. */
  private Supplier<Seed> wholePattern() {
    Seed seed = cue.seed();
    if (view instanceof CameraView camera) {
      Shot shot = camera.snapshot();
      return () -> shot.asSeed(seed);
    }
    Seed now = new Seed(seed.name(), view.board(), seed.world());
    return () -> now;
  }

  int colour(int x, int y) {
    int colour = painters.getLast().colour(x, y, halfway);
    if (painters.size() == 1) {
      return colour;
    }
    float share = (generation - driftFrom + (halfway ? 0.5f : 0)) / DRIFT_GENERATIONS;
    return mixer.mix(painters.getFirst().colour(x, y, halfway), colour, share)
        | (colour & Frame.LIVE);
  }

  void halfStep() {
    if (halfway) {
      view.updateCurrentGeneration();
      colonies.noteUpdate();
      painters.forEach(Painter::noteUpdate);
      repeats.note(view);
      generation++;
      if (generation - driftFrom >= DRIFT_GENERATIONS) {
        endDrift();
      }
    } else {
      evaluate();
    }
    halfway = !halfway;
  }

  private void evaluate() {
    view.evaluateNextGeneration();
    colonies.noteBirths();
    painters.forEach(Painter::noteBirths);
  }

  /** Whether this generation is the last that the cue is given. */
  boolean isOver() {
    if (halfway || played() == 0 || hold.isHolding()) {
      return false;
    }
    Integer wanted = cue.entry().generations();
    if (wanted != null && generation - cueFrom < wanted) {
      return false;
    } else if (wanted != null && touchedAt == NEVER) {
      return true;
    }
    return hasReachedLimit() || hasNothingNew() || onlyRepeats() || hasShownItsFate();
  }

  /** The generations since the cue started, or was last touched. */
  private long played() {
    return generation - Math.max(cueFrom, touchedAt);
  }

  private boolean hasReachedLimit() {
    return played() >= requireNonNullElse(cue.entry().maxGenerations(), MAX_GENERATIONS);
  }

  /** Whether there is nothing more to see. A long cycle may look dull for a while, but never is. */
  boolean hasNothingNew() {
    Fate known = fate.getNow(null);
    if (known == null || halfway || hold.isHolding() || generation == 0) {
      return false;
    } else if (known.cyclesFromTheStart() && known.period() > 2) {
      return false;
    }
    boolean diedOut = known.kind() == Fate.Kind.EMPTY && generation - fateFrom >= known.settlesAt();
    return diedOut || repeats.isEmpty() || repeats.isDebris();
  }

  /** Judges by the wall alone: a puffer never settles, but the camera rides along with it. */
  private boolean onlyRepeats() {
    int linger = cue.style().linger();
    return linger > 0 && Math.min(played(), repeats.generationsSinceNewPicture()) >= linger;
  }

  /** Whether it has settled, and has then been seen for a whole period and a while at least. */
  private boolean hasShownItsFate() {
    Fate known = fate.getNow(null);
    if (known == null) {
      return false;
    } else if (neverSettles(known)) {
      return played() >= UNSETTLED_GENERATIONS;
    }
    boolean lingers = known.cyclesFromTheStart() && fateFrom == 0 && cue.style().linger() > 0;
    int least = lingers ? cue.style().linger() : RepeatDetector.DEBRIS_GENERATIONS;
    long settledAt = Math.max(cueFrom, fateFrom + known.settlesAt());
    return generation >= settledAt + Math.max(known.period(), least);
  }

  /** Whether this is a soup, or a pattern on the plane, with no end that is worth waiting for. */
  private boolean neverSettles(Fate known) {
    boolean unsettled = known.kind() == Fate.Kind.UNSETTLED;
    if (Soup.isSoup(cue.seed().name())) {
      return unsettled || known.settlesAt() + known.period() >= MAX_GENERATIONS;
    }
    return unsettled && cue.opening() != null;
  }
}
