package pongway.show;

import java.util.List;
import pongway.seed.Drawing;

/**
 * Makes cues for a player, which may be slow. It answers later, on the player's thread.
 *
 * @deprecated The service uses {@link CueMaker}, whose answers are futures.
 */
@Deprecated
public interface CueLoader {
  /**
   * Makes the first of these that can be played, and answers with {@link Player#take}.
   *
   * @param waitForSoup whether to wait for a soup that is still being searched for, or pass it over
   */
  void load(Player player, Ticket ticket, List<Entry> choices, boolean waitForSoup);

  /**
   * Works a pattern out under the present settings, and answers with {@link Player#take} or {@link
   * Player#miss}.
   */
  default void place(Player player, Ticket ticket, Entry entry, String name, Drawing drawing) {
    player.miss(ticket.id());
  }

  /** Hears what will be asked for next, so that it can be ready. */
  default void prepare(List<Entry> choices) {}
}
