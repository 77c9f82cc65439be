package pongway.pi.boot;

import pongway.io.Text;

/**
 * One thing that a check found.
 *
 * @param remedy what to do about it; empty if there is nothing to do, or {@code what} says it
 */
public record Finding(Severity severity, String what, String remedy) {
  public enum Severity {
    OK,
    /** Something that may give trouble, or that can't be known for sure. */
    WARNING,
    FAULT
  }

  public static Finding ok(String what) {
    return new Finding(Severity.OK, what, "");
  }

  public static Finding warning(String what, String remedy) {
    return new Finding(Severity.WARNING, what, remedy);
  }

  public static Finding fault(String what, String remedy) {
    return new Finding(Severity.FAULT, what, remedy);
  }

  /** For an error's message, which carries its own remedy. */
  public static Finding fault(String message) {
    return fault(message, "");
  }

  public String text() {
    return Text.printable(remedy.isEmpty() ? what : what + ". " + remedy);
  }
}
