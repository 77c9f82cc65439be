package pongway.life;

/** One cell. Maxfield's program calls these fields nGenState, xGenState and numNeigh. */
final class CellData {
  State state = State.DEAD;
  Transition transition = Transition.STAYING_DEAD;
  int neighbours;

  /** Under a Generations rule, how many more generations a dead cell must rest. */
  int rest;
}
