package pongway.life.ahead;

import java.util.Arrays;
import java.util.Optional;
import pongway.life.Universe;

/** Finds the first generation at which a board repeats, however long its period. */
public final class History {
  /** Generation {@code again} is the first to equal an earlier one, {@code first}. */
  public record Repeat(int first, int again) {}

  private final int limit;

  /** By generation. It grows as needed, because most boards repeat long before the limit. */
  private long[] fingerprints = new long[256];

  /** An open-addressed index of the fingerprints, never more than half full. -1 is a free slot. */
  private int[] generations = new int[512];

  /** Looks as far as generation {@code limit}. One history serves any number of searches. */
  public History(int limit) {
    this.limit = limit;
  }

  /** Runs the universe until its board repeats. */
  public Optional<Repeat> firstRepeat(Universe universe) {
    Arrays.fill(generations, -1);
    for (int generation = 0; generation <= limit; generation++) {
      if (generation == fingerprints.length) {
        grow();
      }
      fingerprints[generation] = universe.fingerprint();
      int first = index(generation);
      if (first < generation) {
        return Optional.of(new Repeat(first, generation));
      }
      universe.run(1);
    }
    return Optional.empty();
  }

  /** Enters a generation in the index, and returns the first that had its fingerprint. */
  private int index(int generation) {
    int mask = generations.length - 1;
    int slot = (int) fingerprints[generation] & mask;
    for (; generations[slot] >= 0; slot = (slot + 1) & mask) {
      if (fingerprints[generations[slot]] == fingerprints[generation]) {
        return generations[slot];
      }
    }
    generations[slot] = generation;
    return generation;
  }

  private void grow() {
    int known = fingerprints.length;
    fingerprints = Arrays.copyOf(fingerprints, 2 * known);
    generations = new int[4 * known];
    Arrays.fill(generations, -1);
    for (int generation = 0; generation < known; generation++) {
      index(generation);
    }
  }
}
