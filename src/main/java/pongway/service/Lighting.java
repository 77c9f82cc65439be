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
   * @param woken whether a wake makes it brighter than the night hours would
   * @param lightIfWoken what a wake would give
   */
  record State(
      Light light,
      Optional<Condition.Darkness> dark,
      boolean night,
      boolean woken,
      Light lightIfWoken) {}

  /** How far the night hours are set aside, until that night ends. */
  enum Wake {
    NONE,
    /** A dark night is lit, but a dimmed one stays dimmed. */
    LIT,
    FULL
  }

  private final Supplier<ZonedDateTime> clock;
  private volatile State state =
      new State(new Light(0, 0), Optional.empty(), false, false, new Light(0, 0));
  private Wake wake = Wake.NONE;
  private Optional<Night> wokenFrom = Optional.empty();
  private final LastBrightness lastBrightness = new LastBrightness();

  Lighting(Supplier<ZonedDateTime> clock) {
    this.clock = clock;
  }

  /** Judges from the clock as it is now, which may have jumped. */
  synchronized State update(Config config) {
    Optional<Night> night = config.night().filter(hours -> hours.covers(clock.get().toLocalTime()));
    boolean on = config.isTrue(Key.SHOW_ON);
    if (!on || night.isEmpty() || !night.equals(wokenFrom)) {
      wake = Wake.NONE;
    }
    Light day = config.light();
    lastBrightness.note(day.brightness(), clock);
    Light light = dim(day, night, wake);
    Condition.Darkness dark = null;
    if (!on) {
      dark = Condition.Darkness.OFF;
    } else if (day.brightness() == 0 || !config.hasPower()) {
      dark = Condition.Darkness.BRIGHTNESS;
    } else if (light.brightness() == 0) {
      dark = Condition.Darkness.NIGHT;
    }
    Light awake = day.brightness() > 0 ? day : config.with(changesToSwitchOn(config)).light();
    state =
        new State(
            light,
            Optional.ofNullable(dark),
            night.isPresent(),
            !light.equals(dim(day, night, Wake.NONE)),
            dim(awake, night, Wake.LIT));
    return state;
  }

  private static Light dim(Light day, Optional<Night> night, Wake wake) {
    return night
        .filter(hours -> wake == Wake.NONE || (wake == Wake.LIT && hours.brightness() > 0))
        .map(hours -> hours.dim(day))
        .orElse(day);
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
      changes.put(Key.LIGHT_BRIGHTNESS, lastBrightness.get());
    }
    return changes;
  }

  /** It lasts until this night ends, the night hours are changed, or the wall is switched off. */
  synchronized void setWake(Wake wanted, Config config) {
    // A plain wake after a full one must not dim the wall again.
    wake = wanted == Wake.LIT && wake == Wake.FULL ? wake : wanted;
    wokenFrom = config.night();
  }
}
