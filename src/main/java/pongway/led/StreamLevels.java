package pongway.led;

import pongway.show.StreamPicture;

/**
 * Turns a stream's pictures into LED levels. Each picture goes from linear light (0 to 1) through
 * white balance, brightness and the power limit (0 to 255), and is rounded only then. The dither
 * carries on from one picture to the next, which is what lets a dim stream show more than 8 bits.
 */
final class StreamLevels {
  /** One for each channel of each ball that has a pixel. */
  final int[] levels;

  private final int[] balls;
  private final int channels;
  private final int pixels;
  private final boolean dithers;
  private final float[] light;
  private final Dither dither;
  private final StreamGain gain = new StreamGain();
  private Light setting = new Light(0, 0);
  private long scene;

  /**
   * Set when rounding to the nearest level goes over the budget. It stays set until the picture is
   * clear of the limit, or still balls would hop between two levels as the others move.
   */
  private boolean roundsDown;

  StreamLevels(int[] balls, int channels, int pixels, boolean dithers) {
    this.balls = balls;
    this.channels = channels;
    this.pixels = pixels;
    this.dithers = dithers;
    levels = new int[channels * balls.length];
    light = new float[levels.length];
    dither = new Dither(levels.length);
    for (int i = 0; i < levels.length; i++) {
      dither.reset(i);
    }
  }

  /** Sets the levels, and returns their sum. */
  long compute(StreamPicture picture, long newScene, Light now) {
    if (newScene != scene || !now.equals(setting)) {
      scene = newScene;
      setting = now;
      gain.reset();
      roundsDown = false;
    }
    long budget = setting.budget(pixels);
    float white = 255 * setting.brightness() / 100f;
    double wanted = white * balance(picture);
    // Just under the exact share, so that the floats' own rounding can't exceed the budget.
    float allowed = wanted <= budget ? 1 : (float) (0.99999 * budget / wanted);
    long sum = roundDown(picture, white * gain.at(picture.time(), allowed));
    // Rounding to the nearest adds at most half a level to each channel.
    roundsDown &= gain.current() < 1 || wanted + levels.length / 2.0 > budget;
    sum += roundStillBallsToNearest(picture, budget - sum);
    return sum + addDither(picture, budget - sum);
  }

  /** The factor, up to 1, by which the power limit dimmed the last picture. */
  float gain() {
    return gain.current();
  }

  /** Gives each channel its light after the white balance, and returns their sum. */
  private double balance(StreamPicture picture) {
    double sum = 0;
    for (int n = 0; n < balls.length; n++) {
      int at = channels * n;
      for (int channel = 0; channel < 3; channel++) {
        light[at + channel] = picture.light(balls[n], channel);
      }
      setting.balance().toLeds(light, at, channels);
      for (int i = at; i < at + channels; i++) {
        sum += light[i];
      }
    }
    return sum;
  }

  private boolean isDithered(StreamPicture picture, int n) {
    return dithers && picture.isMoving(balls[n]);
  }

  private long roundDown(StreamPicture picture, float white) {
    long sum = 0;
    for (int n = 0; n < balls.length; n++) {
      boolean dithered = isDithered(picture, n);
      for (int i = channels * n; i < channels * (n + 1); i++) {
        light[i] *= white;
        levels[i] = dithered ? dither.floor(i, light[i]) : (int) light[i];
        sum += levels[i];
      }
    }
    return sum;
  }

  /**
   * Rounds up what is nearer to the level above, and returns how many levels that adds. At the
   * power limit there may not be enough to spare. Then none is rounded up, so that balls of one
   * colour stay alike.
   */
  private long roundStillBallsToNearest(StreamPicture picture, long spare) {
    long added = roundsDown ? 0 : addToStillBalls(picture, 1);
    if (added > 0 && added > spare) {
      roundsDown = true;
      return added + addToStillBalls(picture, -1);
    }
    return added;
  }

  private long addToStillBalls(StreamPicture picture, int step) {
    long added = 0;
    for (int n = 0; n < balls.length; n++) {
      if (!isDithered(picture, n)) {
        for (int i = channels * n; i < channels * (n + 1); i++) {
          int extra = light[i] - (int) light[i] >= 0.5f ? step : 0;
          levels[i] += extra;
          added += extra;
        }
      }
    }
    return added;
  }

  /** Returns how many levels it adds. */
  private long addDither(StreamPicture picture, long spare) {
    long added = 0;
    for (int n = 0; n < balls.length; n++) {
      if (isDithered(picture, n)) {
        for (int i = channels * n; i < channels * (n + 1) && added < spare; i++) {
          if (levels[i] < 255 && dither.takeExtraLevel(i)) {
            levels[i]++;
            added++;
          }
        }
      }
    }
    return added;
  }
}
