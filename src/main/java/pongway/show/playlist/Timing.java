package pongway.show.playlist;

/** The pace of the show. */
public record Timing(FadeMode mode, int generationMs, int seedPauseMs) {
  /** How one generation becomes the next. */
  public enum FadeMode {
    /** Switches at once. */
    OFF(false, false),
    /** Shows the half-generation, then the new generation, without fading. */
    STEPPED(true, false),
    /** Fades to the new generation, and holds it. */
    CROSSFADE(false, true),
    /** Fades to the half-generation and holds, then to the new generation and holds. */
    HALF_GENERATION(true, true);

    public final boolean halves;
    public final boolean fades;

    FadeMode(boolean halves, boolean fades) {
      this.halves = halves;
      this.fades = fades;
    }
  }
}
