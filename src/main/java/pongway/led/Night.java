package pongway.led;

import java.time.LocalTime;

/** The hours, by the local clock, when the wall is dimmed to a percentage. */
public record Night(LocalTime from, LocalTime to, int brightness) {
  /**
   * Whether a time is in the night hours. Nothing is remembered, so the answer is right even after
   * the clock has jumped.
   */
  public boolean covers(LocalTime now) {
    boolean begun = !now.isBefore(from);
    boolean ended = !now.isBefore(to);
    return from.isAfter(to) ? begun || !ended : begun && !ended;
  }

  /** Night never makes the wall brighter. */
  public Light dim(Light day) {
    return day.withBrightness(Math.min(brightness, day.brightness()));
  }
}
