package pongway.life;

import java.util.Arrays;

/**
 * The Life engine, in the shape of Clive Maxfield's: {@code CellData[y][x]}, {@link
 * #initializeUniverse}, then {@link #evaluateNextGeneration} and {@link #updateCurrentGeneration}
 * in turn. Between those two stands the half-generation.
 *
 * <p>Under a Generations rule, a resting cell is a dead one with a countdown. It stays dead until
 * that has run out.
 *
 * <p>Two things make it quick. A cell that is born or dies corrects its neighbours' counts, so
 * nothing is recounted; and only cells beside a change are evaluated.
 *
 * <p>It is finite, and runs plane edges as open ones. {@link View#of} gives the real plane.
 */
public final class Universe implements View {
  /**
   * Unseen cells on each side of an open board. A change travels at most one cell a generation. It
   * takes 112 generations to reach the outer edge, and an error made by erasing there takes 96 to
   * come back. So the visible board is exact for over 200 generations.
   */
  private static final int OPEN_MARGIN = 112;

  /**
   * An object that touches the outer edge is erased up to this many cells inwards. Half an object
   * left behind could explode, and send debris back to the visible board.
   */
  private static final int ERASE_DEPTH = 16;

  private final World world;
  private final int states;
  private final int margin;
  private final int width;
  private final int height;

  /** Has a spare last row and column, which stand for everything off a board that doesn't wrap. */
  private final CellData[][] cells;

  private final int[] west;
  private final int[] east;
  private final int[] north;
  private final int[] south;

  /** The rule, by neighbour count. */
  private final Transition[] ifDead = new Transition[9];

  private final Transition[] ifAlive = new Transition[9];

  /** For each row, the first and last column that changed in the last update. */
  private final int[] firstChange;

  private final int[] lastChange;

  /** The cells that the next update will flip, each as y << 16 | x. */
  private final int[] changing;

  private int changes;
  private boolean evaluated;
  private long fingerprint;

  public Universe(World world, Board seed) {
    this.world = world;
    states = world.rule().states();
    margin = world.edges().isBoundless() ? OPEN_MARGIN : 0;
    width = world.size().width() + 2 * margin;
    height = world.size().height() + 2 * margin;
    cells = new CellData[height + 1][width + 1];
    for (CellData[] row : cells) {
      Arrays.setAll(row, x -> new CellData());
    }
    west = beside(width, -1);
    east = beside(width, +1);
    north = beside(height, -1);
    south = beside(height, +1);
    for (int n = 0; n <= 8; n++) {
      ifDead[n] = Transition.of(State.DEAD, world.rule().livesNext(State.DEAD, n));
      ifAlive[n] = Transition.of(State.ALIVE, world.rule().livesNext(State.ALIVE, n));
    }
    firstChange = new int[height + 1];
    lastChange = new int[height + 1];
    changing = new int[width * height];
    initializeUniverse(seed);
  }

  /**
   * For each coordinate along a side, its neighbour: wrapped round to the other side, or the spare
   * row or column.
   */
  private int[] beside(int side, int step) {
    int[] beside = new int[side];
    for (int i = 0; i < side; i++) {
      boolean inside = i + step >= 0 && i + step < side;
      beside[i] = inside || world.edges() == Edges.WRAP ? (i + side + step) % side : side;
    }
    return beside;
  }

  /** Makes the seed the current generation. */
  public void initializeUniverse(Board seed) {
    forgetChanges();
    fingerprint = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        CellData cell = cells[y][x];
        cell.state = State.DEAD;
        cell.rest = 0;
        cell.transition = Transition.STAYING_DEAD;
        cell.neighbours = world.edges() == Edges.ALIVE ? 9 - span(x, width) * span(y, height) : 0;
      }
    }
    for (int y = margin; y < height - margin; y++) {
      for (int x = margin; x < width - margin; x++) {
        int state = seed.state(x - margin, y - margin);
        if (state == 1) {
          flip(x, y);
        } else if (state > 1 && state < states) {
          setRest(x, y, states - state);
        }
      }
      firstChange[y] = margin;
      lastChange[y] = width - margin - 1;
    }
  }

  @Override
  public void set(int x, int y, boolean alive) {
    setRest(x + margin, y + margin, 0);
    if (alive(x, y) != alive) {
      flip(x + margin, y + margin);
    }
    evaluated = false;
  }

  /** How many of a coordinate and its two neighbours lie on the board. */
  private static int span(int i, int side) {
    return Math.min(i + 1, side - 1) - Math.max(i - 1, 0) + 1;
  }

  /** Gives each cell its transition, and leaves its state alone. */
  @Override
  public void evaluateNextGeneration() {
    // The launcher's quick compiler would read these fields again for every cell.
    Transition[] ifAlive = this.ifAlive;
    Transition[] ifDead = this.ifDead;
    boolean wraps = wraps();
    int count = 0;
    for (int y = 0; y < height; y++) {
      int first =
          Math.min(firstChange[y], Math.min(firstChange[north[y]], firstChange[south[y]])) - 1;
      int last = Math.max(lastChange[y], Math.max(lastChange[north[y]], lastChange[south[y]])) + 1;
      if (wraps && (first < 0 || last >= width)) {
        first = 0;
        last = width - 1;
      }
      CellData[] row = cells[y];
      for (int x = Math.max(first, 0), end = Math.min(last, width - 1); x <= end; x++) {
        CellData cell = row[x];
        Transition next = (cell.state == State.ALIVE ? ifAlive : ifDead)[cell.neighbours];
        if (next == Transition.COMING_ALIVE || next == Transition.DYING) {
          // Few cells get this far, so asking about a rest here costs Life almost nothing.
          if (cell.rest > 0) {
            next = Transition.STAYING_DEAD;
          } else {
            changing[count++] = y << 16 | x;
          }
        }
        cell.transition = next;
      }
    }
    changes = count;
    evaluated = true;
  }

  /**
   * Moves on to the next generation. Calls {@link #evaluateNextGeneration} first, if the caller has
   * not.
   */
  @Override
  public void updateCurrentGeneration() {
    if (!evaluated) {
      evaluateNextGeneration();
    }
    int count = changes;
    forgetChanges();
    for (int i = 0; i < count; i++) {
      flip(changing[i] & 0xFFFF, changing[i] >> 16);
    }
    if (states > 2) {
      countDownRests(count);
    }
    for (int i = 0; margin > 0 && i < count; i++) {
      int x = changing[i] & 0xFFFF;
      int y = changing[i] >> 16;
      if (distanceToOuterEdge(x, y) == 0 && cells[y][x].state == State.ALIVE) {
        eraseObject(x, y, ERASE_DEPTH * 2);
      }
    }
  }

  @Override
  public void run(int generations) {
    for (int i = 0; i < generations; i++) {
      evaluateNextGeneration();
      updateCurrentGeneration();
    }
  }

  /** Cells that were resting have a generation less to wait, and those that just died start. */
  private void countDownRests(int flipped) {
    for (int y = 0; y < height; y++) {
      CellData[] row = cells[y];
      for (int x = 0; x < width; x++) {
        if (row[x].rest > 0) {
          setRest(x, y, row[x].rest - 1);
        }
      }
    }
    for (int i = 0; i < flipped; i++) {
      int x = changing[i] & 0xFFFF;
      int y = changing[i] >> 16;
      if (cells[y][x].state == State.DEAD) {
        setRest(x, y, states - 2);
      }
    }
  }

  private void setRest(int x, int y, int rest) {
    CellData cell = cells[y][x];
    long position = (long) y << 16 | x;
    fingerprint ^=
        (cell.rest == 0 ? 0 : scramble((long) cell.rest << 32 | position))
            ^ (rest == 0 ? 0 : scramble((long) rest << 32 | position));
    cell.rest = rest;
    if (rest == 0) {
      // It may be born now, although none of its neighbours has changed.
      noteChange(x, y);
    }
  }

  private void noteChange(int x, int y) {
    firstChange[y] = Math.min(firstChange[y], x);
    lastChange[y] = Math.max(lastChange[y], x);
  }

  private void forgetChanges() {
    changes = 0;
    evaluated = false;
    Arrays.fill(firstChange, 2 * width + 2);
    Arrays.fill(lastChange, -width - 2);
  }

  private void flip(int x, int y) {
    CellData[] row = cells[y];
    boolean born = row[x].state == State.DEAD;
    row[x].state = born ? State.ALIVE : State.DEAD;

    int change = born ? 1 : -1;
    int left = west[x];
    int right = east[x];
    CellData[] above = cells[north[y]];
    CellData[] below = cells[south[y]];
    above[left].neighbours += change;
    above[x].neighbours += change;
    above[right].neighbours += change;
    row[left].neighbours += change;
    row[right].neighbours += change;
    below[left].neighbours += change;
    below[x].neighbours += change;
    below[right].neighbours += change;
    noteChange(x, y);
    if (margin == 0 || distanceToOuterEdge(x, y) >= margin) {
      fingerprint ^= scramble((y << 16 | x) + 1);
    }
  }

  /** Erases a live cell, and the cells near the outer edge that belong to the same object. */
  private void eraseObject(int x, int y, int reach) {
    flip(x, y);
    for (int j = y - 2; reach > 0 && j <= y + 2; j++) {
      for (int i = x - 2; i <= x + 2; i++) {
        int distance = distanceToOuterEdge(i, j);
        if (distance >= 0 && distance < ERASE_DEPTH && cells[j][i].state == State.ALIVE) {
          eraseObject(i, j, reach - 1);
        }
      }
    }
  }

  private int distanceToOuterEdge(int x, int y) {
    return Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
  }

  /** Gives each position 64 unrelated bits. The multipliers are those of SplitMix64. */
  public static long scramble(long position) {
    long bits = position * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  public World world() {
    return world;
  }

  @Override
  public Size size() {
    return world.size();
  }

  @Override
  public boolean wraps() {
    return world.edges() == Edges.WRAP;
  }

  @Override
  public int neighbours(int x, int y) {
    return cells[y + margin][x + margin].neighbours;
  }

  @Override
  public boolean alive(int x, int y) {
    return cells[y + margin][x + margin].state == State.ALIVE;
  }

  @Override
  public int state(int x, int y) {
    CellData cell = cells[y + margin][x + margin];
    return cell.state == State.ALIVE ? 1 : cell.rest == 0 ? 0 : states - cell.rest;
  }

  @Override
  public int states() {
    return states;
  }

  @Override
  public Transition transition(int x, int y) {
    return cells[y + margin][x + margin].transition;
  }

  @Override
  public Board board() {
    return Board.ofStates(world.size(), this::state);
  }

  /** A 64-bit hash of the visible board. */
  public long fingerprint() {
    return fingerprint;
  }
}
