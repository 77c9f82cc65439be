package pongway.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.led.Waveform;
import pongway.output.OutputSettings;
import pongway.pi.boot.BootPlan;
import pongway.pi.boot.Machine;
import pongway.pi.boot.PiModel;

/** A command that looks at the Pi itself. */
abstract class MachineCommand extends BaseCommand {
  @Option(
      names = "--root",
      paramLabel = "DIR",
      description = "Takes this folder for the Pi's root, such as a mounted card.")
  private @Nullable Path root;

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description = "The owner's login. Default: whoever ran this, or ran sudo.")
  private @Nullable String user;

  Machine machine() {
    return root == null ? Machine.THIS : new Machine(root);
  }

  boolean isRootGiven() {
    return root != null;
  }

  Path serviceConfig() {
    return machine().at(Path.of("/etc/pongway/pongway.toml"));
  }

  /** Another root has a config of its own. */
  @Override
  ConfigFile configFile() {
    return configPath == null && !machine().equals(Machine.THIS) && Files.exists(serviceConfig())
        ? ConfigFile.find(serviceConfig())
        : super.configFile();
  }

  /** The config that the wall runs on, if it has one: never another computer's. */
  Optional<ConfigFile> wallsConfig() {
    if (configPath == null && Files.exists(serviceConfig())) {
      return Optional.of(ConfigFile.find(serviceConfig()));
    }
    return Optional.of(configFile())
        .filter(file -> configPath != null || machine().equals(Machine.THIS))
        .filter(file -> Files.exists(file.path()));
  }

  String board() {
    return machine().isCard()
        ? "a card, which may be put in any Pi"
        : machine()
            .model()
            .map(pi -> pi.name() + (pi.isKnown() ? "" : ", for which no clock lines are known"))
            .orElse("not a Raspberry Pi");
  }

  /** Says so if --root names neither a Pi nor a card. */
  Optional<String> rootProblem() {
    return machine().equals(Machine.THIS) || !machine().models().isEmpty()
        ? Optional.empty()
        : Optional.of(
            machine().root()
                + " is not a Raspberry Pi, and has no config.txt. Mount the card's boot partition"
                + " on "
                + machine().root().resolve("boot/firmware"));
  }

  /** Whether the chain is on SPI. The terminal stands for a wall still to be wired. */
  static boolean usesSpi(Config config) {
    OutputSettings.Kind kind = config.output().kind();
    return kind != OutputSettings.Kind.DDP && kind != OutputSettings.Kind.WS281X;
  }

  /** Says so if a chain on SPI is too long for any boot line to help. */
  Optional<String> chainProblem(Config config) {
    return machine().models().stream()
        .map(PiModel::maxTransferBytes)
        .filter(most -> frameBytes(config) > most)
        .findFirst()
        .map(
            most ->
                "A chain of "
                    + config.chainLength()
                    + " pixels takes "
                    + frameBytes(config)
                    + " bytes, and the SPI driver splits a transfer at "
                    + most
                    + ", which would tear each frame. Use a shorter chain, or a WLED controller"
                    + " with output.kind = \"ddp\"");
  }

  List<BootPlan> plans(Config config) {
    return machine().models().stream().map(model -> plan(config, model)).toList();
  }

  String owner() {
    return user != null
        ? user
        : requireNonNullElse(System.getenv("SUDO_USER"), System.getProperty("user.name", "root"));
  }

  /** The groups that the owner should be in, and isn't. Root needs none. */
  List<String> missingGroups() {
    return owner().equals("root") || (machine().isCard() && !machine().mayHaveUser(owner()))
        ? List.of()
        : machine().groupsWithout(owner(), List.of("pongway", "spi", "gpio"));
  }

  /** What the boot files lack for this output. The terminal stands for a wall still to be wired. */
  private BootPlan plan(Config config, PiModel model) {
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
