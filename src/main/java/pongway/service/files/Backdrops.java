package pongway.service.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import pongway.config.Config;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.life.Size;
import pongway.show.look.Backdrop;

/** The background pictures, each read again only when its file or the board has changed. */
public final class Backdrops {
  private record Picture(Stamp stamp, Size size, Backdrop backdrop, Optional<Fault> fault) {}

  private final Outage outage = new Outage("The background is good again");
  private final Map<Path, Picture> pictures = new ConcurrentHashMap<>();

  /** Reads what has changed, which is slow. A picture that can't be read keeps its last reading. */
  public void refresh(Config config) {
    pictures.keySet().retainAll(config.backgroundImages());
    config.backgroundImages().forEach(file -> pictures.put(file, read(file, config)));
    outage.update(
        pictures.values().stream().flatMap(picture -> picture.fault().stream()).findFirst());
  }

  private Picture read(Path file, Config config) {
    Stamp stamp = Stamp.of(file);
    Picture known = pictures.get(file);
    if (known != null && known.stamp().equals(stamp) && known.size().equals(config.size())) {
      return known;
    }
    try {
      return new Picture(stamp, config.size(), config.readBackdrop(file), Optional.empty());
    } catch (BadInputException e) {
      return new Picture(stamp, config.size(), lastRead(file), Optional.of(e.fault));
    }
  }

  /** Never waits for the disk. Any thread may ask. */
  public Backdrop lastRead(Path file) {
    Picture known = pictures.get(file);
    return known == null ? Backdrop.NONE : known.backdrop();
  }

  Optional<Fault> problem() {
    return outage.fault();
  }
}
