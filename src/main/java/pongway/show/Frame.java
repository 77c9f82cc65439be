package pongway.show;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.life.Size;

/**
 * What the wall should look like now: a fade between two pictures, and how far it has got. Balls
 * are numbered row by row from the top left.
 *
 * <p>A {@link Fader} reuses one frame, so another thread must work on a {@linkplain #copyInto
 * copy}.
 */
public final class Frame {
  /** Set above the colour of a ball that must never be dimmed to nothing. */
  public static final int LIVE = 1 << 24;

  private final Size size;
  public final int[] from;
  public final int[] to;

  float mix = 1;
  long beat;
  long scene;

  /** A stream's picture, which takes the place of the two others. */
  @Nullable StreamPicture stream;

  private final ColourMixer mixer = new ColourMixer();

  /** A dark frame. */
  public Frame(Size size) {
    this.size = size;
    from = new int[size.cells()];
    to = new int[size.cells()];
  }

  /** Replaces the picture at once. To fade to it, use a {@link Fader}. */
  public void fill(IntUnaryOperator colourOfBall) {
    Arrays.setAll(to, colourOfBall);
    stream = null;
    mix = 1;
    beat++;
  }

  public Size size() {
    return size;
  }

  public int from(int ball) {
    return stream != null ? stream.colour(ball) : from[ball];
  }

  public int to(int ball) {
    return stream != null ? stream.colour(ball) : to[ball];
  }

  /** The unrounded picture, if this frame comes from a stream. */
  public @Nullable StreamPicture stream() {
    return stream;
  }

  /** How far the fade has got, already eased: from 0, to 1 for a held picture. */
  public float mix() {
    return mix;
  }

  /**
   * Changes with each new picture, and many times a second in a stream. The power limit lets go a
   * little with each beat. Changing a few balls of the fade under way makes no beat.
   */
  public long beat() {
    return beat;
  }

  /** Whether this fades between the same two pictures as another frame does. */
  public boolean hasPicturesOf(Frame other) {
    return Arrays.equals(from, other.from) && Arrays.equals(to, other.to);
  }

  /** Changes when the pictures have nothing more to do with those before. */
  public long scene() {
    return scene;
  }

  /** The ball's colour now, in sRGB, with its {@link #LIVE} bit. */
  public int colour(int ball) {
    if (mix == 1 || from[ball] == to[ball]) {
      return to(ball);
    }
    return mixer.mix(from[ball], to[ball], mix) | (from[ball] & to[ball] & LIVE);
  }

  /** Copies into the spare frame, or a new one if that is the wrong size, and returns the copy. */
  public Frame copyInto(Frame spare) {
    Frame copy = spare.size.equals(size) ? spare : new Frame(size);
    System.arraycopy(from, 0, copy.from, 0, from.length);
    System.arraycopy(to, 0, copy.to, 0, to.length);
    copy.stream = stream == null ? null : stream.copyInto(copy.stream);
    copy.mix = mix;
    copy.beat = beat;
    copy.scene = scene;
    return copy;
  }

  /** Each ball's red, green and blue now, in sRGB, as a screen wants them. */
  public byte[] rgb() {
    byte[] rgb = new byte[3 * to.length];
    for (int ball = 0; ball < to.length; ball++) {
      int colour = colour(ball);
      rgb[3 * ball] = (byte) (colour >> 16);
      rgb[3 * ball + 1] = (byte) (colour >> 8);
      rgb[3 * ball + 2] = (byte) colour;
    }
    return rgb;
  }
}
