package pongway.control;

/**
 * A command that is fine in itself, but that the wall can't take just now. The message says why.
 */
public final class BusyException extends RuntimeException {
  public BusyException(String message) {
    super(message, null, false, false);
  }
}
