package pongway.life;

/** What a cell is in a whole generation. */
public enum State {
  DEAD,
  ALIVE
}
