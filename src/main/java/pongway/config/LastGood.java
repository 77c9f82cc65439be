package pongway.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.keys.Edit;
import pongway.io.BadInputException;
import pongway.io.Text;

/** The service's copy of the last config that worked, for a boot that finds the real one broken. */
public record LastGood(Path copy) {
  private static final Logger LOG = LoggerFactory.getLogger(LastGood.class);

  /** The copy in the state folder that systemd gives the service, if this is the service. */
  public static Optional<LastGood> ofService() {
    return Optional.ofNullable(System.getenv("STATE_DIRECTORY"))
        .map(folder -> new LastGood(Path.of(folder, "last-good.toml")));
  }

  /** Takes the config's text, and its pixel map, which is empty if it has none. */
  void keep(String text, List<Integer> map) {
    if (!map.isEmpty()) {
      keep(mapCopy(), "{\"map\": " + map + "}\n");
    }
    keep(copy, text);
  }

  private Path mapCopy() {
    return copy.resolveSibling("last-good-ledmap.json");
  }

  /** Writes only a text that differs, to spare the SD card. */
  private static void keep(Path copy, String text) {
    try {
      byte[] bytes = Text.bytes(text);
      if (!Files.exists(copy)
          || !Arrays.equals(bytes, Files.readAllBytes(copy))
          || ConfigAccess.isExposed(copy, bytes)) {
        ConfigAccess.writeIf(copy, bytes, () -> true);
      }
    } catch (IOException e) {
      LOG.warn("No copy of the config could be kept in {}: {}", copy, Text.reason(e));
    }
  }

  /** The copy's settings, with paths relative to the real file. */
  public Optional<Config> read(ConfigFile file) {
    try {
      Config config = file.parseBoard(Text.readExactly(copy), Edit.NONE);
      return Optional.of(config.withMap(named -> Text.read(mapCopy()), config.size()));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }
}
