package pongway.io;

import java.nio.file.Path;

/** Where paths lead, judged by their names alone. */
public final class Places {
  private Places() {}

  /** As text, so that a path in the jar is the same as one made from its name. */
  public static boolean same(Path one, Path other) {
    return whole(one).equals(whole(other));
  }

  private static String whole(Path path) {
    return path.toAbsolutePath().normalize().toString();
  }
}
