package pongway.show.animation;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalTime;
import java.util.OptionalInt;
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
import pongway.show.look.CellHistory;
import pongway.show.look.Painter;
import pongway.show.playlist.Cue;

/** One cue's life on the wall: where it has got to, and when it has been seen enough. */
final class Run {
  private static final int MAX_GENERATIONS = 2_000;
  private static final int UNSETTLED_GENERATIONS = 200;
  private static final int DRIFT_GENERATIONS = 8;
  private static final int CLOCK_GENERATIONS = 10;
  private static final long NEVER = Long.MIN_VALUE;

  /** The show stays on a board for this long after each touch. */
  private static final long HOLD_NANOS = 30_000_000_000L;

  /** The fate is worked out once the touches have stopped for this long, and not for each one. */
  private static final long LULL_NANOS = 1_000_000_000;

  /** The stages after a touch, in order. */
  private enum Hold {
    JUST_TOUCHED,
    AWAITING_LULL,
    HOLDING,
    OVER
  }

  private final LookAhead lookAhead;
  Cue cue;

  /** The time that a clock shows. Null for any other seed. */
  private final @Nullable LocalTime minute;

  private CellHistory cells;
  private Painter painter;

  /** During a drift, the painter of the look that is being left. */
  private @Nullable Painter leaving;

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
  private Hold hold = Hold.OVER;
  private long heldSince;

  /** The generation of the last touch, if the board has been touched during this cue. */
  private long touchedAt = NEVER;

  Run(Cue cue, LookAhead lookAhead) {
    this.cue = cue;
    this.lookAhead = lookAhead;
    minute = cue.minute();
    Cue start = start();
    cells = new CellHistory(view(start.seed(), start.opening()));
    painter = new Painter(cells, cue.style().palette());
    fate = lookAhead.foretell(start::seed);
    repeats.note(cells.view);
  }

  /** The cue as this run began it, which for a clock is with the time as it was then. */
  Cue start() {
    return minute == null ? cue : cue.at(minute);
  }

  /** Whether this is a clock that still stands untouched, while the time has moved on. */
  boolean showsAnOldMinute() {
    boolean stands = generation == 0 && !halfway && touchedAt == NEVER;
    return minute != null && stands && !minute.equals(cue.minute());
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
      Seed fromHere = new Seed(seed.name(), cells.view.board(), seed.world());
      View view = view(fromHere, changed.opening() == null ? null : Shot.of(fromHere.board()));
      if (hold != Hold.OVER && view instanceof CameraView camera) {
        camera.hold();
      }
      cells = cells.movedTo(view);
      if (halfway) {
        cells.evaluate();
      }
      foretell(() -> fromHere);
    }
    if (moved || recolours(changed)) {
      leaving = null;
      painter = new Painter(cells, changed.style().palette());
    }
    if (changed.id() != cue.id()) {
      cueFrom = generation;
      touchedAt = NEVER;
    }
    cue = changed;
  }

  private void foretell(Supplier<Seed> pattern) {
    fate = lookAhead.foretell(pattern);
    fateFrom = generation;
  }

  private boolean recolours(Cue changed) {
    return !changed.style().palette().equals(cue.style().palette());
  }

  /** Blends into the look of another version of the cue, over a few generations. */
  void driftTo(Cue changed) {
    if (recolours(changed)) {
      leaving = painter;
      painter = new Painter(cells, changed.style().palette());
      driftFrom = generation;
    }
    cue = changed;
  }

  /** Changes cells of this generation. They must all be on the wall. */
  void touch(Touch touch) {
    int colony = touch.alive() && touch.colour() != null ? touch.colour() : CellHistory.NO_COLONY;
    touch.cells().forEach(cell -> cells.touch(cell.x(), cell.y(), touch.alive(), colony));
    cells.endTouch();
    if (halfway) {
      cells.evaluate();
    }
    repeats = new RepeatDetector();
    hold = Hold.JUST_TOUCHED;
    touchedAt = generation;
    fate = new CompletableFuture<>();
  }

  /** Once the touches have stopped, asks for the new fate, and later lets the camera go. */
  void tick(long now) {
    if (hold == Hold.JUST_TOUCHED) {
      hold = Hold.AWAITING_LULL;
      heldSince = now;
    }
    if (hold == Hold.AWAITING_LULL && now - heldSince >= LULL_NANOS) {
      hold = Hold.HOLDING;
      foretell(wholePattern());
    }
    if (hold == Hold.HOLDING && now - heldSince >= HOLD_NANOS) {
      hold = Hold.OVER;
      if (cells.view instanceof CameraView camera) {
        camera.release();
      }
    }
  }

  /** The pattern with all that is out of view. Gathering that is slow, so the supplier does it. */
  Supplier<Seed> wholePattern() {
    Seed seed = cue.seed();
    if (cells.view instanceof CameraView camera) {
      Shot shot = camera.snapshot();
      return () -> shot.asSeed(seed);
    }
    Seed now = new Seed(seed.name(), cells.view.board(), seed.world());
    return () -> now;
  }

  Caption caption(boolean paused) {
    return new Caption(
        start(), generation, halfway, cells.view.board(), paused, OptionalInt.empty(), false);
  }

  boolean isReady() {
    return cells.view.isReady();
  }

  int colour(int x, int y) {
    int colour = painter.colour(x, y, halfway);
    float share = (generation - driftFrom + (halfway ? 0.5f : 0)) / DRIFT_GENERATIONS;
    if (leaving == null || share >= 1) {
      return colour;
    }
    return mixer.mix(leaving.colour(x, y, halfway), colour, share) | (colour & Frame.LIVE);
  }

  void halfStep() {
    if (halfway) {
      cells.update();
      repeats.note(cells.view);
      generation++;
    } else {
      cells.evaluate();
    }
    halfway = !halfway;
  }

  /** Whether this generation is the last that the cue is given. */
  boolean isOver() {
    if (halfway || played() == 0 || hold != Hold.OVER) {
      return false;
    } else if (minute != null) {
      return clockHasLived();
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
    if (known == null || halfway || hold != Hold.OVER || generation == 0) {
      return false;
    } else if (minute != null) {
      return clockHasLived();
    } else if (known.cyclesFromTheStart() && known.period() > 2) {
      return false;
    }
    boolean diedOut = known.kind() == Fate.Kind.EMPTY && generation - fateFrom >= known.settlesAt();
    return diedOut || repeats.isEmpty() || repeats.isDebris();
  }

  private boolean clockHasLived() {
    int wanted = requireNonNullElse(cue.entry().generations(), CLOCK_GENERATIONS);
    return generation - Math.max(0, touchedAt) >= wanted || cells.view.board().population() == 0;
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
