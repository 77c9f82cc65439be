package pongway.service;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.control.Signal;
import pongway.life.Size;
import pongway.show.Fader;
import pongway.show.Frame;
import pongway.show.Srgb;
import pongway.show.animation.Animator;
import pongway.show.animation.LookAhead;
import pongway.show.playlist.Cue;

/** Shows a signal: a seed of its own, or a colour that pulses once a second. */
final class SignalSource implements PictureSource {
  private static final Duration HALF_PULSE = Duration.ofMillis(500);

  /** The share of its light that a pulse keeps at its dimmest. */
  private static final float EBB = 0.08f;

  private final LookAhead lookAhead;
  private final Fader pulse = new Fader(new Size(1, 1));
  private final IntUnaryOperator pulsePicture = this::pulseColour;
  private @Nullable Signal signal;
  private @Nullable Animator seed;
  private Size size = new Size(0, 0);
  private boolean lit;
  private boolean hasTheWall;
  private boolean bright;
  private long turnsAt;
  private long endsAt;
  private long now;

  SignalSource(LookAhead lookAhead) {
    this.lookAhead = lookAhead;
  }

  /** Replaces any signal that is under way. Takes the cue for its seed, if it has one. */
  void start(Signal wanted, @Nullable Cue cue) {
    if ((!lit && !wanted.wakes()) || (cue != null && !cue.wall().equals(size))) {
      return;
    }
    signal = wanted;
    hasTheWall = false;
    seed = cue == null ? null : new Animator(cue, lookAhead);
  }

  void apply(Settings settings) {
    if (!settings.size().equals(size) || (lit && !settings.lit())) {
      end();
    }
    size = settings.size();
    lit = settings.lit();
  }

  private void end() {
    signal = null;
    seed = null;
  }

  /** Whether it wants the wall at this time. Ask before each frame. */
  boolean isActive(long time) {
    now = time;
    if (hasTheWall && now - endsAt >= 0) {
      end();
    }
    return signal != null;
  }

  /** Whether it has yet to {@link #takeOver}, which it must do even from another signal. */
  boolean isNew() {
    return !hasTheWall;
  }

  @Override
  public void takeOver(Frame last) {
    hasTheWall = true;
    bright = false;
    turnsAt = now;
    endsAt = now + TimeUnit.SECONDS.toNanos(requireNonNull(signal).seconds());
    if (seed != null) {
      seed.resumeFrom(last);
    } else {
      pulse.startFrom(last);
    }
  }

  @Override
  public Frame frameAt(long time) {
    if (seed != null) {
      return seed.frameAt(time);
    } else if (time - turnsAt >= 0) {
      turnsAt = time + HALF_PULSE.toNanos();
      bright = !bright;
      pulse.fadeTo(pulsePicture, HALF_PULSE);
    }
    return pulse.frameAt(time);
  }

  private int pulseColour(int ball) {
    int colour = requireNonNull(signal).colour();
    float share = bright ? 1 : EBB;
    return Frame.LIVE
        | Srgb.colour(
            share * Srgb.light(colour, 0),
            share * Srgb.light(colour, 1),
            share * Srgb.light(colour, 2));
  }

  @Override
  public long nanosUntilChange() {
    return seed == null ? 0 : Math.min(seed.nanosUntilChange(), endsAt - now);
  }

  /** Whether it is shown even on a wall that is dark. */
  boolean wakesTheWall() {
    return signal != null && signal.wakes();
  }
}
