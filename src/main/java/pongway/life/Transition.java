package pongway.life;

/** What a cell is in the half-generation: on its way from one state to the next. */
public enum Transition {
  STAYING_ALIVE,
  DYING,
  STAYING_DEAD,
  COMING_ALIVE;

  static Transition of(State now, boolean aliveNext) {
    if (now == State.ALIVE) {
      return aliveNext ? STAYING_ALIVE : DYING;
    }
    return aliveNext ? COMING_ALIVE : STAYING_DEAD;
  }
}
