package pongway.cli;

import java.io.PrintWriter;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.pi.DeviceException;

/** Prints what doctor finds, and counts it. Only a fault changes the exit status. */
final class Findings {
  private final PrintWriter out;
  private int faults;
  private int warnings;

  Findings(PrintWriter out) {
    this.out = out;
  }

  void ok(String finding) {
    out.println("ok   " + Text.printable(finding));
  }

  /** Something that may give trouble, or that doctor can't be sure of. */
  void warn(String finding) {
    warnings++;
    out.println("WARN " + Text.printable(finding));
  }

  void fault(String finding) {
    faults++;
    out.println("FIX  " + Text.printable(finding));
  }

  /** Runs a check that throws, and returns whether it passed. */
  boolean passes(Runnable check) {
    try {
      check.run();
      return true;
    } catch (BadInputException | DeviceException e) {
      fault(String.valueOf(e.getMessage()));
      return false;
    }
  }

  int faults() {
    return faults;
  }

  String summary() {
    if (faults > 0) {
      return faults + " to fix.";
    }
    return (warnings == 0 ? "All is well." : "Nothing to fix, but read the lines marked WARN.")
        + " If the wall is still dark, check the wiring with pongway test-pattern.";
  }
}
