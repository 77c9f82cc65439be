package pongway.cli;

import java.util.Map;
import picocli.CommandLine;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.LastGood;
import pongway.io.BadInputException;
import pongway.output.Output;
import pongway.output.OutputKind;
import pongway.output.OutputSettings;
import pongway.pi.boot.Machine;
import pongway.show.Frame;

@CommandLine.Command(description = "Darkens the wall, even with a broken config.")
final class BlankCommand extends BaseCommand {
  @Override
  public Integer call() {
    sayWhichConfig();
    Config config = config().with(flags());
    OutputSettings settings = config.output();
    if (settings.kind() == OutputKind.DDP && settings.ddpAddress().isEmpty()) {
      throw new BadInputException(
          "there is no ddp.address to send a dark frame to; set it in " + config.file());
    }
    // On a clock that wanders, a dark frame can arrive as a white one.
    Output wall = settings.openWall(config.size(), Machine.THIS, true);
    try (wall) {
      // Closing darkens it too, but keeps a failure to itself.
      wall.show(new Frame(config.size()), config.light());
    }
    if (wall.problem().isPresent()) {
      return Main.FAILURE;
    }
    out().println("The wall is dark.");
    return 0;
  }

  private Config config() {
    ConfigFile file = configFile();
    try {
      return file.read(Map.of());
    } catch (BadInputException e) {
      err().println(e.fault.then("Blanking anyway"));
      return LastGood.ofService()
          .flatMap(copy -> copy.read(file))
          .orElseGet(() -> file.salvage(fault -> {}));
    }
  }
}
