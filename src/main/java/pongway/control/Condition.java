package pongway.control;

import java.time.ZonedDateTime;
import java.util.Optional;

/**
 * How the wall stands, apart from its picture.
 *
 * @param dark why it is dark, if it is
 * @param night whether the night hours are in force
 * @param time the wall's own
 * @param problem everything that is wrong
 */
public record Condition(
    Optional<Darkness> dark, boolean night, ZonedDateTime time, Optional<String> problem) {
  /** Why a wall is dark. */
  public enum Darkness {
    OFF,
    NIGHT,
    BRIGHTNESS
  }
}
