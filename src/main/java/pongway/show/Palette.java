package pongway.show;

/** The colours of the two states and the four transitions, each as sRGB 0xRRGGBB. */
public record Palette(
    Scheme scheme,
    int alive,
    int dead,
    int stayingAlive,
    int comingAlive,
    int dying,
    int stayingDead,
    Backdrop backdrop) {

  /** Where live cells get their colour. */
  public enum Scheme {
    /** From this palette. */
    STATES,
    /** From their parents. */
    INHERIT
  }
}
