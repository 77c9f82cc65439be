package pongway.life;

import pongway.life.CellData.State;

/**
 * The Life engine, in the shape of Clive Maxfield's: {@code CellData[y][x]}, {@link
 * #initializeUniverse}, then {@link #evaluateNextGeneration} and {@link #updateCurrentGeneration}
 * in turn. Between those two stands the half-generation, in which each cell has its transition.
 */
public final class Universe implements View {
  private final World world;
  private final int width;
  private final int height;
  private final CellData[][] cells;
  private boolean evaluated;

  /** Conway's Life with edges that wrap, from rows in which 1 is a live cell and 0 a dead one. */
  public Universe(int[][] seed) {
    this(new World(Board.of(seed).size(), Edges.WRAP, Rule.CONWAY), Board.of(seed));
  }

  /** The edges must be wrap, dead or alive, because there are no cells beyond the board. */
  public Universe(World world, Board seed) {
    if (world.edges().isBoundless()) {
      throw new IllegalArgumentException("a Universe needs WRAP, DEAD or ALIVE edges");
    }
    this.world = world;
    width = world.size().width();
    height = world.size().height();
    cells = new CellData[height][width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        cells[y][x] = new CellData();
      }
    }
    initializeUniverse(seed);
  }

  /** Makes the seed the current generation. */
  public void initializeUniverse(Board seed) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        set(x, y, seed.alive(x, y));
        cells[y][x].rest = world.rule().restLeft(seed.state(x, y));
      }
    }
  }

  /** Counts the live cells among the eight round this one. */
  @Override
  public int neighbours(int x, int y) {
    int count = 0;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        if ((dx != 0 || dy != 0) && isLiveNeighbour(x + dx, y + dy)) {
          count++;
        }
      }
    }
    return count;
  }

  private boolean isLiveNeighbour(int x, int y) {
    if (x >= 0 && x < width && y >= 0 && y < height) {
      return alive(x, y);
    }
    if (world.edges() == Edges.WRAP) {
      // Java's % gives -1 for -1, so the side is added first.
      return alive((x + width) % width, (y + height) % height);
    }
    return world.edges() == Edges.ALIVE;
  }

  @Override
  public void evaluateNextGeneration() {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        CellData cell = cells[y][x];
        boolean alive = cell.state == State.ALIVE;
        boolean livesNext = cell.rest == 0 && world.rule().livesNext(alive, neighbours(x, y));
        cell.transition = Transition.of(alive, livesNext);
      }
    }
    evaluated = true;
  }

  /** Calls {@link #evaluateNextGeneration} first, if the caller has not. */
  @Override
  public void updateCurrentGeneration() {
    if (!evaluated) {
      evaluateNextGeneration();
    }
    for (CellData[] row : cells) {
      for (CellData cell : row) {
        switch (cell.transition) {
          case COMING_ALIVE, STAYING_ALIVE -> cell.state = State.ALIVE;
          case DYING -> {
            cell.state = State.DEAD;
            cell.rest = world.rule().restAfterDeath();
          }
          case STAYING_DEAD -> cell.rest = Math.max(cell.rest - 1, 0);
        }
      }
    }
    evaluated = false;
  }

  @Override
  public void set(int x, int y, boolean alive) {
    cells[y][x].state = alive ? State.ALIVE : State.DEAD;
    cells[y][x].rest = 0;
    evaluated = false;
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public boolean alive(int x, int y) {
    return cells[y][x].state == State.ALIVE;
  }

  @Override
  public int rest(int x, int y) {
    return cells[y][x].rest;
  }

  @Override
  public Transition transition(int x, int y) {
    return cells[y][x].transition;
  }
}
