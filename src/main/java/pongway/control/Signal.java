package pongway.control;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Cues;
import pongway.config.keys.Types;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.show.playlist.Entry;

/**
 * An alert, such as a doorbell's, that covers the show for a few seconds.
 *
 * @param entry the seed to play, or null to pulse the whole wall
 * @param colour the pulse's, as 0xRRGGBB
 * @param wakes whether it lights a dark wall
 */
public record Signal(@Nullable Entry entry, int colour, int seconds, boolean wakes) {
  private static final int USUAL_SECONDS = 5;
  private static final int MAX_SECONDS = 300;

  /** Reads the JSON that the API and MQTT take. Throws BadInputException. */
  public static Signal of(Map<String, @Nullable Object> body) {
    Map<String, @Nullable Object> cue = new HashMap<>(body);
    cue.values().removeIf(Objects::isNull);
    Object colour = cue.remove("color");
    Object seconds = requireNonNullElse(cue.remove("seconds"), USUAL_SECONDS);
    Object wake = requireNonNullElse(cue.remove("wake"), false);
    if (colour == null ? !cue.containsKey("seed") : !cue.isEmpty()) {
      throw new BadInputException(
          "a signal takes either \"color\", or \"seed\" with a cue's keys; both may have"
              + " \"seconds\" and \"wake\""
              + cue.keySet().stream()
                  .findFirst()
                  .map(field -> ", but this one has " + Text.quote(field))
                  .orElse(""));
    }
    double count = seconds instanceof Number number ? number.doubleValue() : 0;
    if (count % 1 != 0 || count < 1 || count > MAX_SECONDS) {
      throw new BadInputException(
          "a signal's seconds must be a whole number from 1 to " + MAX_SECONDS);
    }
    if (!(wake instanceof Boolean wakes)) {
      throw new BadInputException("a signal's wake must be true or false");
    }
    return colour == null
        ? new Signal(Cues.read(cue), 0, (int) count, wakes)
        : new Signal(null, Types.colourOf("color", colour), (int) count, wakes);
  }
}
