package pongway.pi;

import static java.util.Objects.requireNonNull;

import pongway.io.Text;

/** A device that can't be used. Its message is one line, and carries the remedy. */
public final class DeviceException extends RuntimeException {
  public DeviceException(String message) {
    super(Text.printable(message));
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
