package pongway.show.animation;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.life.Size;
import pongway.show.Fader;
import pongway.show.Frame;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Timing;

/**
 * Turns a cue and the time into frames. It hands a fader one picture after another: generation 0,
 * the half-generation, generation 1, and so on. Left alone it plays the cue for ever, and restarts
 * a seed that has nothing more to show. One thread owns it, and times are in nanoseconds.
 */
public final class Animator {
  private static final long NANOS_PER_MS = 1_000_000;
  private static final double FADE_SHARE = 0.7;

  /** A fade that answers the owner, or opens a seed, takes no longer than this at any speed. */
  private static final long QUICK_FADE_NANOS = 700 * NANOS_PER_MS;

  /** A long run drifts into the next look this often. */
  private static final long LOOK_MILLIS = 120_000;

  private final LookAhead lookAhead;
  private final Fader fader;
  private final TouchFades touchFades = new TouchFades();
  private final IntUnaryOperator picture = this::colour;
  private @Nullable Run run;
  private Caption caption;
  private boolean on = true;
  private boolean paused;
  private boolean quick;
  private long millisInLook;

  /** Stays dark until it is given a cue. */
  public Animator(Size wall, LookAhead lookAhead) {
    this.lookAhead = lookAhead;
    fader = new Fader(wall);
    caption = Caption.blank(wall, false);
  }

  /** Starts by fading in a cue. */
  public Animator(Cue cue, LookAhead lookAhead) {
    this(cue.wall(), lookAhead);
    play(cue);
  }

  /** What the last frame shows. It is a new object whenever that has changed. */
  public Caption caption() {
    return caption;
  }

  /** Takes the {@link #caption} as the show gives it. Empty until there is a cue. */
  public Optional<Moment> moment(Caption told) {
    return Optional.ofNullable(run).map(now -> new Moment(now.start(), told, now.wholePattern()));
  }

  /** The cue that it was last given, unless that has been dropped. */
  public @Nullable Cue cue() {
    return run == null ? null : run.cue;
  }

  public Size size() {
    return fader.frame().size();
  }

  /** If the size is a new one, drops the cue and goes dark. */
  public void resize(Size wall) {
    if (!wall.equals(size())) {
      run = null;
      fader.resize(wall);
      touchFades.clear();
      updateCaption();
    }
  }

  /** Fades to a cue's generation 0. */
  public void play(Cue cue) {
    if (changesLook(cue)) {
      millisInLook = 0;
    }
    resize(cue.wall());
    start(new Run(cue, lookAhead));
  }

  private void start(Run next) {
    run = next;
    fader.newScene();
    interrupt(next);
  }

  /** Gives the running pattern the look, pace, edges and rule of another cue for its seed. */
  public void continueAs(Cue cue) {
    if (run == null) {
      return;
    }
    boolean newLook = changesLook(cue);
    boolean newPace = !cue.timing().equals(run.cue.timing());
    run.continueAs(cue);
    if (newLook) {
      millisInLook = 0;
      interrupt(run);
      return;
    }
    if (newPace) {
      fader.stretch(fadeNanos(run), holdNanos(run));
    }
    fader.replaceTarget(picture);
    updateCaption();
  }

  private boolean changesLook(Cue cue) {
    return !cue.style().look().equals(caption.look());
  }

  /** Whether one look has been on for long enough, and this is a good moment to leave it. */
  public boolean wantsNewLook() {
    return millisInLook >= LOOK_MILLIS && run != null && !run.halfway && !run.hasNothingNew();
  }

  /** Blends into the look of another version of the cue, over a few generations. */
  public void driftTo(Cue cue) {
    millisInLook = 0;
    if (run != null) {
      run.driftTo(cue);
      updateCaption();
    }
  }

  /** Off fades to black and stops the clock. On carries on from there. */
  public void setOn(boolean wanted) {
    boolean switched = on != wanted;
    on = wanted;
    if (switched && run != null) {
      interrupt(run);
    }
  }

  public void setPaused(boolean wanted) {
    if (wanted && !paused && run != null) {
      // The fade under way is finished, because only a held picture is free of dither.
      quick = true;
      fader.stretch(fadeNanos(run), holdNanos(run));
    }
    paused = wanted;
    updateCaption();
  }

  /** Pauses, and moves on by half a generation. */
  public void step() {
    setPaused(true);
    if (run != null && on && run.isReady()) {
      run.halfStep();
      interrupt(run);
    }
  }

  /** Changes cells of the running board. Those that are not on the wall are ignored. */
  public void touch(Touch touch) {
    List<Touch.Cell> cells = touch.cells().stream().filter(cell -> cell.isOn(size())).toList();
    if (run == null || cells.isEmpty()) {
      return;
    }
    run.touch(new Touch(cells, touch.alive(), touch.colour()));
    for (Touch.Cell cell : cells) {
      int ball = cell.y() * size().width() + cell.x();
      touchFades.touch(fader.frame(), ball, colour(ball));
    }
    touchFades.steerTo(fader.frame(), picture);
    updateCaption();
  }

  /** Fades back in from what has covered the show, and then goes on where it was. */
  public void resumeFrom(Frame cover) {
    fader.startFrom(cover);
    touchFades.clear();
    if (run == null) {
      fader.begin(picture, QUICK_FADE_NANOS, 0);
    } else {
      interrupt(run);
    }
  }

  /** The frame for a time. However late that is, no picture is skipped. */
  public Frame frameAt(long now) {
    if (isDueAt(now) && run != null) {
      advance(run);
    } else if (run != null && on && run.showsAnOldMinute()) {
      showNewMinute(run.cue);
    }
    return heldFrameAt(now);
  }

  /** Fades to the new time, and stands only for as long as the old one had left. */
  private void showNewMinute(Cue clock) {
    long left = fader.remaining();
    Run next = new Run(clock, lookAhead);
    start(next);
    fader.stretch(fadeNanos(next), Math.max(0, left - fadeNanos(next)));
  }

  /** As {@link #frameAt}, but does not go on to the next picture. */
  public Frame heldFrameAt(long now) {
    return touchFades.over(fader.frameAt(now), now);
  }

  /** Whether it is time for the next picture. */
  public boolean isDueAt(long now) {
    if (run != null) {
      run.tick(now);
    }
    return fader.isDoneAt(now) && isRunning();
  }

  /** Whether the cue has been seen enough. */
  public boolean isOver() {
    return run != null && run.isOver();
  }

  /** Whether the pattern has died out, or left only debris. */
  public boolean hasNothingNew() {
    return run != null && run.hasNothingNew();
  }

  /** How long the last frame stays right: 0 during a fade, and Long.MAX_VALUE at a standstill. */
  public long nanosUntilChange() {
    if (isFading()) {
      return 0;
    }
    return isRunning() ? fader.remaining() : Long.MAX_VALUE;
  }

  public boolean isFading() {
    return fader.isFading() || touchFades.isFading();
  }

  private boolean isRunning() {
    return run != null && on && !paused;
  }

  private void advance(Run running) {
    if (running.hasNothingNew()) {
      start(running.again());
    } else if (running.isReady()) {
      Timing timing = running.cue.timing();
      millisInLook += running.halfway ? 0 : timing.generationMs();
      running.halfStep();
      if (running.halfway && !timing.mode().halves) {
        running.halfStep();
      }
      quick = false;
      fader.beginAtEndOfLast(picture, fadeNanos(running), holdNanos(running));
      updateCaption();
    }
  }

  /** Starts a new picture now, from whatever is on the wall. */
  private void interrupt(Run running) {
    quick = true;
    fader.begin(picture, fadeNanos(running), holdNanos(running));
    updateCaption();
  }

  private int colour(int ball) {
    int width = size().width();
    return run == null || !on ? 0 : run.colour(ball % width, ball / width);
  }

  private void updateCaption() {
    caption = run == null ? Caption.blank(size(), paused) : run.caption(paused);
  }

  private static long pictureNanos(Timing timing) {
    return timing.generationMs() * NANOS_PER_MS / (timing.mode().halves ? 2 : 1);
  }

  private long fadeNanos(Run running) {
    Timing timing = running.cue.timing();
    long nanos = timing.mode().fades ? Math.round(FADE_SHARE * pictureNanos(timing)) : 0;
    return quick ? Math.min(nanos, QUICK_FADE_NANOS) : nanos;
  }

  private long holdNanos(Run running) {
    Timing timing = running.cue.timing();
    if (running.halfway && !timing.mode().halves) {
      return 0;
    } else if (running.generation == 0 && !running.halfway) {
      return timing.seedPauseMs() * NANOS_PER_MS;
    }
    return pictureNanos(timing) - fadeNanos(running);
  }
}
