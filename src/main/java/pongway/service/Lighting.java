package pongway.service;

import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.Key;
import pongway.control.Condition;
import pongway.led.Light;
import pongway.led.Night;

/** Decides whether the wall is lit, and how brightly, from the settings and the time of day. */
final class Lighting {
  /**
   * @param night whether the night hours are in force, even if the wall has been woken
   */
  record State(Light light, Optional<Condition.Darkness> dark, boolean night) {}

  private final Supplier<ZonedDateTime> clock;
  private volatile State state = new State(new Light(0, 0), Optional.empty(), false);
  private boolean woken;
  private @Nullable Integer lastBrightness;

  Lighting(Supplier<ZonedDateTime> clock) {
    this.clock = clock;
  }

  /** Judges from the clock as it is now, which may have jumped. */
  synchronized State update(Config config) {
    Optional<Night> night = config.night().filter(hours -> hours.covers(clock.get().toLocalTime()));
    boolean on = config.isTrue(Key.SHOW_ON);
    woken &= night.isPresent() && on;
    Light day = config.light();
    if (day.brightness() > 0) {
      lastBrightness = day.brightness();
    }
    Light light =
        night
            .filter(hours -> !woken || hours.brightness() > 0)
            .map(hours -> hours.dim(day))
            .orElse(day);
    Condition.Darkness dark = null;
    if (!on) {
      dark = Condition.Darkness.OFF;
    } else if (day.brightness() == 0 || !config.hasPower()) {
      dark = Condition.Darkness.BRIGHTNESS;
    } else if (light.brightness() == 0) {
      dark = Condition.Darkness.NIGHT;
    }
    state = new State(light, Optional.ofNullable(dark), night.isPresent());
    return state;
  }

  State state() {
    return state;
  }

  /** The changes that switch the wall on, at the last brightness above 0 or else the default. */
  synchronized Map<Key, @Nullable Object> changesToSwitchOn(Config config) {
    Map<Key, @Nullable Object> changes = new HashMap<>();
    if (!config.isTrue(Key.SHOW_ON)) {
      changes.put(Key.SHOW_ON, true);
    }
    if (config.light().brightness() == 0) {
      changes.put(Key.LIGHT_BRIGHTNESS, lastBrightness);
    }
    return changes;
  }

  /** Keeps the wall lit until this night ends, or the wall is switched off. */
  synchronized void wake() {
    woken = true;
  }
}
