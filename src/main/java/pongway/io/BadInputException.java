package pongway.io;

/**
 * A fault in something that the owner wrote. Its message is one line, complete and safe to print.
 */
public final class BadInputException extends RuntimeException {
  public final Fault fault;

  public BadInputException(Fault fault) {
    this.fault = fault;
  }

  public BadInputException(String problem) {
    this(Fault.of(problem));
  }

  public BadInputException(Object origin, String problem) {
    this(origin, 0, problem);
  }

  public BadInputException(Object origin, int line, String problem) {
    this(Fault.in(origin, line, problem));
  }

  @Override
  public String getMessage() {
    return fault.error();
  }
}
