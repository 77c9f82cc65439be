package pongway.life.ahead;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Transition;
import pongway.life.Universe;
import pongway.life.View;
import pongway.life.World;

/**
 * Gives the same generations as {@link Universe}, but a word of 64 cells at a time.
 *
 * <p>Round the cells lies a band, one cell wide, that stands for what is beyond the edges. Open
 * edges have a wide margin of unseen cells inside that band. Plane edges run as open ones.
 */
public final class Stepper implements View {
  /**
   * A change travels at most one cell a generation. It takes 112 generations to cross this margin,
   * and an error made by erasing there takes 96 to come back. So the visible board is exact for
   * over 200 generations.
   */
  private static final int OPEN_MARGIN = 112;

  /**
   * An object that reaches the margin's rim is erased up to this many cells inwards. Half an object
   * left behind could explode, and send debris back to the visible board.
   */
  private static final int ERASE_DEPTH = 16;

  /** Generation {@code again} is the first to equal an earlier one, {@code first}. */
  public record Repeat(int first, int again) {}

  /** How many visible cells are alive and resting, and how many are about to change. */
  public record Census(int alive, int resting, int births, int deaths) {}

  private final World world;
  private final int width;
  private final int height;
  private final int margin;
  private final int stride;
  private long[] now;
  private long[] next;

  /** Each cell's {@link #rest} in binary: one array for each digit, lowest first. */
  private final long[][] restDigits;

  // Masks: the cells within the band, those of them that don't touch it, and those on the wall.
  private final long[] inside;
  private final long[] offRim;
  private final long[] visible;

  /** Only the words from here, and before {@link #to}, are stepped. No life has gone further. */
  private int from;

  private int to;

  public Stepper(World world, Board seed) {
    this.world = world;
    width = world.size().width();
    height = world.size().height();
    margin = world.edges().isBoundless() ? OPEN_MARGIN : 0;
    stride = (width + 2 * margin + 2 + 63) / 64;
    // A spare word at each end lets every word read the words beside it.
    int length = (height + 2 * margin + 2) * stride + 2;
    now = new long[length];
    next = new long[length];
    restDigits = new long[32 - Integer.numberOfLeadingZeros(world.rule().restAfterDeath())][length];
    inside = boardGrownBy(margin);
    offRim = boardGrownBy(margin - 1);
    visible = boardGrownBy(0);
    start(seed);
  }

  private long[] boardGrownBy(int cells) {
    long[] mask = new long[now.length];
    for (int y = -cells; y < height + cells; y++) {
      for (int x = -cells; x < width + cells; x++) {
        put(mask, x, y, true);
      }
    }
    return mask;
  }

  private int rowStart(int y) {
    return 1 + (y + margin + 1) * stride;
  }

  private boolean get(long[] words, int x, int y) {
    int column = x + margin + 1;
    return (words[rowStart(y) + (column >> 6)] & (1L << column)) != 0;
  }

  private void put(long[] words, int x, int y, boolean value) {
    int column = x + margin + 1;
    int at = rowStart(y) + (column >> 6);
    words[at] = (words[at] & ~(1L << column)) | ((value ? 1L : 0L) << column);
  }

  /** Makes the seed the current generation. */
  public void start(Board seed) {
    Arrays.fill(now, world.edges() == Edges.ALIVE ? ~0L : 0);
    System.arraycopy(now, 0, next, 0, now.length);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        put(x, y, seed.state(x, y));
      }
    }
    from = rowStart(margin == 0 ? 0 : -1);
    to = rowStart(margin == 0 ? height : height + 1);
    joinEdges();
  }

  @Override
  public void set(int x, int y, boolean alive) {
    put(x, y, alive ? 1 : 0);
    joinEdges();
  }

  private void put(int x, int y, int state) {
    put(now, x, y, state == 1);
    for (int digit = 0; digit < restDigits.length; digit++) {
      put(restDigits[digit], x, y, ((world.rule().restLeft(state) >> digit) & 1) == 1);
    }
  }

  /** On a torus, the band is a copy of the opposite side. */
  private void joinEdges() {
    if (wraps()) {
      for (int west = from; west < to; west += stride) {
        int east = west + ((width + 1) >> 6);
        long firstCell = (now[west] >>> 1) & 1;
        long lastCell = (now[west + (width >> 6)] >>> width) & 1;
        now[west] = (now[west] & ~1L) | lastCell;
        now[east] = (now[east] & ~(1L << (width + 1))) | (firstCell << (width + 1));
      }
      System.arraycopy(now, rowStart(height - 1), now, rowStart(-1), stride);
      System.arraycopy(now, rowStart(0), now, rowStart(height), stride);
    }
  }

  @Override
  public void evaluateNextGeneration() {
    Rule rule = world.rule();
    for (int at = from; at < to; at++) {
      next[at] = (Words.next(now, at, stride, rule) & inside[at]) | (now[at] & ~inside[at]);
    }
    for (long[] digit : restDigits) {
      for (int at = from; at < to; at++) {
        next[at] &= ~digit[at];
      }
    }
  }

  private long resting(int at) {
    long resting = 0;
    for (long[] digit : restDigits) {
      resting |= digit[at];
    }
    return resting;
  }

  @Override
  public void updateCurrentGeneration() {
    if (world.rule().isGenerations()) {
      countDownRests();
    }
    long[] last = now;
    now = next;
    next = last;
    joinEdges();
    if (margin > 0) {
      eraseAtRim();
      followLife();
    }
  }

  /** Subtracts one from each rest, as on paper, and starts the rests of the cells that die. */
  private void countDownRests() {
    for (int at = from; at < to; at++) {
      long borrow = resting(at);
      long dying = now[at] & ~next[at];
      int fullRest = world.rule().restAfterDeath();
      for (long[] digit : restDigits) {
        long before = digit[at];
        digit[at] = (before ^ borrow) | ((fullRest & 1) == 1 ? dying : 0);
        borrow &= ~before;
        fullRest >>= 1;
      }
    }
  }

  /** Steps one more row on each side where life has reached the outermost. */
  private void followLife() {
    long top = 0;
    long bottom = 0;
    for (int n = 0; n < stride; n++) {
      top |= now[from + n];
      bottom |= now[to - 1 - n];
    }
    from = Math.max(top == 0 ? from : from - stride, rowStart(-margin));
    to = Math.min(bottom == 0 ? to : to + stride, rowStart(height + margin));
  }

  private void eraseAtRim() {
    for (int at = from; at < to; at++) {
      while ((now[at] & ~offRim[at]) != 0) {
        int column = (at - 1) % stride * 64 + Long.numberOfTrailingZeros(now[at] & ~offRim[at]);
        eraseObject(column - margin - 1, (at - 1) / stride - margin - 1, 2 * ERASE_DEPTH);
      }
    }
  }

  /** Erases a live cell, and the cells near the rim that belong to the same object. */
  private void eraseObject(int x, int y, int reach) {
    put(now, x, y, false);
    for (int j = y - 2; reach > 0 && j <= y + 2; j++) {
      for (int i = x - 2; i <= x + 2; i++) {
        int depth = margin + Math.min(Math.min(i, width - 1 - i), Math.min(j, height - 1 - j));
        if (depth >= 0 && depth < ERASE_DEPTH && alive(i, j)) {
          eraseObject(i, j, reach - 1);
        }
      }
    }
  }

  /** Runs until the visible board repeats, but no further than generation {@code limit}. */
  public Optional<Repeat> runUntilRepeat(int limit) {
    Map<Long, Integer> seen = new HashMap<>();
    for (int generation = 0; generation <= limit; generation++) {
      Integer first = seen.putIfAbsent(fingerprint(), generation);
      if (first != null) {
        return Optional.of(new Repeat(first, generation));
      }
      run(1);
    }
    return Optional.empty();
  }

  /** A 64-bit hash of the visible board. */
  long fingerprint() {
    long hash = 0;
    for (int at = rowStart(0), end = rowStart(height); at < end; at++) {
      long word = Words.hash(now[at] & visible[at], at);
      for (long[] digit : restDigits) {
        word = Words.hash(digit[at], word);
      }
      hash += word;
    }
    return hash;
  }

  /** Needs {@link #evaluateNextGeneration}. */
  public Census census() {
    int alive = 0;
    int resting = 0;
    int births = 0;
    int deaths = 0;
    for (int at = rowStart(0), end = rowStart(height); at < end; at++) {
      alive += Long.bitCount(now[at] & visible[at]);
      resting += Long.bitCount(resting(at));
      births += Long.bitCount(~now[at] & next[at] & visible[at]);
      deaths += Long.bitCount(now[at] & ~next[at] & visible[at]);
    }
    return new Census(alive, resting, births, deaths);
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public boolean alive(int x, int y) {
    return get(now, x, y);
  }

  @Override
  public int rest(int x, int y) {
    int rest = 0;
    for (int digit = 0; digit < restDigits.length; digit++) {
      rest |= get(restDigits[digit], x, y) ? 1 << digit : 0;
    }
    return rest;
  }

  @Override
  public Transition transition(int x, int y) {
    return Transition.of(get(now, x, y), get(next, x, y));
  }
}
