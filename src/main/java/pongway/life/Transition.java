package pongway.life;

/** What a cell is in the half-generation: on its way from one state to the next. */
public enum Transition {
  STAYING_ALIVE,
  DYING,
  STAYING_DEAD,
  COMING_ALIVE;

  public static Transition of(boolean aliveNow, boolean aliveNext) {
    if (aliveNow) {
      return aliveNext ? STAYING_ALIVE : DYING;
    }
    return aliveNext ? COMING_ALIVE : STAYING_DEAD;
  }
}
