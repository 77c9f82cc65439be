package pongway.life;

/** What a cell is in a whole generation. */
enum State {
  DEAD,
  ALIVE
}
