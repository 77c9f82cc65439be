package pongway.show.animation;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import pongway.life.Size;
import pongway.show.ColourMixer;
import pongway.show.Frame;

/**
 * Gives each ball that a touch has changed a short fade of its own, on top of the fade that the
 * whole wall is in. The other balls, and the beat of the generations, are left alone.
 */
final class TouchFades {
  private static final long QUICK_NANOS = 250_000_000;

  /** For a ball that is touched again during a quick fade. So not even one ball strobes. */
  private static final long SLOW_NANOS = 1_000_000_000;

  /** A fade starts this far in, so that its very first frame shows a change. */
  private static final long HEAD_START_NANOS = 10_000_000;

  private static final class Ball {
    /** Whether it has changed since the last frame, and whether by a touch of its own. */
    boolean changed;

    boolean touched;
    boolean fading;
    int from;
    int shown;
    long beganAt;
    long length;

    /** How long ago it was last touched, up to {@link #QUICK_NANOS}. */
    long sinceTouch = QUICK_NANOS;

    void begin(long now) {
      boolean justTouched = fading && sinceTouch < QUICK_NANOS;
      // A ball that only a neighbour has changed is slow, unless its own touch is still fading in.
      boolean quick = touched ? !justTouched : justTouched && length == QUICK_NANOS;
      length = quick ? QUICK_NANOS : SLOW_NANOS;
      sinceTouch = touched ? 0 : sinceTouch;
      from = shown;
      beganAt = now - HEAD_START_NANOS;
      fading = true;
      touched = false;
      changed = false;
    }
  }

  private final ColourMixer mixer = new ColourMixer();
  private Ball[] balls = {};
  private Frame drawn = new Frame(new Size(1, 1));
  private boolean active;
  private long lastFrameAt;

  /** Sends a touched ball straight to its colour, however far the wall's fade has yet to go. */
  void touch(Frame wall, int ball, int colour) {
    if (wall.from[ball] != colour || wall.to[ball] != colour) {
      if (wall.colour(ball) != colour) {
        change(wall, ball).touched = true;
      }
      wall.from[ball] = colour;
      wall.to[ball] = colour;
    }
  }

  /** Turns the other balls towards a new picture, at the pace of the wall's fade. */
  void steerTo(Frame wall, IntUnaryOperator picture) {
    for (int ball = 0; ball < wall.to.length; ball++) {
      int colour = picture.applyAsInt(ball);
      if (colour != wall.to[ball]) {
        change(wall, ball);
        wall.to[ball] = colour;
      }
    }
  }

  private Ball change(Frame wall, int number) {
    if (balls.length != wall.to.length) {
      balls = new Ball[wall.to.length];
      Arrays.setAll(balls, any -> new Ball());
    }
    Ball ball = balls[number];
    if (!ball.fading && !ball.changed) {
      ball.shown = wall.colour(number);
    }
    ball.changed = true;
    active = true;
    return ball;
  }

  boolean isFading() {
    return active;
  }

  /** Forgets the fades, because the wall no longer shows what they started from. */
  void clear() {
    balls = new Ball[0];
    active = false;
  }

  /** The wall's frame with these fades in it. That is the same frame, if there are none. */
  Frame over(Frame wall, long now) {
    if (!active) {
      return wall;
    }
    drawn = wall.copyInto(drawn);
    active = false;
    for (int number = 0; number < balls.length; number++) {
      Ball ball = balls[number];
      ball.sinceTouch = ball.fading ? ball.sinceTouch + now - lastFrameAt : QUICK_NANOS;
      if (ball.changed) {
        ball.begin(now);
      }
      ball.fading &= now - ball.beganAt < ball.length;
      if (ball.fading) {
        ball.shown = colour(ball, wall.colour(number), now);
        drawn.from[number] = ball.shown;
        drawn.to[number] = ball.shown;
        active = true;
      }
    }
    lastFrameAt = now;
    return drawn;
  }

  /** Starts fast and ends gently, so that even a dim wall answers a finger at once. */
  private int colour(Ball ball, int target, long now) {
    float left = 1 - (float) (now - ball.beganAt) / ball.length;
    return mixer.mix(ball.from, target, 1 - left * left * left) | (target & Frame.LIVE);
  }
}
