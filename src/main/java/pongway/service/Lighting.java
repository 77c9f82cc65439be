package pongway.service;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.keys.Key;
import pongway.control.Controls.Wake;
import pongway.control.WallState.Darkness;
import pongway.led.Light;
import pongway.led.Night;

/** Decides whether the wall is lit, and how brightly, from the settings and the time of day. */
final class Lighting {
  /**
   * @param night whether the night hours are in force, even if the wall has been woken
   * @param woken whether a wake makes it brighter than the night hours would
   * @param lightIfWoken for a signal that wakes a dark wall. On a lit one it is {@code light}
   */
  record State(
      Light light, Optional<Darkness> dark, boolean night, boolean woken, Light lightIfWoken) {}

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
    Optional<Night> night = nightInForce(config);
    if (!config.isTrue(Key.SHOW_ON) || night.isEmpty() || !night.equals(wokenFrom)) {
      wake = Wake.NONE;
    }
    Light day = config.light();
    lastBrightness.note(day.brightness(), clock);
    Light light = dim(day, night, wake);
    Optional<Darkness> dark = darkness(config, light);
    Light awake = day.brightness() > 0 ? day : config.with(changesToSwitchOn(config)).light();
    boolean woken = !light.equals(dim(day, night, Wake.NONE));
    Light lightIfWoken = dark.isEmpty() ? light : dim(awake, night, Wake.LIT);
    state = new State(light, dark, night.isPresent(), woken, lightIfWoken);
    return state;
  }

  /** Whether the night has begun or ended since the last update. */
  boolean isOutOfDate(Config config) {
    return nightInForce(config).isPresent() != state.night();
  }

  private Optional<Night> nightInForce(Config config) {
    return config.night().filter(hours -> hours.covers(clock.get().toLocalTime()));
  }

  private static Optional<Darkness> darkness(Config config, Light dimmed) {
    if (!config.isTrue(Key.SHOW_ON)) {
      return Optional.of(Darkness.OFF);
    } else if (config.light().brightness() == 0 || !config.hasPower()) {
      return Optional.of(Darkness.BRIGHTNESS);
    }
    return dimmed.brightness() == 0 ? Optional.of(Darkness.NIGHT) : Optional.empty();
  }

  private static Light dim(Light day, Optional<Night> night, Wake wake) {
    if (night.isEmpty() || wake == Wake.FULL) {
      return day;
    }
    return wake == Wake.LIT && night.get().brightness() == 0 ? day : night.get().dim(day);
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
      changes.put(Key.LIGHT_BRIGHTNESS, lastBrightness.last);
    }
    return changes;
  }

  /** It lasts until this night ends, the night hours are changed, or the wall is switched off. */
  synchronized void setWake(Wake wanted, Config config) {
    // A plain wake after a full one must not dim the wall again.
    if (wanted != Wake.LIT || wake != Wake.FULL) {
      wake = wanted;
    }
    wokenFrom = config.night();
  }

  /** The brightness to go back to after 0. */
  private static final class LastBrightness {
    /** So many changes, each this soon after the last, are a finger on a slider. */
    private static final int CHANGES_IN_A_DRAG = 3;

    private static final Duration DRAG_PAUSE = Duration.ofSeconds(1);

    /** Null if it has been 0 since the start. */
    @Nullable Integer last;

    private int current;
    private int beforeDrag;
    private int changes;
    private Instant changedAt = Instant.EPOCH;

    /** Reads the clock only on a change, so that the first frame waits for no time zone. */
    void note(int brightness, Supplier<ZonedDateTime> clock) {
      if (brightness == current) {
        return;
      }
      if (current == 0) {
        changes = 0;
      } else {
        Instant now = clock.get().toInstant();
        if (changes == 0 || Duration.between(changedAt, now).abs().compareTo(DRAG_PAUSE) > 0) {
          beforeDrag = current;
          changes = 0;
        }
        changes++;
        changedAt = now;
      }

      current = brightness;
      if (brightness > 0) {
        last = brightness;
      } else if (changes >= CHANGES_IN_A_DRAG) {
        // Not the last value that the finger passed on its way down.
        last = beforeDrag;
      }
    }
  }
}
