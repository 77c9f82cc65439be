package pongway.show;

import org.jspecify.annotations.Nullable;

/**
 * A stream's picture at one moment. A stream is the frames that another program sends. Its colours
 * are linear light from 0 to 1, so that nothing is rounded before it reaches the LEDs.
 */
public final class StreamPicture {
  /** Red, green and blue for each ball. */
  final float[] light;

  final boolean[] moving;

  StreamPicture(int balls) {
    light = new float[3 * balls];
    moving = new boolean[balls];
  }

  /** The light in one channel of a ball: 0 is red, 1 green and 2 blue. */
  public float light(int ball, int channel) {
    return light[3 * ball + channel];
  }

  /**
   * Whether the ball keeps changing. Only such a ball is dithered, so a still one can't flicker.
   */
  public boolean isMoving(int ball) {
    return moving[ball];
  }

  /** The ball's colour on a screen, in sRGB. */
  int colour(int ball) {
    return Srgb.colour(light(ball, 0), light(ball, 1), light(ball, 2));
  }

  /** Copies into the spare picture, or a new one if there is none, and returns the copy. */
  StreamPicture copyInto(@Nullable StreamPicture spare) {
    StreamPicture copy = spare != null ? spare : new StreamPicture(moving.length);
    System.arraycopy(light, 0, copy.light, 0, light.length);
    System.arraycopy(moving, 0, copy.moving, 0, moving.length);

    return copy;
  }
}
