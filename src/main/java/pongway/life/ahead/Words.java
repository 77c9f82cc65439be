package pongway.life.ahead;

import pongway.life.Rule;

/** Life on words: a {@code long} holds 64 cells of a row, with the leftmost in bit 0. */
final class Words {
  private Words() {}

  /**
   * The next generation of {@code words[at]}, where each row is {@code stride} words long. It adds
   * up the eight neighbours of all 64 cells at once, as a binary adder does, bit by bit.
   */
  static long next(long[] words, int at, int stride, Rule rule) {
    long north = words[at - stride];
    long self = words[at];
    long south = words[at + stride];
    long northWest = north << 1 | words[at - stride - 1] >>> 63;
    long northEast = north >>> 1 | words[at - stride + 1] << 63;
    long west = self << 1 | words[at - 1] >>> 63;
    long east = self >>> 1 | words[at + 1] << 63;
    long southWest = south << 1 | words[at + stride - 1] >>> 63;
    long southEast = south >>> 1 | words[at + stride + 1] << 63;
    if ((north | self | south | northWest | northEast | west | east | southWest | southEast) == 0) {
      return (rule.birth() & 1) == 0 ? 0 : ~0L;
    }
    long above = northWest ^ north ^ northEast;
    long beside = west ^ east;
    long below = southWest ^ south ^ southEast;
    long pairAbove = majority(northWest, north, northEast);
    long pairBeside = west & east;
    long pairBelow = majority(southWest, south, southEast);
    long carry = majority(above, beside, below);
    long pairs = pairAbove ^ pairBeside ^ pairBelow;
    long twoPairs = majority(pairAbove, pairBeside, pairBelow);
    long ones = above ^ beside ^ below;
    long twos = pairs ^ carry;
    long fours = twoPairs ^ (pairs & carry);
    long eights = twoPairs & pairs & carry;
    long next = 0;
    for (int counts = rule.birth() | rule.survival(); counts != 0; counts &= counts - 1) {
      int count = counts & -counts;
      // Each mask has the bits of the counts that have a 1, a 2, a 4 or an 8 in them.
      long hasCount =
          ((count & 0xAA) != 0 ? ones : ~ones)
              & ((count & 0xCC) != 0 ? twos : ~twos)
              & ((count & 0xF0) != 0 ? fours : ~fours)
              & (count == 0x100 ? eights : ~eights);
      next |=
          hasCount
              & (((rule.birth() & count) != 0 ? ~self : 0)
                  | ((rule.survival() & count) != 0 ? self : 0));
    }
    return next;
  }

  private static long majority(long a, long b, long c) {
    return (a & b) | (c & (a ^ b));
  }

  /**
   * Gives a word at a place 64 unrelated bits, so that their sum can stand for a whole picture. The
   * multipliers are those of SplitMix64.
   */
  static long hash(long word, long place) {
    long bits = word + (place + 1) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
