package pongway.cli;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import pongway.config.Config;
import pongway.config.keys.Key;
import pongway.control.Buttons;
import pongway.led.Waveform;
import pongway.output.OutputSettings;
import pongway.output.Ws281xStrip;
import pongway.pi.DeviceException;
import pongway.pi.GpioButtons;
import pongway.pi.SpiRates;
import pongway.pi.boot.CoreClock;
import pongway.pi.boot.Finding;
import pongway.pi.boot.Finding.Severity;
import pongway.pi.boot.Login;
import pongway.pi.boot.Machine;
import pongway.pi.boot.PiModel;
import pongway.pi.boot.SpiBus;

@CommandLine.Command(description = "Says what is wrong, and how to mend it. Changes nothing.")
final class DoctorCommand extends MachineCommand {
  private static final Map<Severity, String> MARKS =
      Map.of(Severity.OK, "ok   ", Severity.WARNING, "WARN ", Severity.FAULT, "FIX  ");

  private final List<Finding> found = new ArrayList<>();
  private String measuredRates = "not measured";

  @Override
  public Integer call() {
    Config config = configFile().salvage(mistake -> {}).with(flags());
    ConfigChecks checks = new ConfigChecks(config, found);
    checks.checkSettings(configFile(), flags());
    checks.checkRestored(serviceConfig());
    checks.checkSeeds(Login.service(machine()), serviceConfig());
    found.add(machine().checkBoard());
    checks.attempt(() -> checkOutput(config));
    checkButtons(config);
    machine().checkSupply().ifPresent(found::add);
    checks.powerBudget().ifPresent(found::add);

    found.forEach(finding -> say(MARKS.get(finding.severity()) + finding.text()));
    out().println("\n" + summary() + "\n\nFor a bug report, copy these lines:");
    bugReport().forEach(line -> say("    " + line));
    return count(Severity.FAULT) > 0 ? Main.FAILURE : 0;
  }

  private long count(Severity severity) {
    return found.stream().filter(finding -> finding.severity() == severity).count();
  }

  private void ok(String what) {
    found.add(Finding.ok(what));
  }

  private void checkOutput(Config config) {
    OutputSettings output = config.output();
    SpiBus bus = new SpiBus(machine(), output.spiDevice());
    switch (output.kind()) {
      case DDP ->
          ok("Output: DDP to " + output.ddpAddress() + ", which needs nothing of this computer");
      case TERMINAL ->
          ok("Output: the terminal. For the LEDs, run pongway config set output.kind spi");
      case WS281X -> {
        found.add(checkWs281x(machine()));
        found.addAll(plan(config).check(false, false));
      }
      case SPI -> checkSpi(bus, config);
      case AUTO -> {
        if (machine().models().isEmpty() && !bus.isOn()) {
          ok("Output: the terminal, since there is no " + output.spiDevice());
        } else {
          checkSpi(bus, config);
        }
      }
    }
  }

  private static Finding checkWs281x(Machine machine) {
    boolean bundledWorks =
        System.getProperty("os.arch", "").equals("arm")
            && machine.revision().filter(Ws281xStrip::bundledLibraryKnows).isPresent();
    boolean ownWorks =
        System.getenv(Ws281xStrip.LIBRARY_VARIABLE) != null
            && machine.model().filter(PiModel::hasWs281xHardware).isPresent();
    if (machine.isCard()) {
      return Finding.ok(
          "Output: ws281x. Run pongway doctor on the Pi, to see whether the library knows its"
              + " board");
    } else if (bundledWorks || ownWorks) {
      return Finding.ok("Output: ws281x, which must be run as root");
    }
    String revision = machine.revision().map(code -> " (this is " + code + ")").orElse("");
    String what =
        "The bundled ws281x library needs 32-bit Java and a board that it lists, the newest being"
            + " the Pi 3B%s; a newer one, named in %s, reaches the Pi 4";
    return Finding.fault(
        what.formatted(revision, Ws281xStrip.LIBRARY_VARIABLE), Ws281xStrip.USE_SPI);
  }

  private void checkSpi(SpiBus bus, Config config) {
    CoreClock clock = new CoreClock(machine());
    int channels = config.wiring().colorOrder().channels();
    Optional<SpiRates> rates = measure(bus);
    if (rates.isPresent()) {
      found.addAll(clock.check(rates.get(), channels, Files.exists(serviceConfig())));
    }
    boolean clockIsTimed = rates.isPresent() && CoreClock.isSettledBy(rates.get(), channels);
    // Setup refuses a chain that is too long, so nothing is sent to it until that is mended.
    bus.checkLength(config.chainLength(), frameBytes(config))
        .ifPresentOrElse(
            found::add, () -> found.addAll(plan(config).check(bus.isOn(), clockIsTimed)));
    found.addAll(bus.conflicts());
    if (!clockIsTimed) {
      clock.awaitedReboot().ifPresent(found::add);
    }
    found.addAll(clock.checkThrottling());
    found.addAll(bus.check(frameBytes(config), owner()));
  }

  /** Times the bus, if it is this computer's and may be used. */
  private Optional<SpiRates> measure(SpiBus bus) {
    if (!machine().equals(Machine.THIS) || !Files.isWritable(bus.file())) {
      return Optional.empty();
    }
    try {
      Optional<SpiRates> rates = bus.measure(Waveform.HERTZ);
      measuredRates =
          rates.map(SpiRates::describe).orElse("not measured, since the device was in use");
      if (rates.isEmpty()) {
        String what = "SPI clock: not measured, since another Pongway is using " + bus.file();
        String steps = "sudo systemctl stop pongway; pongway doctor; sudo systemctl start pongway";
        ok(what + ". To measure it: " + steps);
      }
      return rates;
    } catch (DeviceException e) {
      found.add(Finding.fault(e.getMessage()));
      return Optional.empty();
    }
  }

  private void checkButtons(Config config) {
    for (Key button : Buttons.KEYS) {
      if (config.get(button) != null && !machine().isCard()) {
        found.add(
            GpioButtons.fault(machine().root().resolve("dev"), config.integer(button))
                .map(problem -> Finding.fault(button + ": " + problem))
                .orElse(Finding.ok(button + ": GPIO " + config.get(button) + " can be used")));
      }
    }
  }

  private String summary() {
    String next = " If the wall is still dark, check the wiring with pongway test-pattern.";
    if (count(Severity.FAULT) > 0) {
      return count(Severity.FAULT) + " to fix.";
    } else if (count(Severity.WARNING) > 0) {
      return "Nothing to fix, but read the lines marked WARN." + next;
    }
    return "All is well." + next;
  }

  private List<String> bugReport() {
    String revision = machine().revision().map(code -> " (" + code + ")").orElse("");
    return List.of(
        "Version:   " + new Main.Version().getVersion()[0],
        "Board:     " + machine().describeBoard() + revision,
        "OS:        " + machine().osName().orElse("unknown"),
        "Kernel:    " + machine().kernelRelease().orElse("unknown"),
        "Java:      " + Runtime.version() + " on " + System.getProperty("os.arch"),
        "SPI clock: " + measuredRates);
  }
}
