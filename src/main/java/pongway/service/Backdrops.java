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

/** The background picture, read again only when its file or the board has changed. */
final class Backdrops {
  private record Source(Optional<Path> file, Optional<Stamp> stamp, Size size) {}

  private final Outage outage = new Outage("The background is good again");
  private @Nullable Source source;
  private Backdrop backdrop = Backdrop.NONE;

  /** A picture that can't be read is logged, and the last one stays. */
  Backdrop of(Config config) {
    Optional<Path> file = config.backgroundImage();
    Source wanted = new Source(file, file.map(Stamp::of), config.size());
    if (!wanted.equals(source)) {
      source = wanted;
      try {
        backdrop = config.readBackdrop();
        outage.clear();
      } catch (BadInputException e) {
        outage.report(e.getMessage());
      }
    }
    return backdrop;
  }

  Optional<String> problem() {
    return outage.problem();
  }
}
