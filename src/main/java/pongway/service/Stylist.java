package pongway.service;

import java.nio.file.Path;
import java.time.LocalTime;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.Key;
import pongway.io.BadInputException;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.led.Light;
import pongway.led.Night;
import pongway.life.Size;
import pongway.show.Backdrop;
import pongway.show.Palette;
import pongway.show.Timing;

/**
 * Keeps the show's pace, colours and light in line with the settings, the clock and the picture.
 */
final class Stylist {
  /** What the background was last read from. */
  private record Picture(Optional<Path> file, Optional<Stamp> stamp, Size size) {}

  private final FrameLoop loop;
  private final Supplier<LocalTime> clock;
  private final Outage background = new Outage("The background is good again");
  private @Nullable Config styled;
  private @Nullable Picture picture;
  private Backdrop backdrop = Backdrop.NONE;
  private Optional<Night> night = Optional.empty();
  private boolean nightfall;

  Stylist(FrameLoop loop, Supplier<LocalTime> clock) {
    this.loop = loop;
    this.clock = clock;
  }

  /** Call it when the settings change, and several times a second. */
  void follow(Config config) {
    boolean changed = !config.equals(styled);
    styled = config;
    if (changed) {
      night = config.night();
    }
    boolean covered = night.isPresent() && night.get().covers(clock.get());
    if (changed || covered != nightfall) {
      nightfall = covered;
      Light light = covered ? night.get().dim(config.light()) : config.light();
      loop.configure(config.output(), light, config.isTrue(Key.SHOW_ON) && light.brightness() > 0);
    }
    if (followPicture(config) || changed) {
      Timing timing = config.timing();
      Palette palette = config.palette(backdrop);
      loop.post(show -> show.restyle(timing, palette));
    }
  }

  private boolean followPicture(Config config) {
    Optional<Path> file = config.backgroundImage();
    Picture wanted = new Picture(file, file.map(Stamp::of), config.size());
    if (wanted.equals(picture)) {
      return false;
    }
    picture = wanted;
    try {
      backdrop = config.readBackdrop();
      background.clear();
    } catch (BadInputException e) {
      background.report(e.getMessage());
    }
    return true;
  }

  boolean isNight() {
    return nightfall;
  }

  Optional<String> problem() {
    return background.problem();
  }
}
