package pongway.pi;

/** Which standard streams are terminals. The JDK can only say whether two of them are at once. */
public final class Stdio {
  private Stdio() {}

  public static boolean inputIsTerminal() {
    return Libc.isatty(0) == 1;
  }

  public static boolean outputIsTerminal() {
    return Libc.isatty(1) == 1;
  }
}
