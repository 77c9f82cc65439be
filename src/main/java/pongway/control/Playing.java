package pongway.control;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import pongway.show.playlist.Entry;

/**
 * What the player is doing.
 *
 * @param entry the playing cue as it was asked for
 * @param place its index in the playlist, if it is playing in its turn
 * @param searching whether the next cue has been asked for and has yet to come
 */
public record Playing(@Nullable Entry entry, OptionalInt place, boolean searching) {
  public static final Playing UNKNOWN = new Playing(null, OptionalInt.empty(), false);
}
