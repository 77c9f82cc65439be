package pongway.config;

import java.util.Map;
import java.util.regex.Pattern;
import pongway.io.BadInputException;
import pongway.io.Text;

/** What a service runs on when its config is broken and there is no last good copy. */
final class Salvage {
  private static final Pattern LIMIT = Pattern.compile("(?im)^[^#\\n]*(max|amps)");
  private static final Pattern PASSWORD = Pattern.compile("(?im)^[^#\\n]*pass");

  private Salvage() {}

  /**
   * The keys that are valid, and defaults for the rest, except where a default is unsafe. A power
   * limit that can't be read keeps the wall dark. A password that can't be read turns the page off.
   */
  static Config of(ConfigFile file) {
    String text = textOrNothing(file);
    Config config = file.salvage(fault -> {});
    if (config.written(Key.LIGHT_MAX_MILLIAMPS) == null
        && (text.isBlank() || LIMIT.matcher(text).find())) {
      config = config.with(Map.of(Key.LIGHT_MAX_MILLIAMPS, Config.NO_POWER));
    }
    long passwords = PASSWORD.matcher(text).results().count();
    if (config.written(Key.WEB_PASSWORD) == null
        && passwords > (config.written(Key.MQTT_PASSWORD) == null ? 0 : 1)) {
      config = config.with(Map.of(Key.WEB_ENABLED, false));
    }
    return withoutConflicts(config);
  }

  static String describe(Config salvaged) {
    return salvaged.hasPower()
        ? "Running on the keys that are good"
        : "The wall stays dark until light.max_milliamps can be read";
  }

  private static String textOrNothing(ConfigFile file) {
    try {
      String text = file.regularText();
      Text.requirePlain(file.path(), text);
      return text;
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  /** Unsets each key that conflicts, but never the power limit. */
  private static Config withoutConflicts(Config config) {
    KeyPath path = Conflict.onTheWall(config).map(Conflict::path).orElse(null);
    return path == null || path.key() == Key.LIGHT_MAX_MILLIAMPS
        ? config
        : withoutConflicts(config.edited(config.editsFor(path, null)));
  }
}
