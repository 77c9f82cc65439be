package pongway.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import pongway.config.Config;
import pongway.io.Text;
import pongway.led.Waveform;
import pongway.output.OutputSettings;
import pongway.pi.DeviceException;
import pongway.pi.SpiRates;
import pongway.pi.boot.BootPlan;

@CommandLine.Command(description = "Says what is wrong, and how to mend it. Changes nothing.")
final class DoctorCommand extends MachineCommand {
  private String measuredRates = "not measured";

  @Override
  public Integer call() {
    Findings findings = new Findings(out());
    Config config = new ConfigCheck(findings).run(configFile(), flags());
    new SeedCheck(findings, machine(), serviceConfig()).run(config);
    checkBoard(findings);
    findings.passes(() -> checkOutput(findings, config));
    new ButtonCheck(findings, machine()).run(config);
    new PowerCheck(findings, machine()).run(config);
    out().println("\n" + findings.summary() + "\n\nFor a bug report, copy these lines:");
    bugReport().forEach(line -> out().println("    " + Text.printable(line)));
    return findings.faults() == 0 ? 0 : Main.FAILURE;
  }

  private void checkBoard(Findings findings) {
    if (machine().model().filter(pi -> !pi.isKnown()).isPresent()) {
      findings.warn(
          "Board: "
              + board()
              + ". If the wall flashes white, set core_freq and core_freq_min to the same number in"
              + " config.txt");
    } else {
      rootProblem().ifPresentOrElse(findings::fault, () -> findings.ok("Board: " + board()));
    }
  }

  private void checkOutput(Findings findings, Config config) {
    OutputSettings output = config.output();
    switch (output.kind()) {
      case DDP ->
          findings.ok(
              "Output: DDP to " + output.ddpAddress() + ", which needs nothing of this computer");
      case TERMINAL ->
          findings.ok("Output: the terminal. For the LEDs, run pongway config set output.kind spi");
      case WS281X -> {
        new Ws281xCheck(findings, machine()).run();
        new BootCheck(findings, machine()).run(plans(config), false, false);
      }
      case AUTO, SPI -> {
        if (machine().models().isEmpty()
            && output.kind() == OutputSettings.Kind.AUTO
            && !Files.exists(machine().at(output.spiDevice()))) {
          findings.ok("Output: the terminal, since there is no " + output.spiDevice());
        } else {
          checkSpi(findings, config);
        }
      }
    }
  }

  private void checkSpi(Findings findings, Config config) {
    Path device = machine().at(config.output().spiDevice());
    boolean spiIsOn = !machine().isCard() && Files.exists(device);
    boolean clockIsJudged = spiIsOn && measureClock(findings, config, device);
    BootCheck boot = new BootCheck(findings, machine());
    List<BootPlan> plans = plans(config);
    boot.run(plans, spiIsOn, clockIsJudged);
    boot.checkBufsiz(plans, frameBytes(config));
    chainProblem(config).ifPresent(findings::fault);
    boolean busIsWanted = boot.checkOverlays(config.output().spiDevice(), spiIsOn);
    if (!clockIsJudged && machine().missingClockLines().isEmpty()) {
      machine().clockProblem().ifPresent(findings::fault);
    }
    machine().throttleWarnings().forEach(findings::warn);
    if (!machine().isCard() && (spiIsOn || !busIsWanted)) {
      new SpiDeviceCheck(findings, machine(), owner(), missingGroups())
          .run(device, frameBytes(config));
    }
  }

  /** Times the bus if it may, and returns whether that settled if the clock is steady. */
  private boolean measureClock(Findings findings, Config config, Path device) {
    if (isRootGiven() || !Files.isWritable(device)) {
      return false;
    }
    Optional<SpiRates> rates;
    try {
      rates =
          SpiRates.measure(device, Waveform.HERTZ, Math.min(4096, machine().bufsiz().orElse(4096)));
    } catch (DeviceException e) {
      findings.fault(e.getMessage());
      return false;
    }
    if (rates.isEmpty()) {
      measuredRates = "not measured, since the device was in use";
      findings.ok(
          "SPI clock: not measured, since another Pongway is using "
              + device
              + ". To measure it: sudo systemctl stop pongway; pongway doctor; sudo systemctl start"
              + " pongway");
      return false;
    }
    measuredRates = ClockCheck.describe(rates.get());
    return new ClockCheck(findings, machine())
        .run(rates.get(), config.wiring().colorOrder().channels(), Files.exists(serviceConfig()));
  }

  private List<String> bugReport() {
    return List.of(
        "Version:   " + new Main.Version().getVersion()[0],
        "Board:     " + board() + machine().revision().map(code -> " (" + code + ")").orElse(""),
        "OS:        " + machine().osName().orElse("unknown"),
        "Kernel:    " + machine().kernelRelease().orElse("unknown"),
        "Java:      " + Runtime.version() + " on " + System.getProperty("os.arch"),
        "SPI clock: " + measuredRates);
  }
}
