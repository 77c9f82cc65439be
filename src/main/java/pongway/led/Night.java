package pongway.led;

import java.time.LocalTime;

/** The hours, by the local clock, when the wall is dimmed to a percentage. */
public record Night(LocalTime from, LocalTime to, int brightness) {
  /** Judged afresh from the time alone, so that no jump of the clock can leave it wrong. */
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
