package pongway.led;

import pongway.show.Frame;
import pongway.show.Oklab;
import pongway.show.Srgb;

/**
 * A picture as the whole LED levels that it rests on: one for each channel of each ball, from 0 to
 * 255.
 */
final class HeldPicture {
  private static final int GAIN_BITS = 12;

  final int[] colours;
  final int[] levels;

  private final int channels;
  private final float[] light = new float[4];
  WhiteBalance balance = WhiteBalance.NONE;

  HeldPicture(int balls, int channels) {
    this.channels = channels;
    colours = new int[balls];
    levels = new int[channels * balls];
  }

  /** Gives a ball's place in Oklab, which is that of its colour before the white balance. */
  void toOklab(int at, float[] points) {
    Oklab.locate(
        balance.fromLeds(levels, at, channels, 0),
        balance.fromLeds(levels, at, channels, 1),
        balance.fromLeds(levels, at, channels, 2),
        points,
        at);
  }

  /** The highest gain, up to 1, at which the levels add up to no more than the budget. */
  float allowedGain(float white, long budget) {
    if (round(white) <= budget) {
      return 1;
    }
    float gain = 0;
    for (int bit = 1; bit <= GAIN_BITS; bit++) {
      float higher = gain + 1f / (1 << bit);
      gain = round(white * higher) <= budget ? higher : gain;
    }
    return gain;
  }

  /** Sets the levels. If the budget can't give every live cell even one, the last go without. */
  void computeLevels(float white, long budget) {
    long excess = round(white) - budget;
    for (int i = levels.length - 1; excess > 0; i--) {
      excess -= levels[i];
      levels[i] = 0;
    }
  }

  /**
   * Gamma, white balance and brightness, for a white of the given level. Returns the sum of the
   * levels.
   */
  private long round(float white) {
    long sum = 0;
    for (int ball = 0; ball < colours.length; ball++) {
      int colour = colours[ball];
      for (int channel = 0; channel < 3; channel++) {
        light[channel] = Srgb.light(colour, channel);
      }
      balance.toLeds(light, 0, channels);
      int strongest = 0;
      int total = 0;
      for (int channel = 0; channel < channels; channel++) {
        levels[channels * ball + channel] = (int) (light[channel] * white + 0.5f);
        total += levels[channels * ball + channel];
        strongest = light[channel] > light[strongest] ? channel : strongest;
      }
      if (total == 0 && colour > Frame.LIVE && white * light[strongest] > 0) {
        levels[channels * ball + strongest] = 1;
        total = 1;
      }
      sum += total;
    }
    return sum;
  }
}
