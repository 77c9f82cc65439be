package pongway.led;

import pongway.show.Frame;
import pongway.show.Oklab;
import pongway.show.Srgb;

/** One end of a fade, as LED levels: a whole number from 0 to 255 for each channel of each ball. */
final class HeldPicture {
  private static final int GAIN_BITS = 12;

  final int[] colours;
  final int[] levels;

  private final int channels;
  private final float[] light = new float[4];

  HeldPicture(int balls, int channels) {
    this.channels = channels;
    colours = new int[balls];
    levels = new int[channels * balls];
  }

  /**
   * Converts a ball's levels to Oklab, the colour space that fades are mixed in. Undoes the white
   * balance first.
   */
  void toOklab(int at, WhiteBalance balance, float[] points) {
    Oklab.locate(
        balance.fromLeds(levels, at, channels, 0),
        balance.fromLeds(levels, at, channels, 1),
        balance.fromLeds(levels, at, channels, 2),
        points,
        at);
  }

  /**
   * The gain is the factor, up to 1, by which the power limit dims a picture. This finds the
   * highest at which the sum of the levels is within the budget.
   */
  float allowedGain(Light setting, long budget) {
    if (round(setting, 1) <= budget) {
      return 1;
    }
    float gain = 0;
    for (int bit = 1; bit <= GAIN_BITS; bit++) {
      float higher = gain + 1f / (1 << bit);
      gain = round(setting, higher) <= budget ? higher : gain;
    }
    return gain;
  }

  /**
   * Sets the levels. If the budget can't give every live cell even level 1, the last ones in the
   * chain stay dark.
   */
  void computeLevels(Light setting, float gain, long budget) {
    long excess = round(setting, gain) - budget;
    for (int i = levels.length - 1; excess > 0; i--) {
      excess -= levels[i];
      levels[i] = 0;
    }
  }

  /** Gamma, white balance, brightness and gain. Returns the sum of the levels. */
  private long round(Light setting, float gain) {
    float white = setting.white() * gain;
    long sum = 0;
    for (int ball = 0; ball < colours.length; ball++) {
      int colour = colours[ball];
      for (int channel = 0; channel < 3; channel++) {
        light[channel] = Srgb.light(colour, channel);
      }
      setting.balance().toLeds(light, 0, channels);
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
