package pongway.service;

import java.time.LocalTime;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.Key;
import pongway.led.Light;
import pongway.led.Night;

/** Decides whether the wall is lit, and how brightly, from the settings and the time of day. */
final class Lighting {
  private final Supplier<Config> settings;
  private final FrameLoop loop;
  private final Supplier<LocalTime> clock;
  private @Nullable Config followed;
  private volatile boolean night;

  Lighting(Supplier<Config> settings, FrameLoop loop, Supplier<LocalTime> clock) {
    this.settings = settings;
    this.loop = loop;
    this.clock = clock;
  }

  /** It is quick, so that whoever switches the wall off waits for no other thread. */
  synchronized void follow() {
    Config config = settings.get();
    Optional<Night> hours = config.night().filter(each -> each.covers(clock.get()));
    if (!config.equals(followed) || hours.isPresent() != night) {
      followed = config;
      night = hours.isPresent();
      Light light = hours.map(each -> each.dim(config.light())).orElse(config.light());
      loop.configure(
          config.output(),
          light,
          config.isTrue(Key.SHOW_ON) && light.brightness() > 0 && config.hasPower());
    }
  }

  boolean isNight() {
    return night;
  }
}
