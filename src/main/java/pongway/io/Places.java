package pongway.io;

import java.nio.file.Path;

/** Compares paths without looking at the disk, so links are not followed. */
public final class Places {
  private Places() {}

  /** Compares them as text, since Path.equals is false for a path in the jar and one outside. */
  public static boolean same(Path one, Path other) {
    return whole(one).equals(whole(other));
  }

  private static String whole(Path path) {
    return path.toAbsolutePath().normalize().toString();
  }
}
