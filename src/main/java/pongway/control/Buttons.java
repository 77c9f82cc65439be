package pongway.control;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.io.BadInputException;
import pongway.pi.DeviceException;
import pongway.pi.GpioButtons;
import pongway.show.Command;

/** The restart, next and power buttons. */
public final class Buttons implements Remote {
  private static final Logger LOG = LoggerFactory.getLogger(Buttons.class);
  private static final List<Key> KEYS =
      List.of(Key.BUTTONS_RESTART, Key.BUTTONS_NEXT, Key.BUTTONS_POWER);

  private final Controls controls;
  private final ConfigStore store;
  private final Supplier<GpioButtons> opener;
  private List<Optional<String>> pins = List.of();
  private @Nullable GpioButtons gpio;

  /** The pins are left for the kernel to free at exit, since Pi4J takes its time. */
  public Buttons(Controls controls, ConfigStore store, Supplier<GpioButtons> opener) {
    this.controls = controls;
    this.store = store;
    this.opener = opener;
  }

  @Override
  public void follow(Config config) {
    List<Optional<String>> wanted = KEYS.stream().map(config::text).toList();
    if (wanted.equals(pins)) {
      return;
    }
    pins = wanted;
    if (gpio != null) {
      logFault("buttons", gpio::close);
    }
    for (Key key : KEYS) {
      if (config.get(key) != null) {
        GpioButtons open = gpio == null ? opener.get() : gpio;
        gpio = open;
        logFault(key, () -> open.listen(config.integer(key), () -> press(key)));
      }
    }
  }

  private static void logFault(Object about, Runnable action) {
    try {
      action.run();
    } catch (DeviceException e) {
      LOG.warn("{}: {}", about, e.getMessage());
    }
  }

  private void press(Key button) {
    try {
      if (button != Key.BUTTONS_POWER) {
        controls.send(button == Key.BUTTONS_NEXT ? Command.NEXT : Command.RESTART);
      } else if (controls.condition().dark().isPresent()) {
        controls.wake();
      } else {
        store.change(Map.of(Key.SHOW_ON, false));
      }
    } catch (BadInputException e) {
      LOG.warn("Ignoring {}: {}", button, e.getMessage());
    }
  }
}
