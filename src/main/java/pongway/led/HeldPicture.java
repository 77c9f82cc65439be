package pongway.led;

import pongway.show.Frame;
import pongway.show.Srgb;

/** A picture as the whole LED levels that it rests on: three for each ball, from 0 to 255. */
final class HeldPicture {
  private static final int GAIN_BITS = 12;

  final int[] colours;
  final int[] levels;

  HeldPicture(int balls) {
    colours = new int[balls];
    levels = new int[3 * balls];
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
  void settle(float white, long budget) {
    long excess = round(white) - budget;
    for (int i = levels.length - 1; excess > 0; i--) {
      excess -= levels[i];
      levels[i] = 0;
    }
  }

  /** Gamma and brightness, for a white of the given level. Returns the sum of the levels. */
  private long round(float white) {
    long sum = 0;
    for (int ball = 0; ball < colours.length; ball++) {
      int colour = colours[ball];
      int strongest = 0;
      int total = 0;
      for (int channel = 0; channel < 3; channel++) {
        float light = Srgb.light(colour, channel);
        levels[3 * ball + channel] = (int) (light * white + 0.5f);
        total += levels[3 * ball + channel];
        strongest = light > Srgb.light(colour, strongest) ? channel : strongest;
      }
      if (total == 0 && colour > Frame.LIVE && white > 0) {
        levels[3 * ball + strongest] = 1;
        total = 1;
      }
      sum += total;
    }
    return sum;
  }
}
