package pongway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.pi.DeviceException;

/** The pongway command. */
@Command(
    name = "pongway",
    description =
        "Conway's Game of Life on a wall of ping-pong balls. With no command, runs the show.",
    footer =
        "%nSEED is a name in the seed folder, a path, clock:24, clock:12, soup, soup:mirror,"
            + " soup:pinwheel or soup:kaleidoscope. A soup may end in :NUMBER.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class)
public final class Main {
  static final int FAILURE = 1;
  static final int BAD_INPUT = 2;

  /** In the order in which the help lists them. */
  static final Map<String, Class<?>> COMMANDS = new LinkedHashMap<>();

  static {
    COMMANDS.put("run", RunCommand.class);
    COMMANDS.put("print", PrintCommand.class);
    COMMANDS.put("inspect", InspectCommand.class);
    COMMANDS.put("render", RenderCommand.class);
    COMMANDS.put("config", ConfigCommand.class);
    COMMANDS.put("setup", SetupCommand.class);
    COMMANDS.put("doctor", DoctorCommand.class);
    COMMANDS.put("test-pattern", TestPatternCommand.class);
    COMMANDS.put("blank", BlankCommand.class);
  }

  private Main() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    // picocli would load these modules only to convert options that we don't have.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    System.exit(execute(out, err, args));
  }

  static int execute(PrintWriter out, PrintWriter err, String... args) {
    List<String> words = withCommandFirst(args);
    CommandLine line = new CommandLine(new Main());
    // Each command costs reflection at start-up, so all are added only when they may be listed.
    if (COMMANDS.containsKey(words.get(0))) {
      line.addSubcommand(words.get(0), COMMANDS.get(words.get(0)));
    } else {
      COMMANDS.forEach(line::addSubcommand);
    }
    return line.setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((fault, all) -> misused(fault))
        .setExecutionExceptionHandler((fault, command, parsed) -> failed(fault, err))
        .execute(words.toArray(String[]::new));
  }

  /** Options may come before the command, and with no command the show runs. */
  private static List<String> withCommandFirst(String[] args) {
    List<String> words = new ArrayList<>(List.of(args));
    int at = 0;
    while (at < words.size() && words.get(at).startsWith("-")) {
      if (words.get(at).matches("-h|--help|-V|--version")) {
        return words.subList(at, at + 1);
      }
      at += words.get(at).matches("--json|--rle|--yes|-y|-o.+|.*=.*") ? 1 : 2;
    }
    words.add(0, at < words.size() ? words.remove(at) : "run");
    return words;
  }

  private static int misused(ParameterException fault) {
    PrintWriter err = fault.getCommandLine().getErr();
    err.println(Text.printable(String.valueOf(fault.getMessage())));
    UnmatchedArgumentException.printSuggestions(fault, err);
    err.println("See " + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return BAD_INPUT;
  }

  /** Anything but these is a bug, and gets its stack trace. */
  private static int failed(Exception fault, PrintWriter err) throws Exception {
    if (!(fault instanceof BadInputException
        || fault instanceof DeviceException
        || fault instanceof IOException)) {
      throw fault;
    }
    err.println(Text.printable(String.valueOf(fault.getMessage())));
    return fault instanceof BadInputException ? BAD_INPUT : FAILURE;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"pongway " + requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
