package pongway.cli.dialogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import pongway.io.Text;
import pongway.pi.Stdio;

/** Questions to the owner, and their answers. */
public record Dialogue(BufferedReader in, PrintWriter out) {
  public static Dialogue onStandardInput(PrintWriter out) {
    return new Dialogue(new BufferedReader(new InputStreamReader(System.in, UTF_8)), out);
  }

  public void say(String line) {
    out.println(Text.printable(line));
  }

  /**
   * Asks until the answer is one of the choices, its plural, or the start of just one. Returns its
   * index.
   */
  int choose(String question, List<String> choices) throws IOException {
    while (true) {
      out.print(question + " [" + String.join(", ", choices) + "] ");
      out.flush();
      String line = in.readLine();
      if (line == null) {
        out.println();
        throw new IOException("There was no answer, so nothing was changed.");
      }
      String answer = line.strip().toLowerCase(Locale.ROOT).replace(' ', '-');
      List<String> fitting =
          choices.stream()
              .filter(choice -> choice.startsWith(answer) || answer.equals(choice + "s"))
              .toList();
      if (fitting.size() == 1) {
        return choices.indexOf(fitting.get(0));
      }
      say(
          Text.quote(line)
              + (fitting.isEmpty() || answer.isEmpty()
                  ? " is none of the choices. Type one of them."
                  : " could be " + String.join(" or ", fitting) + ". Type more of it."));
    }
  }

  /** Whether anyone is there to answer, or has piped an answer in. */
  public boolean canAsk() throws IOException {
    return in.ready() || Stdio.inputIsTerminal();
  }

  /** Reads a line, which a terminal doesn't show. */
  @SuppressWarnings("SystemConsoleNull") // It can be before Java 22.
  public String secret(String question) throws IOException {
    out.print(question + " ");
    out.flush();
    Console console = Stdio.inputIsTerminal() ? System.console() : null;
    if (console == null) {
      return requireNonNullElse(in.readLine(), "");
    }
    return new String(requireNonNullElse(console.readPassword(), new char[0]));
  }

  public boolean confirm(String question) throws IOException {
    return choose(question, List.of("yes", "no")) == 0;
  }
}
