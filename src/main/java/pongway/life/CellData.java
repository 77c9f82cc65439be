package pongway.life;

/** One cell. Maxfield's program calls its state nGenState, and its transition xGenState. */
final class CellData {
  /** What a cell is in a whole generation. */
  enum State {
    DEAD,
    ALIVE
  }

  State state = State.DEAD;
  Transition transition = Transition.STAYING_DEAD;

  /** Under a Generations rule, how many more generations a dead cell must rest. */
  int rest;
}
