package pongway.control;

import java.time.ZonedDateTime;
import java.util.Optional;
import pongway.show.animation.Caption;

/**
 * How the wall stands at one moment, apart from its picture.
 *
 * @param lit whether the last frame was lit, as it is for a signal that wakes a dark wall
 * @param dark why the settings make it dark, if they do
 * @param night whether the night hours are in force
 * @param woken whether a wake is keeping it brighter than the night hours would
 * @param brightness the percentage that it really has, after any dimming for the night
 * @param sender the address that a stream comes from
 * @param time the wall's own
 * @param problem everything that is wrong
 * @param milliamps what the LEDs draw
 */
public record WallState(
    Caption caption,
    boolean lit,
    Optional<Darkness> dark,
    boolean night,
    boolean woken,
    int brightness,
    Source source,
    Optional<String> sender,
    ZonedDateTime time,
    Optional<String> problem,
    int milliamps) {
  /** Why a wall is dark. */
  public enum Darkness {
    OFF,
    NIGHT,
    BRIGHTNESS
  }

  /** Whose picture is on the wall. */
  public enum Source {
    SIGNAL,
    STREAM,
    SHOW
  }
}
