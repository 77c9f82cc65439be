package pongway.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import pongway.cli.dialogue.Dialogue;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.io.Text;
import pongway.output.OutputKind;
import pongway.pi.DeviceException;
import pongway.pi.boot.BootPlan;
import pongway.pi.boot.CoreClock;
import pongway.pi.boot.Finding;
import pongway.pi.boot.Machine;
import pongway.pi.boot.SpiBus;

@CommandLine.Command(
    description =
        "Prepares a Raspberry Pi: boot lines, groups and the way in for a phone. Asks first; run it"
            + " with sudo.")
final class SetupCommand extends MachineCommand {
  @Option(
      names = {"-y", "--yes"},
      description = "Doesn't ask, and so lets no phone in.")
  private boolean yes;

  @Override
  public Integer call() throws IOException, InterruptedException {
    sayWhichConfig();
    Config config = configFile().read(flags());
    BootPlan plan = plan(config);
    requireAPi();
    say(
        "Board: %s, with a chain of %s pixels"
            .formatted(machine().describeBoard(), config.chainLength()));
    if (config.output().kind() != OutputKind.DDP && config.output().kind() != OutputKind.WS281X) {
      checkSpi(config);
    }
    List<String> groups = owner().missingGroups();
    Dialogue dialogue = Dialogue.onStandardInput(out());
    boolean needed = !plan.isEmpty() || !groups.isEmpty();
    if (needed) {
      show(plan, groups);
      if (!yes && !dialogue.confirm("Make these changes?")) {
        say("Nothing was changed.");
        return 0;
      }
      apply(plan, groups);
    }
    offerPhoneAccess(dialogue);
    if (!needed) {
      say("The Pi is set up already. If the wall is dark, reboot, and then run pongway doctor.");
    } else if (machine().isCard()) {
      say("Done. Unmount the card, and boot it.");
    } else {
      say("Done. Now reboot: sudo reboot");
    }
    return 0;
  }

  private void requireAPi() {
    Finding board = machine().checkBoard();
    if (board.severity() == Finding.Severity.FAULT) {
      throw new DeviceException(board.text());
    } else if (machine().models().isEmpty()) {
      throw new DeviceException(
          "This is not a Raspberry Pi, so there is nothing to set up. The show runs in the"
              + " terminal: pongway run");
    }
  }

  /** Refuses a chain that can never work, and warns of what setup can't mend. */
  private void checkSpi(Config config) {
    SpiBus bus = new SpiBus(machine(), config.output().spiDevice());
    Optional<Finding> tooLong = bus.checkLength(config.chainLength(), frameBytes(config));
    if (tooLong.isPresent()) {
      throw new DeviceException(tooLong.get().text() + ". Nothing was changed");
    }
    bus.conflicts().forEach(found -> say("Warning: " + found.text()));
    new CoreClock(machine()).checkThrottling().forEach(found -> say("Warning: " + found.text()));
  }

  private void show(BootPlan plan, List<String> groups) {
    if (!plan.configLines().isEmpty()) {
      say("To add to " + machine().configTxt() + ":");
      plan.configLines().forEach(line -> say("    " + line));
    }
    if (plan.cmdlineWord().isPresent()) {
      say("To add to the line in " + machine().cmdlineTxt() + ":");
      say("    " + plan.cmdlineWord().get());
    }
    if (!groups.isEmpty()) {
      say("To add " + owner().name() + " to the groups: " + String.join(", ", groups));
    }
  }

  private void apply(BootPlan plan, List<String> groups) throws IOException, InterruptedException {
    try {
      plan.apply().forEach(backup -> say("The old file is kept as " + backup));
    } catch (IOException e) {
      throw new IOException(
          "The boot files can't be written: " + Text.reason(e) + ". Run sudo pongway setup", e);
    }
    if (!groups.isEmpty()) {
      owner().join(groups);
    }
  }

  /** Changes only the config that the wall runs on: never this computer's, for a card. */
  private void offerPhoneAccess(Dialogue dialogue) throws IOException {
    boolean isServices =
        configPath == null && (Files.exists(serviceConfig()) || !machine().equals(Machine.THIS));
    if (!Files.exists(isServices ? serviceConfig() : configFile().path())) {
      say("To let a phone in, run setup again once the package is installed.");
    } else if (!yes) {
      ConfigFile file = isServices ? ConfigFile.find(serviceConfig()) : configFile();
      new PhoneAccess(dialogue, file, machine()).offer();
    }
  }
}
