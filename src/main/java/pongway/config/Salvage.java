package pongway.config;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;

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
    String text = file.textOrNothing();
    Config config = file.salvage(fault -> {});
    if (!config.isSet(Key.LIGHT_MAX_MILLIAMPS) && (text.isBlank() || LIMIT.matcher(text).find())) {
      config = config.with(Map.of(Key.LIGHT_MAX_MILLIAMPS, Config.NO_POWER));
    }
    long passwords = PASSWORD.matcher(text).results().count();
    if (!config.isSet(Key.WEB_PASSWORD) && passwords > (config.isSet(Key.MQTT_PASSWORD) ? 1 : 0)) {
      config = config.with(Map.of(Key.WEB_ENABLED, false));
    }
    return withoutConflicts(config);
  }

  /** Unsets each key or show that conflicts, but never the power limit. */
  private static Config withoutConflicts(Config config) {
    KeyPath path = Conflicts.onTheWall(config).map(Conflicts.Conflict::path).orElse(null);
    if (path == null || path.key() == Key.LIGHT_MAX_MILLIAMPS) {
      return config;
    }
    Map<KeyPath, @Nullable Object> gone = new HashMap<>();
    config.paths().filter(each -> each.isWithin(path)).forEach(each -> gone.put(each, null));
    return withoutConflicts(config.edited(new Edit(gone)));
  }
}
