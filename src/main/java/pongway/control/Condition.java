package pongway.control;

import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How the wall stands, apart from its picture.
 *
 * @param dark why it is dark, if it is
 * @param night whether the night hours are in force
 * @param time the wall's own
 * @param problem everything that is wrong
 * @param sender the address that a stream comes from
 * @param woken whether a wake is keeping it brighter than the night hours would
 * @param brightness the percentage that it really has, after any dimming for the night
 */
public record Condition(
    Optional<Darkness> dark,
    boolean night,
    ZonedDateTime time,
    Optional<String> problem,
    Source source,
    Optional<String> sender,
    boolean woken,
    OptionalInt brightness) {
  /** For a wall that only ever has the show on it. */
  public Condition(
      Optional<Darkness> dark, boolean night, ZonedDateTime time, Optional<String> problem) {
    this(dark, night, time, problem, Source.SHOW, Optional.empty(), false, OptionalInt.empty());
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
