package pongway.show.playlist;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import pongway.seed.Drawing;

/**
 * Makes cues for a {@link Player}. That may mean reading a file or searching for a soup, so each
 * answer is a future. It is empty if the cue can't be played.
 */
public interface CueMaker {
  /** Cues that are asked for from now on are made for these. */
  void apply(CueSettings settings, Programme programme);

  /**
   * Makes a cue of the first of these entries that can be played.
   *
   * @param waitForSoup whether to wait for a soup that is still being searched for, or pass it over
   */
  CompletableFuture<Optional<Cue>> load(List<Entry> choices, boolean waitForSoup);

  /** Makes a cue of a pattern that has been read already, on the board as it is now. */
  CompletableFuture<Optional<Cue>> place(Entry entry, String name, Drawing drawing);

  /** Hears what will be asked for next, so that a soup can be searched for in good time. */
  void prepare(List<Entry> choices);
}
