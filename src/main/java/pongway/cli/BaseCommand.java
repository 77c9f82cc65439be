package pongway.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.keys.Key;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.Drawing;
import pongway.seed.Placement;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.folder.SeedLibrary.Loaded;

/** The options that every command takes. */
abstract class BaseCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "The config file. Default: ./pongway.toml, else /etc/pongway/pongway.toml.")
  @Nullable Path configPath;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "Overrides board.width and board.height.")
  private @Nullable String size;

  @Option(
      names = "--edges",
      paramLabel = "EDGES",
      description = "Overrides board.edges: wrap, dead, alive, open or plane.")
  private @Nullable String edges;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = "Overrides board.rule, and a seed's own.")
  private @Nullable String rule;

  private @Nullable SeedLibrary library;

  PrintWriter out() {
    return requireNonNull(spec).commandLine().getOut();
  }

  /** Prints one line, in which no file's name can give the terminal orders. */
  void say(String line) {
    out().println(Text.printable(line));
  }

  PrintWriter err() {
    return requireNonNull(spec).commandLine().getErr();
  }

  ConfigFile configFile() {
    return ConfigFile.find(configPath);
  }

  void sayWhichConfig() {
    err().println("Config: " + configFile().describe());
  }

  /** The keys that the command line overrides. */
  Map<Key, Object> flags() {
    Map<Key, Object> flags = new EnumMap<>(Key.class);
    if (size != null) {
      String[] sides = size.split("[xX×]", -1);
      if (sides.length != 2) {
        throw new BadInputException(
            "--size can't be " + Text.quote(size) + "; write the width and height, such as 12x12");
      }
      flags.put(Key.BOARD_WIDTH, Key.BOARD_WIDTH.read(sides[0]));
      flags.put(Key.BOARD_HEIGHT, Key.BOARD_HEIGHT.read(sides[1]));
    }
    if (edges != null) {
      flags.put(Key.BOARD_EDGES, Key.BOARD_EDGES.read(edges));
    }
    if (rule != null) {
      flags.put(Key.BOARD_RULE, Key.BOARD_RULE.read(rule));
    }
    return flags;
  }

  Placement placement(Config config) {
    return config.placement(flags().keySet());
  }

  /** Reads a SEED, or searches for it. */
  Loaded load(String seed, Config config) {
    if (library == null) {
      library = new SeedLibrary(config::seedFolder);
    }
    Loaded loaded = library.loadArgument(seed, config.world());
    Drawing drawing = loaded.drawing();
    if (drawing.noticeOn(config.size()) != null) {
      err().println(drawing.noticeOn(config.size()));
    }
    return loaded;
  }

  static void requireRange(String option, long value, long min, long max) {
    if (value < min || value > max) {
      throw new BadInputException(
          option + " can't be " + value + "; it must be from " + min + " to " + max);
    }
  }
}
