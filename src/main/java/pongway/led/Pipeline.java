package pongway.led;

import java.util.Arrays;
import java.util.stream.IntStream;
import pongway.show.Frame;
import pongway.show.StreamPicture;

/**
 * Turns frames into the bytes of a chain, and makes no garbage doing so. Every frame takes the same
 * three steps:
 *
 * <ol>
 *   <li>Each LED gets its light, a float from 0 to 255: the picture's linear light, after white
 *       balance, brightness and the power limit's gain.
 *   <li>{@link Dither} rounds that to whole levels.
 *   <li>The levels go to their places in the chain.
 * </ol>
 */
public final class Pipeline {
  private final int pixels;
  private final int channels;
  private final boolean dithers;
  private final byte[] chain;

  /** The balls that have a pixel. The arrays below have an entry for each channel of each. */
  private final int[] balls;

  private final int[] placeInChain;
  private final float[] light;
  private final boolean[] moving;

  private final FadeLight fade;
  private final Dither dither;
  private final SteadyGain gain = new SteadyGain();
  private float gainAtStart = 1;
  private Light setting = new Light(0, 0);
  private long scene;
  private long beat;
  private long sum;

  /** Dither needs a fast, even frame rate. Without it, light is rounded to the nearest level. */
  public Pipeline(Fixture fixture, boolean dithers) {
    this.dithers = dithers;
    pixels = fixture.pixels();
    channels = fixture.channels();
    chain = new byte[channels * pixels];
    balls = fixture.balls();
    placeInChain =
        IntStream.range(0, channels * balls.length)
            .map(i -> fixture.place(balls[i / channels], i % channels))
            .toArray();
    light = new float[placeInChain.length];
    moving = new boolean[placeInChain.length];
    fade = new FadeLight(balls, channels);
    dither = new Dither(placeInChain.length);
  }

  /** Each pixel's bytes, in chain order. The array is reused. */
  public byte[] render(Frame frame, Light now) {
    boolean newBeat = frame.beat() != beat || frame.scene() != scene || !now.equals(setting);
    if (newBeat) {
      startBeat(frame, now);
    }
    long budget = setting.budget(pixels);
    StreamPicture stream = frame.stream();
    if (stream != null) {
      lightStream(stream, budget);
    } else {
      if (newBeat || !fade.hasEndsOf(frame)) {
        fade.findEnds(frame, setting, budget, gainAtStart, gain);
      }
      fade.blend(frame.mix(), setting.balance(), budget, light, moving);
    }
    if (!dithers) {
      Arrays.fill(moving, false);
    }
    sum = dither.round(light, moving, budget, gain.current() < 1);
    for (int i = 0; i < placeInChain.length; i++) {
      chain[placeInChain[i]] = (byte) dither.levels[i];
    }
    return chain;
  }

  /** What the last frame draws. */
  public int milliamps() {
    return Light.milliamps(pixels, sum);
  }

  /** A fade starts as dim as the wall was, unless the owner has just changed the light. */
  private void startBeat(Frame frame, Light now) {
    boolean sameLight = now.equals(setting);
    gainAtStart = sameLight ? gain.current() : 1;
    if (sameLight && frame.scene() == scene) {
      gain.nextBeat();
    } else {
      gain.reset();
    }
    setting = now;
    scene = frame.scene();
    beat = frame.beat();
  }

  /** A stream is rounded only at the end, which is what lets a dim one show more than 8 bits. */
  private void lightStream(StreamPicture picture, long budget) {
    double wanted = 0;
    for (int n = 0, at = 0; n < balls.length; n++, at += channels) {
      for (int channel = 0; channel < 3; channel++) {
        light[at + channel] = picture.light(balls[n], channel);
      }
      setting.balance().toLeds(light, at, channels);
      for (int i = at; i < at + channels; i++) {
        moving[i] = picture.isMoving(balls[n]);
        wanted += setting.white() * light[i];
      }
    }
    // Just under the exact share, so that the floats' own rounding can't exceed the budget.
    float allowed = wanted <= budget ? 1 : (float) (0.99999 * budget / wanted);
    float white = setting.white() * gain.lowerTo(allowed);
    for (int i = 0; i < light.length; i++) {
      light[i] *= white;
    }
  }
}
