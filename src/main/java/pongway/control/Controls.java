package pongway.control;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import pongway.seed.Drawing;
import pongway.seed.folder.SeedLibrary;
import pongway.show.Frame;
import pongway.show.animation.Command;
import pongway.show.animation.Moment;
import pongway.show.animation.Touch;
import pongway.show.playlist.Entry;

/**
 * The running show, as keys, buttons and the network see it. Any thread may call. A command's
 * future completes when its effect has been drawn. A command that is refused throws
 * BadInputException at once.
 */
public interface Controls {
  /** How far the night hours are set aside, until that night ends. */
  enum Wake {
    NONE,
    /** A dark night is lit, but a dimmed one stays dimmed. */
    LIT,
    FULL
  }

  /**
   * Waits for a command, so that its sender then reads the state that it made. It gives up after
   * half a second, because the search for a soup can take much longer.
   */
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

  CompletableFuture<Void> obey(Command command);

  /** Plays a seed of the folder, or a soup. */
  CompletableFuture<Void> play(Entry entry);

  /** Plays a pattern that is in no file. */
  CompletableFuture<Void> play(Entry entry, Drawing drawing);

  /** Shows the running pattern in a look, and saves nothing. */
  CompletableFuture<Void> recolour(String look);

  /** Any wake but NONE also switches the wall on, and lifts a brightness of 0. */
  CompletableFuture<Void> wake(Wake wake);

  /**
   * Changes cells of the running board. Throws BusyException if the wall is dark, or shows a
   * stream.
   */
  CompletableFuture<Void> touch(Touch touch);

  CompletableFuture<Void> signal(Signal signal);

  /** The show as it is at the next frame, if it has started. */
  CompletableFuture<Optional<Moment>> moment();

  /** Completes when the settings as they are now have reached the wall. */
  CompletableFuture<Void> settingsDrawn();

  /** Keeps the seed on show for ever. Throws BadInputException if it is in no file. */
  void stay();

  /**
   * Puts every seed's name in the config and the show through a function, and saves the config.
   * What is playing goes on undisturbed. Returns the seeds that the config's file then names.
   */
  List<String> renameSeeds(UnaryOperator<String> newName);

  WallState state();

  /** A copy of the last frame. */
  Frame picture();

  /** The show's index of its seed folder. */
  SeedLibrary library();

  /**
   * A command that is fine in itself, but that the wall can't take just now. The message says why.
   */
  public static final class BusyException extends RuntimeException {
    public BusyException(String message) {
      super(message, null, false, false);
    }
  }
}
