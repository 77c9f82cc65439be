package pongway.cli;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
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

  private final List<Severity> reported = new ArrayList<>();
  private String measuredRates = "not measured";

  @Override
  public Integer call() {
    ConfigChecks checks = new ConfigChecks(configFile(), flags());
    Config config = checks.config();
    checks.settings().forEach(this::report);
    checks.seeds(Login.service(machine()), serviceConfig()).forEach(this::report);
    report(machine().checkBoard());
    ConfigChecks.failureOf(() -> checkOutput(config)).ifPresent(this::report);
    checkButtons(config);
    machine().checkSupply().ifPresent(this::report);
    checks.powerBudget().ifPresent(this::report);
    out().println("\n" + summary() + "\n\nFor a bug report, copy these lines:");
    bugReport().forEach(line -> say("    " + line));
    return reported.contains(Severity.FAULT) ? Main.FAILURE : 0;
  }

  private void report(Finding finding) {
    reported.add(finding.severity());
    say(MARKS.get(finding.severity()) + finding.text());
  }

  private void ok(String what) {
    report(Finding.ok(what));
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
        report(checkWs281x(machine()));
        plan(config).check(false, false).forEach(this::report);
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
      clock.check(rates.get(), channels, Files.exists(serviceConfig())).forEach(this::report);
    }
    boolean clockIsTimed = rates.isPresent() && CoreClock.isSettledBy(rates.get(), channels);
    plan(config).check(bus.isOn(), clockIsTimed).forEach(this::report);
    bus.checkLength(config.chainLength(), frameBytes(config)).ifPresent(this::report);
    bus.conflicts().forEach(this::report);
    if (!clockIsTimed) {
      clock.awaitedReboot().ifPresent(this::report);
    }
    clock.checkThrottling().forEach(this::report);
    bus.check(frameBytes(config), owner()).forEach(this::report);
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
      report(Finding.fault(e.getMessage()));
      return Optional.empty();
    }
  }

  private void checkButtons(Config config) {
    for (Key button : Buttons.KEYS) {
      if (config.get(button) != null && !machine().isCard()) {
        report(
            GpioButtons.fault(machine().root().resolve("dev"), config.integer(button))
                .map(problem -> Finding.fault(button + ": " + problem))
                .orElse(Finding.ok(button + ": GPIO " + config.get(button) + " can be used")));
      }
    }
  }

  private String summary() {
    String next = " If the wall is still dark, check the wiring with pongway test-pattern.";
    if (reported.contains(Severity.FAULT)) {
      return Collections.frequency(reported, Severity.FAULT) + " to fix.";
    } else if (reported.contains(Severity.WARNING)) {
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
