package pongway.control;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.seed.Drawing;
import pongway.seed.SeedLibrary;
import pongway.show.Command;
import pongway.show.Entry;
import pongway.show.Snapshot;
import pongway.show.Touch;

/**
 * The running show, as keys, buttons and the network see it. Any thread may call. A command's
 * future completes when its effect has been drawn. A command that is refused throws
 * BadInputException at once.
 */
public interface Controls {
  /**
   * Waits for a command, so that its sender then reads the state that it made. It gives up after
   * half a second, because the search for a soup can take much longer.
   */
  @API(status = INTERNAL)
  static void await(CompletableFuture<?> command) {
    try {
      command.get(500, TimeUnit.MILLISECONDS);
    } catch (TimeoutException stillUnderWay) {
      // The sender gets the state as it is.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  @API(status = INTERNAL)
  default CompletableFuture<Void> obey(Command command) {
    send(command);
    return CompletableFuture.completedFuture(null);
  }

  /** Plays a seed of the folder, or a soup. */
  @API(status = INTERNAL)
  default CompletableFuture<Void> play(Entry entry) {
    play(entry.seed());
    return CompletableFuture.completedFuture(null);
  }

  /** Plays a pattern that is in no file. */
  @API(status = INTERNAL)
  default CompletableFuture<Void> play(Entry entry, Drawing drawing) {
    play(entry.seed(), drawing);
    return CompletableFuture.completedFuture(null);
  }

  /** Lights the wall, whatever has made it dark. */
  @API(status = INTERNAL)
  default CompletableFuture<Void> wakeUp() {
    wake();
    return CompletableFuture.completedFuture(null);
  }

  /** As {@link #wakeUp}, and also lifts a night's dimming until that night ends. */
  @API(status = INTERNAL)
  default CompletableFuture<Void> wakeUpFully() {
    return wakeUp();
  }

  /** Ends a wake, so that the night hours hold again. */
  @API(status = INTERNAL)
  default CompletableFuture<Void> sleep() {
    throw new BadInputException("this show has no night hours");
  }

  /**
   * Changes cells of the running board. Throws BusyException if the wall is dark, or shows a
   * stream.
   */
  @API(status = INTERNAL)
  default CompletableFuture<Void> touch(Touch touch) {
    throw new BadInputException("this show can't be touched");
  }

  @API(status = INTERNAL)
  default CompletableFuture<Void> signal(Signal signal) {
    throw new BadInputException("this show takes no signals");
  }

  /** Completes when the settings as they are now have reached the wall. */
  @API(status = INTERNAL)
  default CompletableFuture<Void> settingsDrawn() {
    awaitSettings();
    return CompletableFuture.completedFuture(null);
  }

  /** Keeps the seed on show for ever. Throws BadInputException if it is in no file. */
  default void stay() {
    throw new BadInputException("this show can't stay on a seed");
  }

  /**
   * Hears that a seed's file has a new name. The config is changed to match, and saved before this
   * returns. What is playing goes on undisturbed. Throws BadInputException.
   *
   * @param oldNames each way of writing the old name, such as "mine" and "mine.txt"
   */
  @API(status = INTERNAL)
  default void renameSeed(List<String> oldNames, String newName) {}

  Snapshot snapshot();

  @API(status = INTERNAL)
  default Playing playing() {
    return Playing.UNKNOWN;
  }

  /** What the LEDs draw now. */
  int milliamps();

  /** The show's index of its seed folder, if it keeps one. */
  default @Nullable SeedLibrary library() {
    return null;
  }

  default Condition condition() {
    return new Condition(
        Optional.of(Condition.Darkness.OFF).filter(any -> !snapshot().on()),
        false,
        ZonedDateTime.now(ZoneId.systemDefault()),
        Optional.empty());
  }

  /**
   * @deprecated This is {@link #obey}, with no future.
   */
  @Deprecated
  void send(Command command);

  /**
   * @deprecated This is {@link #play(Entry)}, with no future.
   */
  @Deprecated
  void play(String seed);

  /**
   * @deprecated This is {@link #play(Entry, Drawing)}, with no future.
   */
  @Deprecated
  void play(String name, Drawing drawing);

  /**
   * @deprecated This is {@link #wakeUp}, with no future.
   */
  @Deprecated
  default void wake() {
    throw new BadInputException("this show can't be woken");
  }

  /**
   * @deprecated This is {@link #settingsDrawn}, with no future.
   */
  @Deprecated
  default void awaitSettings() {}
}
