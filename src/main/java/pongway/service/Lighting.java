package pongway.service;

import java.time.LocalTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Condition;
import pongway.io.Sleeper;
import pongway.led.Light;
import pongway.led.Night;

/** Decides whether the wall is lit, and how brightly, from the settings and the time of day. */
final class Lighting {
  /** Night is judged from the clock as it is now, which may jump. */
  private static final long NIGHT_MS = 1_000;

  private final ConfigStore store;
  private final FrameLoop loop;
  private final Supplier<LocalTime> clock;
  private @Nullable Config followed;
  private boolean woken;
  private @Nullable Integer lastBrightness;
  private volatile boolean night;
  private volatile Optional<Condition.Darkness> dark = Optional.empty();

  Lighting(ConfigStore store, FrameLoop loop, Supplier<LocalTime> clock) {
    this.store = store;
    this.loop = loop;
    this.clock = clock;
  }

  /** It is quick, so that whoever switches the wall off waits for no other thread. */
  synchronized void follow() {
    Config config = store.current();
    Optional<Night> hours = config.night().filter(each -> each.covers(clock.get()));
    if (config.equals(followed) && hours.isPresent() == night) {
      return;
    }
    followed = config;
    night = hours.isPresent();
    boolean on = config.isTrue(Key.SHOW_ON);
    woken &= night && on;
    Light day = config.light();
    if (day.brightness() > 0) {
      lastBrightness = day.brightness();
    }
    Light light =
        hours
            .filter(each -> !woken || each.brightness() > 0)
            .map(each -> each.dim(day))
            .orElse(day);
    if (!on) {
      dark = Optional.of(Condition.Darkness.OFF);
    } else if (day.brightness() == 0 || !config.hasPower()) {
      dark = Optional.of(Condition.Darkness.BRIGHTNESS);
    } else {
      dark = light.brightness() == 0 ? Optional.of(Condition.Darkness.NIGHT) : Optional.empty();
    }
    loop.configure(config.output(), light, dark.isEmpty());
  }

  /** Follows the clock, and returns the milliseconds until it must again. */
  long tick() {
    follow();
    return store.current().night().isPresent() ? NIGHT_MS : Sleeper.UNTIL_WOKEN;
  }

  /** Lights the wall until this night ends, at the last brightness above 0 or else the default. */
  synchronized void wake() {
    Config config = store.current();
    Map<Key, @Nullable Object> changes = new HashMap<>();
    if (!config.isTrue(Key.SHOW_ON)) {
      changes.put(Key.SHOW_ON, true);
    }
    if (config.light().brightness() == 0) {
      changes.put(Key.LIGHT_BRIGHTNESS, lastBrightness);
    }
    store.change(changes);
    woken = true;
    followed = null;
    follow();
  }

  boolean isNight() {
    return night;
  }

  Optional<Condition.Darkness> dark() {
    return dark;
  }
}
