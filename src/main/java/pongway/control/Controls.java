package pongway.control;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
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

  /** Keeps the seed on show for ever. Throws BadInputException if it is in no file. */
  default void stay() {
    throw new BadInputException("this show can't stay on a seed");
  }

  /** Lights the wall, whatever has made it dark. Throws BadInputException. */
  default void wake() {
    throw new BadInputException("this show can't be woken");
  }

  /** Waits a moment, until the settings as they are now have reached the wall. */
  default void awaitSettings() {}

  default Condition condition() {
    return new Condition(
        Optional.of(Condition.Darkness.OFF).filter(any -> !snapshot().on()),
        false,
        ZonedDateTime.now(ZoneId.systemDefault()),
        Optional.empty());
  }

  /**
   * Hears that a seed's file has a new name. The config is changed to match, and saved before this
   * returns. What is playing goes on undisturbed. Throws BadInputException.
   *
   * @param oldNames each way of writing the old name, such as "mine" and "mine.txt"
   */
  @API(status = INTERNAL)
  default void renameSeed(List<String> oldNames, String newName) {}
}
