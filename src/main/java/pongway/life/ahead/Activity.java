package pongway.life.ahead;

import java.util.Arrays;
import java.util.List;

/**
 * Scores each part of the plane by how much is about to change there, so that the camera can choose
 * where to look.
 */
final class Activity {
  /** For each corner between cells, the sum over all the cells above it and to its left. */
  private int[] sums = new int[0];

  private Box area = Box.EMPTY;
  private int stride;

  /**
   * Scores the cells of an area. A change scores more the sooner it comes. A live cell scores a
   * little too, so that the camera can find a still life.
   */
  void score(List<Plane> generations, Box where) {
    area = where;
    stride = area.width() + 1;
    int length = stride * (area.height() + 1);
    sums = sums.length < length ? new int[length] : sums;
    Arrays.fill(sums, 0, length, 0);
    generations.get(0).visitLive(area, (x, y) -> sums[corner(x + 1, y + 1)]++);
    for (int n = 1; n < generations.size(); n++) {
      int weight = generations.size() - n;
      generations
          .get(n)
          .visitDifferences(
              generations.get(n - 1), area, (x, y) -> sums[corner(x + 1, y + 1)] += weight);
    }
    for (int row = stride; row < length; row += stride) {
      int inRow = 0;
      for (int at = row; at < row + stride; at++) {
        inRow += sums[at];
        sums[at] = inRow + sums[at - stride];
      }
    }
  }

  private int corner(long x, long y) {
    return (int) (y - area.top()) * stride + (int) (x - area.left());
  }

  /** The total score of the cells in a window, which must lie within the scored area. */
  int in(Box window) {
    return in(corner(window.left(), window.top()), window.width(), window.height() * stride);
  }

  private int in(int corner, int across, int down) {
    return sums[corner + down + across]
        - sums[corner + down]
        - sums[corner + across]
        + sums[corner];
  }

  /** The window with the highest score. In a tie, the one nearest to the given window. */
  Box best(Box window) {
    Box best = window;
    int most = in(window);
    long nearest = 0;
    int across = window.width();
    int down = window.height() * stride;
    for (long y = area.top(); y <= area.bottom() - window.height(); y++) {
      int corner = corner(area.left(), y);
      for (long x = area.left(); x <= area.right() - across; x++) {
        int seen = in(corner++, across, down);
        if (seen >= most) {
          long distance = Math.abs(x - window.left()) + Math.abs(y - window.top());
          if (seen > most || distance < nearest) {
            best = Box.at(x, y, window.size());
            most = seen;
            nearest = distance;
          }
        }
      }
    }
    return best;
  }
}
