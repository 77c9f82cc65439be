package pongway.seed.folder;

import pongway.io.Text;

/** A good request that the seed folder, as it is, does not allow. Nothing has been changed. */
public final class RefusedException extends RuntimeException {
  public enum Reason {
    /** There is no such seed, or no such entry in the trash. */
    MISSING,
    /** The seed is not the version that was expected. */
    CHANGED,
    /** A name is taken, or the disk refuses. */
    BLOCKED
  }

  public final Reason reason;

  RefusedException(Reason reason, String message) {
    super(Text.printable(message));
    this.reason = reason;
  }

  RefusedException(String message) {
    this(Reason.BLOCKED, message);
  }
}
