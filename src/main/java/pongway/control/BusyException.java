package pongway.control;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/**
 * A command that is fine in itself, but that the wall can't take just now. The message says why.
 */
@API(status = INTERNAL)
public final class BusyException extends RuntimeException {
  public BusyException(String message) {
    super(message, null, false, false);
  }
}
