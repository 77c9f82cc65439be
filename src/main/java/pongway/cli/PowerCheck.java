package pongway.cli;

import pongway.config.Config;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.output.OutputSettings;
import pongway.pi.boot.Machine;

/** Doctor's check of the Pi's own supply, and of what the LEDs may draw. */
record PowerCheck(Findings findings, Machine machine) {
  void run(Config config) {
    machine.supplySags().ifPresent(this::reportSupply);
    reportBudget(config);
  }

  private void reportSupply(boolean sags) {
    if (sags) {
      findings.fault(
          "The Pi's supply is sagging: its voltage is too low, which slows the clock and can damage"
              + " the card's files. Use a stronger supply or a shorter, thicker cable, and never"
              + " power the LEDs from the Pi");
    } else {
      findings.ok("Supply: the Pi's voltage is high enough just now");
    }
  }

  private void reportBudget(Config config) {
    if (config.output().kind() == OutputSettings.Kind.DDP) {
      return;
    }
    int pixels = config.chainLength();
    int limit = config.light().maxMilliamps();
    int channels = config.wiring().colorOrder().channels();
    long allWhite = 3L * 255 * new Fixture(config.size(), config.wiring()).balls().length;
    int brightest = Light.milliamps(pixels, allWhite * config.light().brightness() / 100);
    if (limit >= Light.milliamps(pixels, 0)) {
      findings.ok(
          "Power: the limit is "
              + limit
              + " mA, and the brightest picture at this brightness would draw "
              + brightest
              + " mA"
              + (brightest > limit ? ", so crowded boards may be dimmed" : "")
              + ". Fuse and wire must bear "
              + Light.milliamps(pixels, 255L * channels * pixels)
              + " mA");
    }
  }
}
