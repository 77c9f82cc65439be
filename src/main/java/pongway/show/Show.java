package pongway.show;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.life.Fate;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;

/**
 * Turns seeds, commands and the time into frames. It is a series of pictures, each faded to and
 * held: generation 0, the half-generation, generation 1, and so on. One thread owns it.
 */
public final class Show {
  /**
   * Works out a seed's fate, perhaps slowly and elsewhere. The answer is null until it is known.
   */
  public interface Oracle {
    Supplier<@Nullable Fate> foretell(Seed seed);
  }

  private static final long NANOS_PER_MS = 1_000_000;
  private static final double FADE_SHARE = 0.7;

  /** A fade that answers the owner, or opens a seed, takes no longer than this at any speed. */
  private static final long BRISK_NANOS = 700 * NANOS_PER_MS;

  private final Oracle oracle;
  private final Consumer<Seed> onFinished;
  private final Timeline timeline = new Timeline();
  private Timing timing;
  private Palette palette;
  private Frame frame;
  private @Nullable Run run;
  private boolean brisk;
  private boolean changing;
  private boolean waiting;

  /**
   * Makes a dark show.
   *
   * @param onFinished told when a seed has been seen enough; its last picture then stands until
   *     {@link #play} or {@link #encore}
   */
  public Show(Size size, Timing timing, Palette palette, Oracle oracle, Consumer<Seed> onFinished) {
    this.timing = timing;
    this.palette = palette;
    this.oracle = oracle;
    this.onFinished = onFinished;
    frame = new Frame(size);
  }

  /** Fades to a seed's generation 0. */
  public void play(Seed seed) {
    if (!seed.world().size().equals(frame.size())) {
      Frame resized = new Frame(seed.world().size());
      resized.fade = frame.fade + 1;
      resized.on = frame.on;
      resized.paused = frame.paused;
      frame = resized;
    }
    run = new Run(seed, palette, oracle);
    waiting = false;
    interrupt();
  }

  /** With nothing else to play, a seed runs to its end and restarts, or for ever if it cycles. */
  public void encore() {
    waiting = false;
    if (run != null) {
      run.alone = true;
      if (run.isOver()) {
        play(run.seed);
      }
    }
  }

  /** Takes back {@link #encore}: there may now be something else to play. */
  public void expectCompany() {
    if (run != null) {
      run.alone = false;
    }
  }

  /** Changes the edges or the rule under the running pattern. The size must be the same. */
  public void moveTo(World world) {
    if (run != null && !world.equals(run.seed.world())) {
      run.moveTo(world, palette);
      repaint();
    }
  }

  /** Changes the pace and the colours under the running pattern. */
  public void restyle(Timing newTiming, Palette newPalette) {
    timing = newTiming;
    timeline.stretch(fadeNanos(), holdNanos());
    if (run != null && !newPalette.equals(palette)) {
      run.painter = run.painter.with(newPalette);
      if (run.halfway) {
        run.painter.noteBirths();
      }
      repaint();
    }
    palette = newPalette;
  }

  /** Off fades to black and stops the clock. On carries on from there. */
  public void setOn(boolean on) {
    if (on != frame.on) {
      frame.on = on;
      interrupt();
    }
  }

  public void obey(Command command) {
    switch (command) {
      case NEXT -> {
        // Which seed comes next is for the playlist to say.
      }
      case RESTART -> {
        if (run != null) {
          play(run.seed);
        }
      }
      case PAUSE -> {
        // The fade under way is finished, because only a held picture is free of dither.
        frame.paused = true;
        brisk = true;
        timeline.stretch(fadeNanos(), holdNanos());
      }
      case RESUME -> frame.paused = false;
      case TOGGLE_PAUSE -> obey(frame.paused ? Command.RESUME : Command.PAUSE);
      case STEP -> {
        frame.paused = true;
        if (run != null && frame.on) {
          run.halfStep();
          interrupt();
        }
      }
    }
  }

  /** The frame for a time in nanoseconds. However late that is, no picture is skipped. */
  public Frame frameAt(long now) {
    timeline.tick(now);
    boolean pictureWasDrawn = frame.mix == 1;
    if (run != null && isRunning() && pictureWasDrawn && timeline.remaining() <= 0) {
      advance(run);
    }
    frame.mix = changing ? timeline.mix() : 1;
    return frame;
  }

  /** How long the last frame stays right: 0 during a fade, and Long.MAX_VALUE at a standstill. */
  public long nanosUntilChange() {
    if (frame.mix < 1) {
      return 0;
    }
    return run != null && isRunning() ? Math.max(0, timeline.remaining()) : Long.MAX_VALUE;
  }

  private boolean isRunning() {
    return frame.on && !frame.paused && !waiting;
  }

  private void advance(Run running) {
    if (running.isOver()) {
      waiting = true;
      onFinished.accept(running.seed);
      return;
    }
    running.halfStep();
    if (running.halfway && !timing.mode().halves) {
      running.halfStep();
    }
    brisk = false;
    timeline.follow(fadeNanos(), holdNanos());
    fadeOn();
  }

  /** Starts a new picture now, from whatever is on the wall. */
  private void interrupt() {
    brisk = true;
    timeline.begin(fadeNanos(), holdNanos());
    fadeOn();
  }

  private void fadeOn() {
    for (int ball = 0; ball < frame.from.length; ball++) {
      frame.from[ball] = frame.colour(ball);
    }
    if (frame.mix < 1) {
      frame.fade++;
    }
    repaint();
    changing = !Arrays.equals(frame.from, frame.to);
    frame.mix = 0;
  }

  private void repaint() {
    if (run == null) {
      return;
    }
    boolean differs = false;
    int width = frame.size().width();
    for (int ball = 0; ball < frame.to.length; ball++) {
      int colour = frame.on ? run.painter.colour(ball % width, ball / width, run.halfway) : 0;
      differs |= colour != frame.to[ball];
      frame.to[ball] = colour;
      frame.alive[ball] = run.universe.alive(ball % width, ball / width);
    }
    frame.fade += differs ? 1 : 0;
    frame.seed = run.seed;
    frame.generation = run.generation;
    frame.halfway = run.halfway;
  }

  private long pictureNanos() {
    return timing.generationMs() * NANOS_PER_MS / (timing.mode().halves ? 2 : 1);
  }

  private long fadeNanos() {
    long nanos = timing.mode().fades ? Math.round(FADE_SHARE * pictureNanos()) : 0;
    return brisk ? Math.min(nanos, BRISK_NANOS) : nanos;
  }

  private long holdNanos() {
    if (run != null && run.halfway && !timing.mode().halves) {
      return 0;
    } else if (run != null && run.generation == 0 && !run.halfway) {
      return timing.seedPauseMs() * NANOS_PER_MS;
    }
    return pictureNanos() - fadeNanos();
  }
}
