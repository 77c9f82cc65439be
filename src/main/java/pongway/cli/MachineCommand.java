package pongway.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import pongway.config.Config;
import pongway.led.Waveform;
import pongway.output.OutputSettings;
import pongway.pi.BootPlan;
import pongway.pi.Machine;
import pongway.pi.PiModel;

/** A command that looks at the Pi itself. */
abstract class MachineCommand extends BaseCommand {
  @Option(
      names = "--root",
      paramLabel = "DIR",
      description = "Takes this folder for the Pi's root, such as a mounted card.")
  private Path root = Machine.THIS.root();

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description = "The owner's login. Default: whoever ran this, or ran sudo.")
  private @Nullable String user;

  Machine machine() {
    return new Machine(root);
  }

  String owner() {
    return user != null
        ? user
        : requireNonNullElse(System.getenv("SUDO_USER"), System.getProperty("user.name", "root"));
  }

  /** The groups that the owner should be in, and isn't. Root needs none. */
  List<String> missingGroups() {
    return owner().equals("root")
        ? List.of()
        : machine().groupsWithout(owner(), List.of("pongway", "spi", "gpio"));
  }

  /** What the boot files lack for this output. The terminal stands for a wall still to be wired. */
  BootPlan plan(Config config, PiModel model) {
    OutputSettings output = config.output();
    if (output.kind() == OutputSettings.Kind.DDP
        || (output.kind() == OutputSettings.Kind.WS281X && output.gpio() == 21)) {
      return new BootPlan(machine(), model, List.of(), Optional.empty());
    }
    return output.kind() == OutputSettings.Kind.WS281X
        ? BootPlan.forPwm(machine(), model)
        : BootPlan.forSpi(machine(), model, frameBytes(config));
  }

  static int frameBytes(Config config) {
    return Waveform.length(config.chainLength(), config.wiring().colorOrder().channels());
  }
}
