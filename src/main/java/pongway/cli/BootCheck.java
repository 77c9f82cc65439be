package pongway.cli;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pongway.pi.boot.BootPlan;
import pongway.pi.boot.Machine;
import pongway.pi.boot.SpiConflicts;

/** Doctor's check of the boot files. What the running Pi shows outranks what they suggest. */
record BootCheck(Findings findings, Machine machine) {
  /**
   * Reports the lines that the plans would add.
   *
   * @param spiIsOn whether the running kernel has the SPI device
   * @param clockIsJudged whether {@link ClockCheck} has the last word on the clock
   */
  void run(List<BootPlan> plans, boolean spiIsOn, boolean clockIsJudged) {
    Set<String> faults = new LinkedHashSet<>();
    for (BootPlan plan : plans) {
      for (String line : plan.configLines()) {
        if (line.startsWith("core")) {
          if (!clockIsJudged) {
            faults.add(
                "The core clock is not pinned, so the wall would flash white. "
                    + remedy(
                        line + " under [" + plan.model().filters().get(0) + "] in", "config.txt"));
          }
        } else if (line.contains("spi") && spiIsOn) {
          findings.ok(
              "SPI is on, though not by a line that Pongway knows. To be sure of it after a reboot,"
                  + " run sudo pongway setup");
        } else {
          faults.add(
              (line.contains("spi") ? "SPI is off. " : "Onboard audio clashes with the PWM pin. ")
                  + remedy(line + " above the first dtoverlay in", "config.txt"));
        }
      }
    }
    faults.forEach(findings::fault);
    if (!plans.isEmpty()
        && plans.stream().allMatch(plan -> plan.isEmpty() && plan.model().isKnown())) {
      findings.ok("Boot files: they have the lines that this board and chain need");
    }
  }

  /** Reports a buffer that would be too small for a frame after the next boot. */
  void checkBufsiz(List<BootPlan> plans, int frameBytes) {
    Optional<String> remedy =
        plans.stream()
            .flatMap(plan -> plan.bufsiz().stream())
            .findFirst()
            .map(word -> remedy(word + " to", "cmdline.txt"));
    if (machine.bufsiz().filter(bufsiz -> bufsiz >= Machine.bufsizFor(frameBytes)).isPresent()) {
      remedy.ifPresent(
          text ->
              findings.warn(
                  "A frame fits the SPI buffer now, but may not after a reboot. " + text));
    } else {
      remedy.ifPresent(text -> findings.fault("The chain is too long for one transfer. " + text));
    }
  }

  /** Reports the overlays that want the bus or its pins, and returns whether there are any. */
  boolean checkOverlays(Path device, boolean spiIsOn) {
    SpiConflicts conflicts = new SpiConflicts(machine, device);
    List<String> others = conflicts.otherDevices();
    List<String> pins = conflicts.takenPins();
    others.forEach(findings::fault);
    pins.forEach(
        spiIsOn ? text -> findings.warn("SPI is on in this boot, but " + text) : findings::fault);
    return !others.isEmpty() || !pins.isEmpty();
  }

  private String remedy(String lineAndPlace, String file) {
    return "Run sudo pongway setup"
        + (machine.isCard() ? " --root " + machine.root() : "")
        + ", or add "
        + lineAndPlace
        + " "
        + machine.bootFile(file)
        + ", and reboot";
  }
}
