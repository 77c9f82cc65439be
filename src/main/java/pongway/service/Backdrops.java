package pongway.service;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.io.BadInputException;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.life.Size;
import pongway.show.Backdrop;
import pongway.show.Palette;

/** The background pictures, each read again only when its file or the board has changed. */
final class Backdrops {
  private record Picture(Stamp stamp, Size size, Backdrop backdrop, Optional<String> fault) {}

  private final Outage outage = new Outage("The background is good again");
  private final Map<Path, Picture> pictures = new HashMap<>();

  /** Every look. A picture that can't be read is logged, and its last reading stays. */
  Map<String, Palette> palettes(Config config) {
    pictures.keySet().retainAll(config.backgroundImages());
    Map<String, Palette> palettes =
        config.palettes(
            file -> pictures.compute(file, (same, known) -> read(file, known, config)).backdrop());
    pictures.values().stream()
        .flatMap(picture -> picture.fault().stream())
        .findFirst()
        .ifPresentOrElse(outage::report, outage::clear);
    return palettes;
  }

  private static Picture read(Path file, @Nullable Picture known, Config config) {
    Stamp stamp = Stamp.of(file);
    if (known != null && known.stamp().equals(stamp) && known.size().equals(config.size())) {
      return known;
    }
    try {
      return new Picture(stamp, config.size(), config.readBackdrop(file), Optional.empty());
    } catch (BadInputException e) {
      return new Picture(
          stamp,
          config.size(),
          known == null ? Backdrop.NONE : known.backdrop(),
          Optional.of(e.getMessage()));
    }
  }

  Optional<String> problem() {
    return outage.problem();
  }
}
