package pongway.pi;

import static java.util.Objects.requireNonNull;

import pongway.io.Text;

/** A device that can't be used. Its message is one line, and carries the remedy. */
public final class DeviceException extends RuntimeException {
  private final boolean inUse;

  public DeviceException(String message) {
    this(message, false);
  }

  DeviceException(String message, boolean inUse) {
    super(Text.printable(message));
    this.inUse = inUse;
  }

  /** Whether all that is wrong is that another Pongway holds the device. */
  boolean isInUse() {
    return inUse;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
