package pongway.cli;

import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pongway.config.Config;
import pongway.io.Threads;
import pongway.life.Seed;
import pongway.life.View;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Views;
import pongway.pi.Stdio;
import pongway.seed.folder.SeedLibrary.Loaded;

@CommandLine.Command(description = "Prints generations as blanks and x, and then the seed's fate.")
final class PrintCommand extends BaseCommand {
  private static final String CLEAR = "\033[H\033[J";

  @Parameters(paramLabel = "SEED")
  private String seed = "";

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "How many rounds follow the seed. Default: 100.")
  private int generations = 100;

  @Option(
      names = "--delay-ms",
      paramLabel = "N",
      description = "How long each stands, on a terminal. Default: 100.")
  private int delayMs = 100;

  @Override
  public Integer call() {
    requireRange("--generations", generations, 0, 1_000_000);
    requireRange("--delay-ms", delayMs, 0, 86_400_000);
    Config config = configFile().readBoard(flags());
    Loaded loaded = load(seed, config);
    Seed start = placement(config).asWritten(loaded.name(), loaded.drawing());
    boolean terminal = Stdio.outputIsTerminal();
    View view = Views.of(start, config.size());
    for (int generation = 0; generation <= generations && !out().checkError(); generation++) {
      // In a file, resting cells stay blank, so that each picture can be saved as a seed.
      String board = String.join("\n", view.board().rows(' ', 'x', terminal ? '.' : ' '));
      if (terminal) {
        // With no line break after the last row, 24 rows fit a terminal of 24 without scrolling.
        out().print(CLEAR + board);
        out().flush();
        Threads.sleep(delayMs);
      } else {
        out().print("Generation " + generation + "\n" + board + "\n");
      }
      view.run(1);
    }
    out().println((terminal ? "\n" : "") + start.name() + " " + Fate.of(start).describe() + ".");
    return 0;
  }
}
