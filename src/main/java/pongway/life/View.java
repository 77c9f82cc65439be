package pongway.life;

/** The wall-sized part of a running world, with [0,0] at its top left. */
public interface View {
  /** Its size is the wall's. */
  World world();

  boolean alive(int x, int y);

  /** Under a Generations rule, how many more generations a dead cell must rest. */
  default int rest(int x, int y) {
    return 0;
  }

  /** Counts the live cells among the eight round this one, which may lie just beyond the wall. */
  default int neighbours(int x, int y) {
    int count = 0;
    for (int place = 0; place < 9; place++) {
      count += place != 4 && alive(x + place % 3 - 1, y + place / 3 - 1) ? 1 : 0;
    }
    return count;
  }

  /** Gives each cell its transition, and leaves its state alone. */
  void evaluateNextGeneration();

  /** What {@link #evaluateNextGeneration} decided for this cell. It holds until the update. */
  Transition transition(int x, int y);

  /** Moves on to the generation that was evaluated. */
  void updateCurrentGeneration();

  /** Brings a cell to life, or clears it, even if it is resting. Evaluate again afterwards. */
  void set(int x, int y, boolean alive);

  default Size size() {
    return world().size();
  }

  /** Whether the opposite sides are joined. */
  default boolean wraps() {
    return world().edges() == Edges.WRAP;
  }

  /** How many states the rule has. With more than two, a cell rests after it dies. */
  default int states() {
    return world().rule().states();
  }

  /** As {@link Board#state}. */
  default int state(int x, int y) {
    if (alive(x, y)) {
      return 1;
    }
    int rest = rest(x, y);
    return rest == 0 ? 0 : states() - rest;
  }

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
