package pongway.service;

import pongway.config.Config;
import pongway.led.Light;
import pongway.life.Size;
import pongway.output.OutputSettings;
import pongway.show.playlist.CueSettings;
import pongway.show.playlist.Programme;

/**
 * Everything that the frame thread needs to know, as it stood at one moment. It applies all of it
 * between two frames, so a new pixel map never meets an old board size.
 *
 * @param version higher for each later one
 * @param lit false while the wall is off, or dark for the night
 * @param lightIfWoken for a signal that wakes a dark wall
 * @param config what the rest was made from
 */
record Settings(
    long version,
    OutputSettings output,
    Light light,
    boolean lit,
    CueSettings cues,
    Programme programme,
    Light lightIfWoken,
    Config config) {
  Size size() {
    return cues.placement().world().size();
  }
}
