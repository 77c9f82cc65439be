package pongway.control;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls.Wake;
import pongway.io.BadInputException;
import pongway.io.Outage;
import pongway.pi.DeviceException;
import pongway.pi.GpioButtons;
import pongway.show.animation.Command;

/** The restart, next and power buttons. */
public final class Buttons implements Remote {
  private static final Logger LOG = LoggerFactory.getLogger(Buttons.class);
  public static final List<Key> KEYS =
      List.of(Key.BUTTONS_RESTART, Key.BUTTONS_NEXT, Key.BUTTONS_POWER);

  private final Controls controls;
  private final ConfigStore store;
  private final GpioButtons gpio;
  private List<Optional<String>> pins = List.of();
  private final Set<Key> open = EnumSet.noneOf(Key.class);
  private final Outage outage = new Outage("The buttons are in order");

  /** The pins are left for the kernel to free at exit. */
  public Buttons(Controls controls, ConfigStore store, GpioButtons gpio) {
    this.controls = controls;
    this.store = store;
    this.gpio = gpio;
  }

  @Override
  public void follow(Config config) {
    List<Optional<String>> wanted = KEYS.stream().map(config::text).toList();
    List<String> faults = new ArrayList<>();
    if (!wanted.equals(pins)) {
      pins = wanted;
      open.clear();
      attempt("buttons", gpio::close, faults);
    }
    for (Key key : KEYS) {
      if (config.get(key) != null && !open.contains(key)) {
        attempt(key, () -> listen(key, config.integer(key)), faults);
      }
    }
    if (faults.isEmpty()) {
      outage.clear();
    } else {
      outage.report(String.join(". ", faults) + ". Still trying");
    }
  }

  private void listen(Key button, int pin) {
    gpio.listen(pin, () -> press(button));
    open.add(button);
  }

  private static void attempt(Object about, Runnable action, List<String> faults) {
    try {
      action.run();
    } catch (DeviceException e) {
      faults.add(about + ": " + e.getMessage());
    }
  }

  @Override
  public Optional<String> problem() {
    return outage.problem();
  }

  private void press(Key button) {
    try {
      switch (button) {
        case BUTTONS_POWER -> pressPower();
        case BUTTONS_NEXT -> Controls.await(controls.obey(Command.NEXT));
        default -> Controls.await(controls.obey(Command.RESTART));
      }
    } catch (BadInputException e) {
      LOG.warn("Ignoring {}: {}", button, e.getMessage());
    }
  }

  private void pressPower() {
    WallState now = controls.state();
    if (now.dark().isPresent()) {
      Controls.await(controls.wake(Wake.LIT));
    } else if (now.woken()) {
      // Switching it off would keep it off in the morning too.
      Controls.await(controls.wake(Wake.NONE));
    } else {
      store.change(Map.of(Key.SHOW_ON, false));
    }
  }
}
