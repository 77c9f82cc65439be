package pongway.service;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.io.BadInputException;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.life.Size;
import pongway.show.Backdrop;
import pongway.show.Palette;
import pongway.show.Timing;

/** Keeps the show's pace and colours in line with the settings and the picture. */
final class Stylist {
  /** What the background was last read from. */
  private record Picture(Optional<Path> file, Optional<Stamp> stamp, Size size) {}

  private final FrameLoop loop;

  private final Outage background = new Outage("The background is good again");
  private @Nullable Config styled;
  private @Nullable Picture picture;
  private Backdrop backdrop = Backdrop.NONE;

  Stylist(FrameLoop loop) {
    this.loop = loop;
  }

  void follow(Config config) {
    boolean changed = !config.equals(styled);
    styled = config;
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

  Optional<String> problem() {
    return background.problem();
  }
}
