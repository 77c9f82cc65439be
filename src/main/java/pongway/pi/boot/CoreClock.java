package pongway.pi.boot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pongway.pi.SpiRates;
import pongway.pi.boot.Finding.Severity;

/** The SPI clock is divided from the core clock, which follows the CPU's load unless pinned. */
public record CoreClock(Machine machine) {
  static final String UNPINNED = "The core clock is not pinned, so the wall would flash white";

  /** Where the package has systemd copy config.txt at each boot. */
  private static final String COPIES = "run/pongway-boot";

  /** How far out the timing of the bus may be. */
  private static final double TOLERANCE = 1.03;

  /** Why the clock may not be steady in this boot. Empty if it is steady. */
  public Optional<Finding> problem() {
    return isPinnedSinceBoot() ? Optional.empty() : Optional.of(Finding.fault(UNPINNED, remedy()));
  }

  /** Says so if config.txt pins the clock, but did not at this boot. */
  public Optional<Finding> awaitedReboot() {
    return missingLines().isEmpty() ? problem() : Optional.empty();
  }

  /** Says so if the clock is pinned only until the Pi throttles. */
  public List<Finding> checkThrottling() {
    return machine.bootConfigs().stream()
        .flatMap(config -> config.turboLine().map(line -> throttles(line, config.model)).stream())
        .distinct()
        .toList();
  }

  private Finding throttles(String line, PiModel model) {
    return Finding.warning(
        line + " holds the core clock only until the Pi throttles, from heat or a sagging supply",
        "If the wall then flashes white, replace that line in %s with %s, and reboot"
            .formatted(machine.configTxt(), String.join(" and ", model.clockLines())));
  }

  /** Whether timing the bus has shown that the clock is steady, or that it isn't. */
  public static boolean isSettledBy(SpiRates rates, int channels) {
    return rates.areKnown() || misfit(rates, channels).isPresent();
  }

  /** Judges the measured rates by the pulses that they give to pixels of 3 or 4 channels. */
  public List<Finding> check(SpiRates rates, int channels, boolean serviceIsInstalled) {
    String measured = "SPI clock: " + rates.describe();
    Optional<String> misfit = misfit(rates, channels);
    if (misfit.isPresent()) {
      String what = "%s. That is %s for the LEDs, which would show wrong colours or flash white";
      return List.of(Finding.fault(what.formatted(measured, misfit.get()), remedy()));
    } else if (!rates.areKnown()) {
      String why =
          ". The transfers' times did not fit their lengths, so only the boot files were checked";
      return List.of(Finding.warning(measured + why, "If the Pi was very busy, run doctor again"));
    } else if (isPinnedSinceBoot()) {
      return List.of(Finding.ok(measured));
    }
    // The service doesn't measure: it goes by the boot files.
    String dark =
        "The clock was steady just now, but the service stays dark until a boot with the lines that"
            + " pin it";
    Severity severity = serviceIsInstalled ? Severity.FAULT : Severity.WARNING;
    return List.of(Finding.ok(measured), new Finding(severity, dark, remedy()));
  }

  private static Optional<String> misfit(SpiRates rates, int channels) {
    // A WS2812B reads a 0 as high for at most 380 ns, and a 1 for at least 650: we send 2 and 5
    // bits. An SK6812, which has 4 channels, reads a 1 as high for 450 to 750 ns: we send 4 bits.
    double least = (channels == 3 ? 2 / 380e-9 : 4 / 750e-9) / TOLERANCE;
    double most = (channels == 3 ? 5 / 650e-9 : 4 / 450e-9) * TOLERANCE;
    if (rates.quiet() < least || rates.loaded() < least) {
      return Optional.of("too slow");
    }
    return rates.quiet() > most || rates.loaded() > most
        ? Optional.of("too fast")
        : Optional.empty();
  }

  private String remedy() {
    Path file = machine.configTxt();
    if (!missingLines().isEmpty()) {
      return BootPlan.remedy(machine, String.join(" and ", missingLines()) + " to " + file);
    } else if (!isPinnedSinceBoot()) {
      return "The core clock's lines may be newer than this boot. Run sudo reboot";
    }
    return "Check that the Pi is cool and its supply is strong, and that core_freq and"
        + " core_freq_min are equal in %s, and reboot".formatted(file);
  }

  private List<String> missingLines() {
    return machine.bootConfigs().stream().flatMap(c -> c.missingClockLines().stream()).toList();
  }

  /** Goes by the boot files as they were at this boot: a line added since has no effect yet. */
  private boolean isPinnedSinceBoot() {
    Optional<PiModel> model = machine.model().filter(pi -> !pi.clockLines().isEmpty());
    if (model.isEmpty() || !Files.isReadable(machine.configTxt())) {
      return true;
    }
    BootConfig atBoot = new BootConfig(machine.configTxt(), model.get(), this::copyFromBoot);
    return atBoot.missingClockLines().isEmpty()
        && atBoot.files.stream().noneMatch(this::isChangedWithNoCopy);
  }

  /** The copy that was made at this boot, or else the file itself. */
  private Path copyFromBoot(Path file) {
    Path copy = machine.root().resolve(COPIES).resolve(String.valueOf(file.getFileName()));
    return Files.isReadable(copy) ? copy : file;
  }

  private boolean isChangedWithNoCopy(Path file) {
    Instant saved = Instant.ofEpochMilli(file.toFile().lastModified());
    // A Pi has no clock of its own, so a time in the future is from an earlier boot too.
    return copyFromBoot(file).equals(file)
        && machine.bootTime().filter(saved::isAfter).isPresent()
        && !saved.isAfter(Instant.now());
  }
}
