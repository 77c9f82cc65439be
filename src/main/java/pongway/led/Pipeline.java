package pongway.led;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pongway.show.Frame;
import pongway.show.Oklab;
import pongway.show.StreamPicture;

/**
 * Turns frames into the bytes of a chain, and makes no garbage doing so.
 *
 * <p>Once for each fade, both pictures go from sRGB (0 to 255) to linear light (0 to 1), and
 * through white balance, brightness and the power limit to whole levels (0 to 255). The fade so
 * starts and ends free of dither. The balls that differ then go through {@link #blend} for each
 * frame. A stream has no such fades, and goes through {@link StreamLevels} instead.
 */
public final class Pipeline {
  private final int pixels;
  private final int channels;
  private final boolean dithers;
  private final byte[] chain;

  /** The balls that have a pixel. The arrays below have an entry for each channel of each. */
  private final int[] balls;

  private final int[] placeInChain;
  private final HeldPicture from;
  private final HeldPicture to;
  private final float[] start;
  private final float[] end;
  private final float[] light;
  private final Dither dither;
  private final SteadyGain steadyGain = new SteadyGain();

  /** The channels of the balls that differ between the two pictures. The rest stand steady. */
  private final int[] moving;

  private int movingCount;
  private long steadySum;
  private long sum;
  private long budget;
  private float gain = 1;
  private float startGain = 1;
  private long fade = -1;
  private long wholeFade = -1;
  private long scene;
  private Light setting = new Light(0, 0);
  private boolean plainRgb;
  private @Nullable StreamLevels streamLevels;

  /** Dither needs a fast, even frame rate. Without it, fades are rounded to the nearest level. */
  public Pipeline(Fixture fixture, boolean dithers) {
    this.dithers = dithers;
    pixels = fixture.pixels();
    channels = fixture.channels();
    chain = new byte[channels * pixels];
    balls = fixture.balls();
    int length = channels * balls.length;
    placeInChain =
        IntStream.range(0, length)
            .map(i -> fixture.place(balls[i / channels], i % channels))
            .toArray();
    from = new HeldPicture(balls.length, channels);
    to = new HeldPicture(balls.length, channels);
    start = new float[length];
    end = new float[length];
    light = new float[length];
    moving = new int[length];
    dither = new Dither(length);
  }

  public Pipeline(Mapper mapper, boolean dithers) {
    this(new Fixture(mapper.size(), mapper.wiring()), dithers);
  }

  /** Each pixel's bytes, in chain order. The array is reused. */
  public byte[] render(Frame frame, Light now) {
    StreamPicture stream = frame.stream();
    if (stream != null) {
      return renderStream(stream, frame.scene(), now);
    }
    boolean lightChanged = !now.equals(setting);
    if (lightChanged || frame.fade() != fade) {
      setting = now;
      fade = frame.fade();
      // A touch changes some balls in every frame. The gain and the dither of the rest must go on.
      boolean sameFade = !lightChanged && frame.wholeFade() == wholeFade && frame.scene() == scene;
      wholeFade = frame.wholeFade();
      computeBothPictures(frame, lightChanged, sameFade);
      findMovingBalls(sameFade);
    }
    if (frame.mix() == 1) {
      hold();
    } else {
      blend(frame.mix());
    }
    return chain;
  }

  /** What the last frame draws. */
  public int milliamps() {
    return Light.milliamps(pixels, sum);
  }

  private byte[] renderStream(StreamPicture picture, long streamScene, Light now) {
    if (streamLevels == null) {
      streamLevels = new StreamLevels(balls, channels, pixels, dithers);
    }
    sum = streamLevels.compute(picture, streamScene, now);
    for (int i = 0; i < placeInChain.length; i++) {
      chain[placeInChain[i]] = (byte) streamLevels.levels[i];
    }
    // The fade that follows a stream is worked out afresh, and starts as dim as the stream ended.
    fade = -1;
    gain = streamLevels.gain();
    setting = now;
    return chain;
  }

  private void computeBothPictures(Frame frame, boolean lightChanged, boolean sameFade) {
    for (int n = 0; n < balls.length; n++) {
      from.colours[n] = frame.from(balls[n]);
      to.colours[n] = frame.to(balls[n]);
    }
    from.balance = setting.balance();
    to.balance = setting.balance();
    plainRgb = channels == 3 && setting.balance().equals(WhiteBalance.NONE);
    float white = 255 * setting.brightness() / 100f;
    budget = setting.budget(pixels);
    if (lightChanged || frame.scene() != scene) {
      scene = frame.scene();
      steadyGain.reset();
    }
    startGain =
        Math.min(sameFade ? startGain : lightChanged ? 1 : gain, from.allowedGain(white, budget));
    from.computeLevels(white * startGain, budget);
    float allowed = to.allowedGain(white, budget);
    gain = sameFade ? steadyGain.lowerTo(allowed) : steadyGain.next(allowed);
    to.computeLevels(white * gain, budget);
  }

  private void findMovingBalls(boolean sameFade) {
    movingCount = 0;
    steadySum = 0;
    for (int at = 0; at < light.length; at += channels) {
      boolean moves = !Arrays.equals(from.levels, at, at + channels, to.levels, at, at + channels);
      if (moves) {
        from.toOklab(at, start);
        to.toOklab(at, end);
      }
      for (int i = at; i < at + channels; i++) {
        chain[placeInChain[i]] = (byte) to.levels[i];
        if (moves) {
          if (!sameFade) {
            dither.reset(i);
          }
          moving[movingCount++] = i;
        } else {
          steadySum += to.levels[i];
        }
      }
    }
  }

  private void hold() {
    sum = steadySum;
    for (int n = 0; n < movingCount; n++) {
      chain[placeInChain[moving[n]]] = (byte) to.levels[moving[n]];
      sum += to.levels[moving[n]];
    }
  }

  private void blend(float mix) {
    double wanted = mixInOklab(mix);
    squeezeIntoBudget(wanted);
    roundDown();
    roundUpWithinBudget();
  }

  /** Gives each channel its linear light, a float from 0 to 255, and returns their sum. */
  private double mixInOklab(float mix) {
    double wanted = 0;
    for (int n = 0; n < movingCount; n += channels) {
      int at = moving[n];
      Oklab.blend(start, end, mix, light, at);
      if (!plainRgb) {
        setting.balance().toLeds(light, at, channels);
      }
      for (int i = at; i < at + channels; i++) {
        light[i] = light[i] < 0 ? 0 : light[i] > 255 ? 255 : light[i];
        wanted += light[i];
      }
    }
    return wanted;
  }

  /**
   * Both ends of a fade are within the power budget, but a mix of two hues can need more than
   * either. This dims such a frame.
   */
  private void squeezeIntoBudget(double wanted) {
    long spare = budget - steadySum;
    if (wanted > spare) {
      float squeeze = Math.nextDown((float) (spare / wanted));
      for (int n = 0; n < movingCount; n++) {
        light[moving[n]] *= squeeze;
      }
    }
  }

  /** Puts whole levels in the chain. The dither remembers the fractions. */
  private void roundDown() {
    long total = steadySum;
    for (int n = 0; n < movingCount; n++) {
      int i = moving[n];
      int level = dithers ? dither.floor(i, light[i]) : (int) light[i];
      chain[placeInChain[i]] = (byte) level;
      total += level;
    }
    sum = total;
  }

  /** Rounding up is the only way left to exceed the budget, so it comes last. */
  private void roundUpWithinBudget() {
    for (int n = 0; n < movingCount && sum < budget; n++) {
      int i = moving[n];
      if (light[i] < 255 && (dithers ? dither.takeExtraLevel(i) : light[i] % 1 >= 0.5f)) {
        chain[placeInChain[i]]++;
        sum++;
      }
    }
  }
}
