package pongway.life.ahead;

import pongway.life.Size;

/** A rectangle of the plane. Its right and bottom are the first column and row outside it. */
record Box(long left, long top, long right, long bottom) {
  static final Box EMPTY = new Box(0, 0, 0, 0);

  static Box at(long left, long top, Size size) {
    return new Box(left, top, left + size.width(), top + size.height());
  }

  int width() {
    return (int) (right - left);
  }

  int height() {
    return (int) (bottom - top);
  }

  boolean isEmpty() {
    return right <= left || bottom <= top;
  }

  Size size() {
    return new Size(width(), height());
  }

  boolean contains(long x, long y) {
    return x >= left && x < right && y >= top && y < bottom;
  }

  boolean contains(Box other) {
    return union(other).equals(this);
  }

  Box grown(int by) {
    return new Box(left - by, top - by, right + by, bottom + by);
  }

  Box union(Box other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    return new Box(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  Box within(Box other) {
    return new Box(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  /** This box, moved as little as will take in a smaller one. */
  Box movedOver(Box smaller) {
    return at(
        Math.min(Math.max(left, smaller.right - width()), smaller.left),
        Math.min(Math.max(top, smaller.bottom - height()), smaller.top),
        size());
  }

  /** This box, moved by up to one cell on each axis. */
  Box steppedTowards(Box other) {
    return at(left + Long.signum(other.left - left), top + Long.signum(other.top - top), size());
  }
}
