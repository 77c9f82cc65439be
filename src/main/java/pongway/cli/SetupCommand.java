package pongway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import pongway.cli.dialogue.Dialogue;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.io.Text;
import pongway.pi.DeviceException;
import pongway.pi.boot.BootPlan;
import pongway.pi.boot.Machine;
import pongway.pi.boot.SpiConflicts;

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
    List<BootPlan> plans = plans(config);
    if (plans.isEmpty()) {
      throw new DeviceException(
          rootProblem()
              .orElse(
                  "This is not a Raspberry Pi, so there is nothing to set up. The show runs in the"
                      + " terminal: pongway run"));
    }
    out().println("Board: " + board() + ", with a chain of " + config.chainLength() + " pixels");
    if (usesSpi(config)) {
      Optional<String> tooLong = chainProblem(config);
      if (tooLong.isPresent()) {
        throw new DeviceException(tooLong.get() + ". Nothing was changed");
      }
      SpiConflicts conflicts = new SpiConflicts(machine(), config.output().spiDevice());
      Stream.of(conflicts.otherDevices(), conflicts.takenPins(), machine().throttleWarnings())
          .flatMap(List::stream)
          .forEach(warning -> out().println("Warning: " + Text.printable(warning)));
    }
    List<String> groups = missingGroups();
    Dialogue dialogue = Dialogue.onStandardInput(out());
    boolean needed = !plans.stream().allMatch(BootPlan::isEmpty) || !groups.isEmpty();
    if (needed) {
      show(plans, groups);
      if (!yes && !dialogue.confirm("Make these changes?")) {
        out().println("Nothing was changed.");
        return 0;
      }
      apply(plans, groups);
    }
    Optional<ConfigFile> wallsConfig = wallsConfig();
    if (wallsConfig.isEmpty()) {
      out().println("To let a phone in, run setup again once the package is installed.");
    } else if (!yes) {
      new PhoneAccess(dialogue, wallsConfig.get(), machine()).offer();
    }
    if (!needed) {
      out()
          .println(
              "The Pi is set up already. If the wall is dark, reboot, and then run pongway"
                  + " doctor.");
      return 0;
    }
    out()
        .println(
            machine().isCard()
                ? "Done. Unmount the card, and boot it."
                : "Done. Now reboot: sudo reboot");
    return 0;
  }

  private void apply(List<BootPlan> plans, List<String> groups)
      throws IOException, InterruptedException {
    try {
      BootPlan.apply(plans).forEach(backup -> out().println("The old file is kept as " + backup));
    } catch (IOException e) {
      throw new IOException(
          "The boot files can't be written: " + Text.reason(e) + ". Run sudo pongway setup", e);
    }
    if (!groups.isEmpty()) {
      addToGroups(groups);
    }
  }

  private void show(List<BootPlan> plans, List<String> groups) {
    if (plans.stream().anyMatch(plan -> !plan.configLines().isEmpty())) {
      out().println("To add to " + machine().bootFile("config.txt") + ":");
      BootPlan.block(plans).forEach(line -> out().println("    " + line));
    }
    plans
        .get(0)
        .bufsiz()
        .ifPresent(
            word ->
                out()
                    .println(
                        "To add to the line in "
                            + machine().bootFile("cmdline.txt")
                            + ":\n    "
                            + word));
    if (!groups.isEmpty()) {
      out()
          .println(
              "To add " + Text.printable(owner()) + " to the groups: " + String.join(", ", groups));
    }
  }

  private void addToGroups(List<String> groups) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of("/usr/sbin/usermod", "-aG", String.join(",", groups)));
    if (!machine().equals(Machine.THIS)) {
      command.addAll(List.of("--prefix", machine().root().toAbsolutePath().toString()));
    }
    command.addAll(List.of("--", owner()));
    Process usermod = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(usermod.getInputStream().readAllBytes(), UTF_8).strip();
    if (usermod.waitFor() != 0) {
      throw new IOException(
          owner() + " was not added to the groups (" + said + "). Run sudo pongway setup");
    }
  }
}
