package pongway.led;

import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.Oklab;

/**
 * Turns frames into the bytes of a chain, and makes no garbage doing so.
 *
 * <p>Once for each fade:
 *
 * <ol>
 *   <li>Both pictures go from sRGB (0 to 255) to linear light (0 to 1), then through brightness and
 *       the power limit to whole levels (0 to 255). The fade so starts and ends free of dither.
 *   <li>The balls that differ are located in Oklab. The rest stand steady.
 * </ol>
 *
 * <p>Then for each frame:
 *
 * <ol>
 *   <li>Those balls are blended, and return to linear light (floats, 0 to 255).
 *   <li>Dither rounds them to whole levels again, spending no more than the power budget.
 *   <li>Each level goes to its pixel's place in the chain.
 * </ol>
 */
public final class Pipeline {
  private final int pixels;
  private final boolean dithers;

  /** Where each ball's red, green and blue go in {@link #chain}. */
  private final int[] place;

  private final byte[] chain;
  private final HeldPicture from;
  private final HeldPicture to;
  private final float[] start;
  private final float[] end;
  private final float[] light;
  private final int[] movingBalls;
  private final Dither dither;
  private final SteadyGain steadyGain = new SteadyGain();

  private int moving;
  private long steadySum;
  private long sum;
  private long budget;
  private float gain = 1;
  private long fade = -1;
  private long scene;
  private Light setting = new Light(0, 0);

  /** Dither needs a fast, even frame rate. Without it, fades are rounded to the nearest level. */
  public Pipeline(Mapper mapper, boolean dithers) {
    this.dithers = dithers;
    Size size = mapper.size();
    int channels = 3 * size.cells();
    pixels = mapper.wiring().chainLength(size);
    chain = new byte[3 * pixels];
    place = new int[channels];
    for (int i = 0; i < channels; i++) {
      int pixel = mapper.getNeoNum(i / 3 % size.width(), i / 3 / size.width());
      place[i] = 3 * pixel + mapper.wiring().colorOrder().place(i % 3);
    }
    from = new HeldPicture(size.cells());
    to = new HeldPicture(size.cells());
    start = new float[channels];
    end = new float[channels];
    light = new float[channels];
    movingBalls = new int[size.cells()];
    dither = new Dither(channels);
  }

  /** Three bytes for each pixel, in chain order. The array is reused. */
  public byte[] render(Frame frame, Light now) {
    boolean adjusted = !now.equals(setting);
    if (adjusted || frame.fade() != fade) {
      setting = now;
      fade = frame.fade();
      beginFade(frame, adjusted);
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

  private void beginFade(Frame frame, boolean adjusted) {
    for (int ball = 0; ball < movingBalls.length; ball++) {
      from.colours[ball] = frame.from(ball);
      to.colours[ball] = frame.to(ball);
    }
    float white = 255 * setting.brightness() / 100f;
    budget = setting.budget(pixels);
    if (adjusted || frame.scene() != scene) {
      scene = frame.scene();
      steadyGain.reset();
    }
    from.settle(white * Math.min(adjusted ? 1 : gain, from.allowedGain(white, budget)), budget);
    gain = steadyGain.next(to.allowedGain(white, budget));
    to.settle(white * gain, budget);

    moving = 0;
    steadySum = 0;
    int[] a = from.levels;
    int[] b = to.levels;
    for (int at = 0; at < place.length; at += 3) {
      boolean moves = a[at] != b[at] || a[at + 1] != b[at + 1] || a[at + 2] != b[at + 2];
      if (moves) {
        movingBalls[moving++] = at;
        Oklab.locate((float) a[at], (float) a[at + 1], (float) a[at + 2], start, at);
        Oklab.locate((float) b[at], (float) b[at + 1], (float) b[at + 2], end, at);
      }
      for (int i = at; i < at + 3; i++) {
        dither.reset(i);
        chain[place[i]] = (byte) b[i];
        steadySum += moves ? 0 : b[i];
      }
    }
  }

  private void hold() {
    sum = steadySum;
    for (int n = 0; n < moving; n++) {
      for (int i = movingBalls[n]; i < movingBalls[n] + 3; i++) {
        chain[place[i]] = (byte) to.levels[i];
        sum += to.levels[i];
      }
    }
  }

  private void blend(float mix) {
    double wanted = 0;
    for (int n = 0; n < moving; n++) {
      Oklab.blend(start, end, mix, light, movingBalls[n]);
      for (int i = movingBalls[n]; i < movingBalls[n] + 3; i++) {
        light[i] = light[i] < 0 ? 0 : light[i] > 255 ? 255 : light[i];
        wanted += light[i];
      }
    }
    // Both ends are within the budget, but the way between two hues can bulge over it.
    long spare = budget - steadySum;
    float squeeze = wanted > spare ? Math.nextDown((float) (spare / wanted)) : 1;

    sum = steadySum;
    for (int n = 0; n < moving; n++) {
      for (int i = movingBalls[n]; i < movingBalls[n] + 3; i++) {
        light[i] *= squeeze;
        int level = dithers ? dither.floor(i, light[i]) : (int) light[i];
        chain[place[i]] = (byte) level;
        sum += level;
      }
    }
    // Rounding up is the only way left to exceed the budget, so it comes last.
    for (int n = 0; n < moving; n++) {
      for (int i = movingBalls[n]; i < movingBalls[n] + 3; i++) {
        if (sum < budget && light[i] < 255 && (dithers ? dither.repay(i) : light[i] % 1 >= 0.5f)) {
          chain[place[i]]++;
          sum++;
        }
      }
    }
  }
}
