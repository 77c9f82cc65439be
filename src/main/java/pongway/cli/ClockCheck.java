package pongway.cli;

import java.util.List;
import java.util.Locale;
import pongway.pi.SpiRates;
import pongway.pi.boot.Machine;

/** Doctor's verdict on the measured rates of the SPI bus. */
record ClockCheck(Findings findings, Machine machine) {
  /** How far out the timing may be. */
  private static final double TOLERANCE = 1.03;

  /**
   * A WS2812B reads a 0 as high for at most 380 ns, and a 1 for at least 650. We send 2 and 5 bits.
   */
  private static final Limits RGB = new Limits(2 / 380e-9, 5 / 650e-9);

  /** An SK6812 reads a 1 as high for 450 to 750 ns. We send 4 bits. */
  private static final Limits RGBW = new Limits(4 / 750e-9, 4 / 450e-9);

  private record Limits(double leastHertz, double mostHertz) {}

  static String describe(SpiRates rates) {
    return megahertz(rates.quiet())
        + " when quiet, and "
        + megahertz(rates.loaded())
        + " under load";
  }

  private static String megahertz(double hertz) {
    return Double.isNaN(hertz) ? "unknown" : String.format(Locale.ROOT, "%.2f MHz", hertz / 1e6);
  }

  /** Reports the rates, and returns whether they settle if the clock is steady. */
  boolean run(SpiRates rates, int channels, boolean serviceIsInstalled) {
    Limits limits = channels == 3 ? RGB : RGBW;
    List<Double> both = List.of(rates.quiet(), rates.loaded());
    boolean slow = both.stream().anyMatch(hertz -> hertz * TOLERANCE < limits.leastHertz());
    boolean fast = both.stream().anyMatch(hertz -> hertz / TOLERANCE > limits.mostHertz());
    String measured = "SPI clock: " + describe(rates);
    if (slow || fast) {
      findings.fault(
          measured
              + ". That is too "
              + (slow ? "slow" : "fast")
              + " for the LEDs, which would show wrong colours or flash white. "
              + remedy());
      return true;
    }
    if (both.stream().anyMatch(hertz -> hertz.isNaN())) {
      findings.warn(
          measured
              + ". The transfers' times did not fit their lengths, so only the boot"
              + " files were checked. If the Pi was very busy, run doctor again");
      return false;
    }
    findings.ok(measured);
    if (machine.clockProblem().isPresent()) {
      // The service doesn't measure: it goes by the boot files.
      String unpinned =
          "The clock was steady just now, but the service stays dark until a boot with the lines"
              + " that pin it. "
              + remedy();
      if (serviceIsInstalled) {
        findings.fault(unpinned);
      } else {
        findings.warn(unpinned);
      }
    }
    return true;
  }

  private String remedy() {
    List<String> missing = machine.missingClockLines();
    if (!missing.isEmpty()) {
      return "Run sudo pongway setup, or add "
          + String.join(" and ", missing)
          + " to "
          + machine.bootFile("config.txt")
          + ", and reboot";
    } else if (machine.clockProblem().isPresent()) {
      return "The core clock's lines are newer than this boot. Run sudo reboot";
    }
    return "Check that the Pi is cool and its supply is strong, and that core_freq and"
        + " core_freq_min are equal in "
        + machine.bootFile("config.txt")
        + ", and reboot";
  }
}
