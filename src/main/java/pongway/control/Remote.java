package pongway.control;

import java.util.Optional;
import pongway.config.Config;

/** A remote control, such as the page or the buttons, that the config switches on, moves or off. */
public interface Remote {
  /**
   * Brings it in line with the settings and the show. Called when either has changed, and every few
   * seconds while there is a {@link #problem}.
   */
  void follow(Config config);

  /** What keeps it from working, for the status. Any thread may ask. */
  default Optional<String> problem() {
    return Optional.empty();
  }

  /** Called once, at exit. */
  default void stop() {}
}
