package pongway.life;

/** The wall-sized part of a running world, with [0,0] at its top left. */
public interface View {
  Size size();

  boolean alive(int x, int y);

  /** As {@link Board#state}. */
  default int state(int x, int y) {
    return alive(x, y) ? 1 : 0;
  }

  /** How many states the rule has. With more than two, a cell rests after it dies. */
  default int states() {
    return 2;
  }

  int neighbours(int x, int y);

  /** What the last {@link #evaluateNextGeneration} decided for this cell. */
  Transition transition(int x, int y);

  void evaluateNextGeneration();

  void updateCurrentGeneration();

  /**
   * Brings a cell of this generation to life, or clears it, even if it is resting. The transitions
   * are then out of date until the next {@link #evaluateNextGeneration}.
   */
  default void set(int x, int y, boolean alive) {
    throw new UnsupportedOperationException("this view's cells can't be changed");
  }

  /** Whether the opposite sides are joined. */
  boolean wraps();

  /** How many cells beyond each side may be asked about too. */
  default int border() {
    return 0;
  }

  /** Where in the world the view is. An update may move it. */
  default long left() {
    return 0;
  }

  default long top() {
    return 0;
  }

  /** False while the next generation is still being worked out elsewhere. */
  default boolean isReady() {
    return true;
  }

  default Board board() {
    return Board.ofStates(size(), this::state);
  }

  /** Runs whole generations. */
  default void run(int generations) {
    for (int i = 0; i < generations; i++) {
      evaluateNextGeneration();
      updateCurrentGeneration();
    }
  }
}
