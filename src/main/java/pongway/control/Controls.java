package pongway.control;

import org.jspecify.annotations.Nullable;
import pongway.seed.Drawing;
import pongway.seed.SeedLibrary;
import pongway.show.Command;
import pongway.show.Snapshot;

/** The running show, as keys, buttons and the network see it. Any thread may call. */
public interface Controls {
  void send(Command command);

  /** Plays a seed of the folder, or a soup. Throws BadInputException. */
  void play(String seed);

  /** Plays a pattern that is in no file. Throws BadInputException. */
  void play(String name, Drawing drawing);

  Snapshot snapshot();

  /** What the LEDs draw now. */
  int milliamps();

  /** The show's index of its seed folder, if it keeps one. */
  default @Nullable SeedLibrary library() {
    return null;
  }
}
