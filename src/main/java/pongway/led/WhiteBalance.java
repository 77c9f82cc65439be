package pongway.led;

/** The percentage of red, green and blue that is kept, in linear light. */
public record WhiteBalance(int red, int green, int blue) {
  public static final WhiteBalance NONE = new WhiteBalance(100, 100, 100);

  /**
   * Turns a colour's red, green and blue, in place, into what each of a pixel's LEDs must give.
   * With a fourth channel, what the three share goes to that first.
   */
  void toLeds(float[] light, int at, int channels) {
    float shared = channels == 3 ? 0 : Math.min(light[at], Math.min(light[at + 1], light[at + 2]));
    for (int channel = 0; channel < 3; channel++) {
      light[at + channel] = (light[at + channel] - shared) * share(channel);
    }
    if (channels == 4) {
      light[at + 3] = shared;
    }
  }

  /** The other way: one of red, green and blue, from the levels of a pixel's LEDs. */
  float fromLeds(int[] levels, int at, int channels, int channel) {
    return (levels[at + channel] == 0 ? 0 : levels[at + channel] / share(channel))
        + (channels == 4 ? levels[at + 3] : 0);
  }

  private float share(int channel) {
    return (channel == 0 ? red : channel == 1 ? green : blue) / 100f;
  }
}
