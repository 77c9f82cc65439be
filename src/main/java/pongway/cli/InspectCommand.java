package pongway.cli;

import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pongway.config.Config;
import pongway.control.Json;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.World;
import pongway.seed.Inspection;
import pongway.seed.Placement;
import pongway.seed.folder.SeedLibrary.Loaded;
import pongway.seed.format.Writers;

@CommandLine.Command(description = "Tells each seed's format, rule, board and fate.")
final class InspectCommand extends BaseCommand {
  @Parameters(paramLabel = "SEED", arity = "1..*")
  private List<String> seeds = List.of();

  @Option(
      names = "--at",
      paramLabel = "N",
      description = "Shows the board at this generation. Default: 0.")
  private int generation;

  @Option(names = "--json", description = "Prints a line of JSON for each seed.")
  private boolean json;

  @Option(names = "--rle", description = "Prints only the pattern, as RLE for Golly.")
  private boolean rle;

  /** A bad seed is reported, and the others are still inspected. */
  @Override
  public Integer call() {
    requireRange("--at", generation, 0, 1_000_000);
    if (json && rle) {
      throw new BadInputException("--json and --rle can't go together; choose one");
    }
    Config config = configFile().readBoard(flags());
    int status = 0;
    for (String seed : seeds) {
      try {
        Loaded loaded = load(seed, config);
        Inspection found =
            Inspection.of(loaded.name(), loaded.drawing(), placement(config), generation);
        out()
            .println(
                json
                    ? Json.write(found.fields())
                    : rle ? Writers.rle(found.whole()).strip() : describe(found, config));
      } catch (BadInputException e) {
        err().println(e.getMessage());
        status = Main.BAD_INPUT;
      }
    }
    return status;
  }

  private String describe(Inspection found, Config config) {
    World world = found.seed().world();
    String board = String.join("\n", found.board().rows());
    String states = world.rule().isGenerations() ? describeStates(found.board(), world.rule()) : "";
    String what =
        "%s: %s, %s".formatted(found.seed().name(), found.drawing().format(), world.rule());
    String where = "on %s with %s edges".formatted(found.board().size(), Text.word(world.edges()));
    return "%s, %s\nGeneration %s:\n%s%s\nIt %s.\n"
            .formatted(what, where, generation, board, states, found.fate().describe())
        + describePlane(found, placement(config));
  }

  private static String describeStates(Board board, Rule rule) {
    String column = "%" + String.valueOf(rule.states() - 1).length() + "s";
    return "\nIts states, where 0 is dead, 1 is alive, and a higher number is resting:\n"
        + board.states().stream()
            .map(row -> row.stream().map(column::formatted).collect(Collectors.joining(" ")))
            .collect(Collectors.joining("\n"));
  }

  private static String describePlane(Inspection found, Placement placement) {
    if (found.plays().edges() != Edges.PLANE) {
      return "";
    }
    return "The show plays it on the plane, with the wall as a camera, because "
        + placement.whyPlane(found.drawing())
        + (found.seed().world().edges() == Edges.PLANE
            ? ""
            : ". There it " + found.plays().fate().describe())
        + ".\n";
  }
}
