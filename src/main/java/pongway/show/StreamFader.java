package pongway.show;

import java.util.Arrays;
import pongway.life.Size;

/**
 * Fills in the time between a stream's frames. Unlike a {@link Fader} it moves at an even speed, so
 * that one short fade after another looks like one movement. Times are in nanoseconds.
 */
public final class StreamFader {
  /** A ball is moving while its changes come closer together than this. */
  private static final long STILL_NANOS = 400_000_000;

  /** At this pace the power limit stays down for 3 s, which is longer than a beat of music. */
  private static final long BEAT_NANOS = 50_000_000;

  private final Frame frame;
  private final StreamPicture picture;
  private final float[] from;
  private final float[] to;

  /** For each ball, the time until which its last change counts as recent. */
  private final long[] recentUntil;

  private long began;
  private long length;
  private boolean fading;
  private boolean anyMoving;

  /** Starts dark. */
  public StreamFader(Size size) {
    frame = new Frame(size);
    picture = new StreamPicture(size.cells());
    frame.stream = picture;
    from = new float[3 * size.cells()];
    to = new float[3 * size.cells()];
    recentUntil = new long[size.cells()];
    Arrays.fill(recentUntil, Long.MIN_VALUE);
  }

  public Size size() {
    return frame.size();
  }

  /** Takes on what another frame of the same size shows, so that the next fade starts from that. */
  public void startFrom(Frame other) {
    for (int i = 0; i < to.length; i++) {
      to[i] = Srgb.light(other.colour(i / 3), i % 3);
    }
    Arrays.fill(recentUntil, Long.MIN_VALUE);
    Arrays.fill(picture.moving, false);
    length = 0;
    fading = true;
    frame.scene = other.scene + 1;
  }

  /**
   * Starts a fade to one of the sender's frames. A repeat of the last frame changes nothing.
   *
   * @param rgb three bytes for each ball
   * @param srgb whether the bytes are screen colours, and not LED levels
   * @param nanos how long the fade takes; 0 shows the frame at once, without dither
   */
  public void fadeTo(byte[] rgb, boolean srgb, long now, long nanos) {
    mixAt(now);
    boolean differs = false;
    for (int ball = 0; ball < recentUntil.length; ball++) {
      int at = 3 * ball;
      int colour = (rgb[at] & 0xFF) << 16 | (rgb[at + 1] & 0xFF) << 8 | (rgb[at + 2] & 0xFF);
      differs |= setTarget(ball, colour, srgb, nanos > 0, now);
    }
    if (differs) {
      System.arraycopy(picture.light, 0, from, 0, from.length);
      began = now;
      length = nanos;
      fading = true;
    }
  }

  /** Shows a picture of screen colours at once. Balls that keep changing are dithered. */
  public void jumpTo(int[] colours, long now) {
    for (int ball = 0; ball < colours.length; ball++) {
      setTarget(ball, colours[ball], true, true, now);
    }
    length = 0;
    fading = true;
  }

  /** Returns whether that changed the ball's target. */
  private boolean setTarget(int ball, int colour, boolean srgb, boolean dithers, long now) {
    boolean differs = false;
    for (int channel = 0; channel < 3; channel++) {
      int value = (colour >> (16 - 8 * channel)) & 0xFF;
      float light = srgb ? Srgb.light(colour, channel) : value / 255f;
      differs |= light != to[3 * ball + channel];
      to[3 * ball + channel] = light;
    }
    if (differs) {
      picture.moving[ball] = dithers && now < recentUntil[ball];
      recentUntil[ball] = now + STILL_NANOS;
    }
    return differs;
  }

  /** The frame for a time. It is reused. */
  public Frame frameAt(long now) {
    mixAt(now);
    anyMoving = false;
    for (int ball = 0; ball < recentUntil.length; ball++) {
      picture.moving[ball] &= now < recentUntil[ball];
      anyMoving |= picture.moving[ball];
    }
    frame.beat = now / BEAT_NANOS;
    return frame;
  }

  private void mixAt(long now) {
    if (!fading) {
      return;
    }

    fading = length > 0 && now - began < length;
    if (fading) {
      float mix = (float) (now - began) / length;
      for (int i = 0; i < to.length; i++) {
        picture.light[i] = from[i] + (to[i] - from[i]) * mix;
      }
    } else {
      System.arraycopy(to, 0, picture.light, 0, to.length);
    }
  }

  /** Whether the last frame can stay on the wall: nothing is fading, and nothing is dithered. */
  public boolean isStill() {
    return !fading && !anyMoving;
  }
}
