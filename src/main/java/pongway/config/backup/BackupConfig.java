package pongway.config.backup;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.ConfigStore;
import pongway.config.Passwords;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.Values;
import pongway.config.toml.Document;
import pongway.io.BadInputException;

/** The config file as it goes into a backup. */
final class BackupConfig {
  private static final Pattern HEADING = Pattern.compile("\\s*\\[(\\w+)]\\s*(#.*)?");

  private final Path file;
  private final String text;
  private final Config settings;
  private final Passwords passwords;

  /** Takes the file as it is now. If it is broken or can't be saved, the settings in force win. */
  BackupConfig(ConfigStore store) {
    store.reload();
    store.save();
    Config inForce = store.current();
    file = inForce.file();
    String onDisk = new ConfigFile(file, true).textOrNothing();
    Config inFile = new ConfigFile(file, true).salvage(fault -> {});
    boolean readable = isReadable(onDisk);
    String start = readable ? onDisk : commentsOf(onDisk);
    text = readable && store.problem().isEmpty() ? start : withValues(start, inForce);
    settings = new Config(file, new Document(file, text).read());
    passwords = new Passwords(inForce, inFile);
  }

  private boolean isReadable(String toml) {
    try {
      new Document(file, toml).read();
      return true;
    } catch (BadInputException mistake) {
      return false;
    }
  }

  /** Keeps the headings too, so that each comment stays in its table. */
  private static String commentsOf(String toml) {
    Set<String> tables = new HashSet<>();
    StringBuilder kept = new StringBuilder();
    for (String line : toml.lines().toList()) {
      Matcher heading = HEADING.matcher(line);
      if (heading.matches()
          ? KeyPath.isKnownTable(heading.group(1)) && tables.add(heading.group(1))
          : line.isBlank() || line.strip().startsWith("#")) {
        kept.append(line).append('\n');
      }
    }
    return kept.toString();
  }

  private String withValues(String toml, Values wanted) {
    Document document = new Document(file, toml);
    Map<KeyPath, Object> before = document.read().written();
    Map<KeyPath, @Nullable Object> edits = new LinkedHashMap<>();
    before.keySet().forEach(path -> edits.put(path, null));
    edits.putAll(wanted.written());
    edits.entrySet().removeAll(before.entrySet());
    return document.edited(new Edit(edits));
  }

  Config settings() {
    return settings;
  }

  Passwords passwords() {
    return passwords;
  }

  /** The keys that name the pixel map or a picture, each with its path as written. */
  Map<KeyPath, String> namedFiles() {
    Set<Key> keys = Set.of(Key.WIRING_MAP, Key.COLORS_BACKGROUND_IMAGE, Key.COLORS_BACKGROUND);
    Map<KeyPath, String> named = new LinkedHashMap<>();
    settings
        .written()
        .forEach(
            (path, value) -> {
              if (path.key() != null && keys.contains(path.key())) {
                named.put(path, value.toString());
              }
            });
    return named;
  }

  /** The text with the files' new paths and the wall's id, and with no password. */
  String text(Map<KeyPath, String> moved, String wallId) {
    Map<KeyPath, @Nullable Object> edits = new LinkedHashMap<>(moved);
    Passwords.keys().filter(settings::isSet).forEach(key -> edits.put(key.path, null));
    if (settings.with(Map.of(Key.WEB_ENABLED, true)).isOpenToOthers()) {
      edits.put(Key.WEB_LISTEN.path, null);
    }
    edits.put(Key.MQTT_ID.path, settings.text(Key.MQTT_ID).orElse(wallId));
    return new Document(file, passwords.removeFromComments(text)).edited(new Edit(edits));
  }
}
