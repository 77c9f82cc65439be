package pongway.life;

/** A width and a height, in cells. */
public record Size(int width, int height) {
  /** The longest side of any board or pattern. */
  public static final int MAX_SIDE = 256;

  public int cells() {
    return width * height;
  }

  public boolean holds(Size other) {
    return other.width <= width && other.height <= height;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
