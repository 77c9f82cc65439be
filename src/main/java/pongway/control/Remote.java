package pongway.control;

import pongway.config.Config;

/** A way in that the config switches on, moves or switches off. */
public interface Remote {
  /** Brings it in line with the settings. Called a few times a second, so it can also retry. */
  void follow(Config config);

  /** Called once, at exit. */
  default void stop() {}
}
