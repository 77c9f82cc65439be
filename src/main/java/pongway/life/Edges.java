package pongway.life;

/** What lies beyond the board. */
public enum Edges {
  /** The opposite side: a torus, or "curved spacetime". */
  WRAP,
  /** A band of imaginary cells that never live. */
  DEAD,
  /** A band of imaginary cells that never die. */
  ALIVE,
  /** The rest of the plane, so that a glider can "keep on trucking". */
  OPEN,
  /** The infinite plane, with the wall as a camera on it. */
  PLANE;

  /** Whether cells can live beyond the board. */
  public boolean isBoundless() {
    return this == OPEN || this == PLANE;
  }
}
