package pongway.control;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import pongway.io.Fault;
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
 * @param problems everything that is wrong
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
    List<Fault> problems,
    int milliamps) {
  /** All the problems in one line. */
  public Optional<String> problem() {
    return problems.stream().map(Fault::error).reduce((first, second) -> first + ". " + second);
  }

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
