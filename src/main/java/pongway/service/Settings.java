package pongway.service;

import pongway.config.Config;
import pongway.life.Size;
import pongway.output.OutputSettings;
import pongway.show.playlist.CueSettings;
import pongway.show.playlist.Programme;

/**
 * Everything that the frame thread needs to know, as it stood at one moment. It applies all of it
 * between two frames, so a new pixel map never meets an old board size.
 *
 * @param config what the rest was made from
 */
record Settings(
    Config config,
    OutputSettings output,
    Lighting.State lighting,
    CueSettings cues,
    Programme programme) {
  Size size() {
    return cues.placement().world().size();
  }

  /** False while the wall is off, or dark for the night. */
  boolean lit() {
    return lighting.dark().isEmpty();
  }
}
