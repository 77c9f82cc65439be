package pongway.show.animation;

import static java.util.Objects.requireNonNull;

import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.life.Size;
import pongway.show.Fader;
import pongway.show.Frame;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Player;
import pongway.show.playlist.Timing;

/**
 * Turns what a player is playing, and the time, into frames. It hands a fader one picture after
 * another: generation 0, the half-generation, generation 1, and so on.
 */
public final class Animator {
  private static final long NANOS_PER_MS = 1_000_000;
  private static final double FADE_SHARE = 0.7;

  /** A fade that answers the owner, or opens a seed, takes no longer than this at any speed. */
  private static final long QUICK_FADE_NANOS = 700 * NANOS_PER_MS;

  /** A long run drifts into the next look this often. */
  private static final long LOOK_MILLIS = 120_000;

  private final Player player;
  private final Show.Oracle oracle;
  private final Fader fader;
  private final TouchFades touchFades = new TouchFades();
  private final IntUnaryOperator picture = this::colour;
  private @Nullable Size size;
  private @Nullable Run run;
  private Caption caption;
  private boolean wasOn = true;
  private boolean wasPaused;
  private boolean quick;
  private long millisInLook;

  /** Stays dark until the player has a cue. */
  public Animator(Size wall, Player player, Show.Oracle oracle) {
    this.player = player;
    this.oracle = oracle;
    fader = new Fader(wall);
    caption = Caption.blank(wall);
  }

  /** What the last frame shows. It is a new object whenever that has changed. */
  public Caption caption() {
    return caption;
  }

  /** From now on every frame has this size. If it is a new one, they are dark until a cue fits. */
  public void keepToSize(Size wall) {
    size = wall;
    if (!wall.equals(fader.frame().size())) {
      run = null;
      caption = Caption.blank(wall);
      fader.resize(wall);
      touchFades.clear();
    }
  }

  /** Pauses, and moves on by half a generation. */
  private void step() {
    player.setPaused(true);
    catchUpWithPlayer();
    if (run != null && player.isOn() && run.view.isReady()) {
      run.halfStep();
      interrupt(run);
    }
  }

  /** Changes cells of the running board. Those that are not on the wall are ignored. */
  public void touch(Touch touch) {
    player.keepPlaying();
    catchUpWithPlayer();
    Size wall = fader.frame().size();
    Touch onWall =
        new Touch(
            touch.cells().stream().filter(cell -> isOn(wall, cell)).toList(),
            touch.alive(),
            touch.colour());
    if (run == null || onWall.cells().isEmpty()) {
      return;
    }
    run.touch(onWall);
    for (Touch.Cell cell : onWall.cells()) {
      int ball = cell.y() * wall.width() + cell.x();
      touchFades.touch(fader.frame(), ball, colour(ball));
    }
    touchFades.steerTo(fader.frame(), picture);
    caption(run);
  }

  private static boolean isOn(Size wall, Touch.Cell cell) {
    return cell.x() >= 0 && cell.x() < wall.width() && cell.y() >= 0 && cell.y() < wall.height();
  }

  /** The frame for a time in nanoseconds. However late that is, no picture is skipped. */
  public Frame frameAt(long now) {
    catchUpWithPlayer();
    if (run != null) {
      run.tick(now);
    }
    if (fader.isDoneAt(now) && run != null && isRunning()) {
      advance(run);
    }
    return touchFades.over(fader.frameAt(now), now);
  }

  /**
   * In place of {@link #frameAt} while something covers the show: obeys the player, but stands
   * still.
   */
  public void standBy() {
    catchUpWithPlayer();
  }

  /** Fades back in from what has covered the show, and then goes on where it was. */
  public void resumeFrom(Frame cover) {
    catchUpWithPlayer();
    fader.startFrom(cover);
    touchFades.clear();
    if (run == null) {
      fader.begin(picture, QUICK_FADE_NANOS, 0);
    } else {
      interrupt(run);
    }
  }

  /** How long the last frame stays right: 0 during a fade, and Long.MAX_VALUE at a standstill. */
  public long nanosUntilChange() {
    return fader.isFading() || touchFades.isFading()
        ? 0
        : run != null && isRunning() ? fader.remaining() : Long.MAX_VALUE;
  }

  boolean hasNothingNew() {
    return run != null && run.hasNothingNew();
  }

  private boolean isRunning() {
    return player.isOn()
        && !player.isPaused()
        && !(player.isWaiting() && run != null && run.isOver());
  }

  /** Takes up whatever has changed in the player. */
  @SuppressWarnings("ReferenceEquality") // Any new cue is a change, and this is asked every frame.
  void catchUpWithPlayer() {
    player.takeLoadedCue();

    boolean switched = wasOn != player.isOn();
    boolean justPaused = player.isPaused() && !wasPaused;
    Cue cue = player.cue();
    if (cue != null
        && (run == null || cue != run.cue)
        && (size == null || size.equals(cue.wall()))) {
      showCue(cue);
    }
    if (run != null && switched) {
      interrupt(run);
    } else if (run != null && justPaused) {
      // The fade under way is finished, because only a held picture is free of dither.
      quick = true;
      fader.stretch(fadeNanos(run), holdNanos(run));
    }
    if (run != null && wasPaused != player.isPaused()) {
      caption(run);
    }
    wasOn = player.isOn();
    wasPaused = player.isPaused();
  }

  private void showCue(Cue cue) {
    boolean newLook = run == null || !cue.look().name().equals(run.cue.look().name());
    if (newLook) {
      millisInLook = 0;
    }
    if (run != null && continuesRun(run, cue)) {
      boolean newPace = !cue.timing().equals(run.cue.timing());
      run.continueAs(cue);
      if (newLook) {
        interrupt(run);
        return;
      } else if (newPace) {
        fader.stretch(fadeNanos(run), holdNanos(run));
      }
      fader.replaceTarget(picture);
      caption(run);
    } else {
      start(new Run(cue, oracle));
    }
  }

  private void start(Run next) {
    run = next;
    fader.resize(next.cue.wall());
    fader.newScene();
    interrupt(next);
  }

  private boolean continuesRun(Run running, Cue cue) {
    return cue.id() == running.cue.id()
        ? cue.wall().equals(running.cue.wall())
            && cue.seed().board().equals(running.cue.seed().board())
            // On the plane a new rule restarts the pattern, or all that is out of view would be
            // lost.
            && (cue.opening() == null
                || running.cue.opening() == null
                || cue.seed().world().equals(running.cue.seed().world()))
        : player.repeats() && cue.seed().equals(running.cue.seed()) && !running.hasNothingNew();
  }

  private void advance(Run running) {
    if (running.isOver()) {
      player.end(running.cue.id());
      catchUpWithPlayer();
      return;
    } else if (running.hasNothingNew()) {
      start(running.again());
      return;
    } else if (!running.view.isReady()) {
      return;
    }
    if (!running.halfway) {
      driftIfDue(running);
    }
    running.halfStep();
    if (running.halfway && !running.cue.timing().mode().halves) {
      running.halfStep();
    }
    quick = false;
    fader.beginAtEndOfLast(picture, fadeNanos(running), holdNanos(running));
    caption(running);
  }

  private void driftIfDue(Run running) {
    if (millisInLook >= LOOK_MILLIS) {
      millisInLook = 0;
      player.takeNextLook();
      running.driftTo(requireNonNull(player.cue()));
    }
    millisInLook += running.cue.timing().generationMs();
  }

  /** Starts a new picture now, from whatever is on the wall. */
  private void interrupt(Run running) {
    quick = true;
    fader.begin(picture, fadeNanos(running), holdNanos(running));
    caption(running);
  }

  private int colour(int ball) {
    int width = fader.frame().size().width();
    return run == null || !player.isOn() ? 0 : run.colour(ball % width, ball / width);
  }

  private void caption(Run running) {
    caption =
        new Caption(
            running.cue,
            running.generation,
            running.halfway,
            running.view.board(),
            player.isPaused(),
            OptionalInt.empty(),
            false);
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

  /** Carries out a command, on this or on its player. */
  public void obey(Command command) {
    switch (command) {
      case NEXT -> player.next();
      case PREVIOUS -> player.previous();
      case RESTART -> player.restart();
      case PAUSE -> player.setPaused(true);
      case RESUME -> player.setPaused(false);
      case TOGGLE_PAUSE -> player.setPaused(!player.isPaused());
      case STEP -> step();
    }
    catchUpWithPlayer();
  }
}
