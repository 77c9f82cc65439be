package pongway.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.led.Waveform;
import pongway.pi.boot.BootPlan;
import pongway.pi.boot.Login;
import pongway.pi.boot.Machine;

/** A command that looks at the Pi itself. */
abstract class MachineCommand extends BaseCommand {
  /** The one pin of the ws281x library that isn't a PWM pin. */
  private static final int PCM_PIN = 21;

  @Option(
      names = "--root",
      paramLabel = "DIR",
      description = "Takes this folder for the Pi's root, such as a mounted card.")
  private Path root = Machine.THIS.root();

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description = "The owner's login. Default: whoever ran this, or ran sudo.")
  private String user = System.getenv().getOrDefault("SUDO_USER", System.getProperty("user.name"));

  Machine machine() {
    return new Machine(root);
  }

  Path serviceConfig() {
    return machine().at(ConfigFile.SYSTEM);
  }

  /** Another root has a config of its own. */
  @Override
  ConfigFile configFile() {
    return configPath == null && !machine().equals(Machine.THIS) && Files.exists(serviceConfig())
        ? ConfigFile.find(serviceConfig())
        : super.configFile();
  }

  Login owner() {
    return new Login(machine(), user);
  }

  /** What the boot files lack for this output. The terminal stands for a wall still to be wired. */
  BootPlan plan(Config config) {
    return switch (config.output().kind()) {
      case DDP -> BootPlan.none(machine());
      case WS281X ->
          config.output().gpio() == PCM_PIN ? BootPlan.none(machine()) : BootPlan.forPwm(machine());
      case AUTO, SPI, TERMINAL -> BootPlan.forSpi(machine(), frameBytes(config));
    };
  }

  static int frameBytes(Config config) {
    return Waveform.length(config.chainLength(), config.wiring().colorOrder().channels());
  }
}
