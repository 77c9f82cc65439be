package pongway.life;

import java.util.Arrays;
import java.util.Optional;

/** Finds the first generation at which a board repeats, however long its period. */
public final class History {
  /** Generation {@code again} is the first to equal an earlier one, {@code first}. */
  public record Repeat(int first, int again) {}

  private final int limit;

  /** An open-addressed table from fingerprint to generation, where -1 marks a free slot. */
  private final long[] fingerprints;

  private final int[] generations;

  /** Looks as far as generation {@code limit}. One history serves any number of searches. */
  public History(int limit) {
    this.limit = limit;
    fingerprints = new long[Integer.highestOneBit(limit) * 4];
    generations = new int[fingerprints.length];
  }

  /** Runs the universe until its board repeats. */
  public Optional<Repeat> firstRepeat(Universe universe) {
    Arrays.fill(generations, -1);
    int mask = generations.length - 1;
    for (int generation = 0; generation <= limit; generation++) {
      long fingerprint = universe.fingerprint();
      int slot = (int) fingerprint & mask;
      for (; generations[slot] >= 0; slot = (slot + 1) & mask) {
        if (fingerprints[slot] == fingerprint) {
          return Optional.of(new Repeat(generations[slot], generation));
        }
      }
      fingerprints[slot] = fingerprint;
      generations[slot] = generation;
      universe.run(1);
    }
    return Optional.empty();
  }
}
