package pongway.cli;

import pongway.config.Config;
import pongway.config.Key;
import pongway.control.Buttons;
import pongway.pi.GpioButtons;
import pongway.pi.boot.Machine;

/** Doctor's check that each button's pin can be opened. */
record ButtonCheck(Findings findings, Machine machine) {
  void run(Config config) {
    for (Key button : Buttons.KEYS) {
      if (config.get(button) != null && !machine.isCard()) {
        GpioButtons.fault(machine.root().resolve("dev"), config.integer(button))
            .ifPresentOrElse(
                problem -> findings.fault(button + ": " + problem),
                () -> findings.ok(button + ": GPIO " + config.get(button) + " can be used"));
      }
    }
  }
}
