package pongway.show.playlist;

/**
 * A player's request for a cue.
 *
 * @param seed the name of the seed that it follows
 * @param turn which look that seed has, as in {@link Cue#turn}
 */
public record Ticket(long id, String seed, int turn) {
  public static final Ticket FIRST = new Ticket(0, "", -1);

  /** The same seed keeps its look, and another gets the next. */
  int turnOf(String name) {
    return name.equals(seed) ? turn : turn + 1;
  }
}
