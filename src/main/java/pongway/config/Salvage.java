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

  static String describe(Config salvaged) {
    return salvaged.hasPower()
        ? "Running on the keys that are good"
        : "The wall stays dark until light.max_milliamps can be read";
  }

  /** Unsets each key that conflicts, but never the power limit. */
  private static Config withoutConflicts(Config config) {
    KeyPath path = Conflicts.onTheWall(config).map(Conflicts.Conflict::path).orElse(null);
    return path == null || path.key() == Key.LIGHT_MAX_MILLIAMPS
        ? config
        : withoutConflicts(config.edited(removal(config, path)));
  }

  /** Spares a show whose name differs from the removed one's only in letter case. */
  private static Edit removal(Config config, KeyPath path) {
    Map<KeyPath, @Nullable Object> gone = new HashMap<>();
    config
        .paths()
        .filter(each -> each.equals(path) || each.table().equals(path.parts()))
        .forEach(each -> gone.put(each, null));
    return new Edit(gone);
  }
}
