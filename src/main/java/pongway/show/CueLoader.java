package pongway.show;

import java.util.List;
import pongway.seed.Drawing;

/** Makes cues for a player, which may be slow. It answers later, on the player's thread. */
public interface CueLoader {
  /** Makes the first of these that can be played now, and answers with {@link Player#take}. */
  void load(Player player, long id, List<Entry> choices);

  /**
   * Works a pattern out under the present settings, and answers with {@link Player#take} or {@link
   * Player#miss}.
   */
  default void place(Player player, long id, Entry entry, String name, Drawing drawing) {
    player.miss(id);
  }

  /** Hears what will be asked for next, so that it can be ready. */
  default void prepare(List<Entry> choices) {}
}
