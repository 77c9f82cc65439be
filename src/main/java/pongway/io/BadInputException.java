package pongway.io;

import static java.util.Objects.requireNonNull;

/**
 * A fault in something that the owner wrote. Its message is one line, complete and safe to print.
 */
public final class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(Text.printable(message));
  }

  public BadInputException(Object file, int line, String message) {
    this(file + ":" + line + ": " + message);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  /** The message with a full stop, unless it is a question, so that more can follow it. */
  public String sentence() {
    return getMessage() + (getMessage().endsWith("?") ? "" : ".");
  }
}
