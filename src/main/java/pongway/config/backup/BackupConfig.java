package pongway.config.backup;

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

/** The config file as it goes into a backup: its text, what that sets, and what must stay out. */
record BackupConfig(String text, Config settings, Passwords passwords) {
  private static final Pattern HEADING = Pattern.compile("\\s*\\[(\\w+)]\\s*(#.*)?");

  /** Takes the file as it is now. If it is broken or can't be saved, the settings in force win. */
  static BackupConfig of(ConfigStore store) {
    store.reload();
    store.save();
    Config inForce = store.current();
    ConfigFile file = new ConfigFile(inForce.file(), true);
    String text = file.textOrNothing();
    Passwords passwords = new Passwords(inForce, file.salvage(fault -> {}));
    try {
      Document document = new Document(file.path(), text);
      Values inFile = document.read();
      text = store.problem().isEmpty() ? text : document.edited(changes(inFile, inForce));
    } catch (BadInputException mistake) {
      text = new Document(file.path(), commentsOf(text)).edited(changes(Values.DEFAULTS, inForce));
    }
    Config settings = new Config(file.path(), new Document(file.path(), text).read());
    return new BackupConfig(text, settings, passwords);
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

  private static Edit changes(Values before, Values after) {
    Map<KeyPath, @Nullable Object> edits = new LinkedHashMap<>();
    before.paths().forEach(path -> edits.put(path, null));
    edits.putAll(after.written());
    edits.entrySet().removeAll(before.written().entrySet());
    return new Edit(edits).then(Edit.ordering(after.showNames()));
  }

  /** The text with the files' new paths and the wall's id, and with no password. */
  String textForZip(Map<KeyPath, String> moved, String wallId) {
    Map<KeyPath, @Nullable Object> edits = new LinkedHashMap<>(moved);
    Passwords.keys().filter(settings::isSet).forEach(key -> edits.put(key.path, null));
    if (settings.with(Map.of(Key.WEB_ENABLED, true)).isOpenToOthers()) {
      edits.put(Key.WEB_LISTEN.path, null);
    }
    edits.put(Key.MQTT_ID.path, settings.text(Key.MQTT_ID).orElse(wallId));
    return new Document(settings.file(), passwords.removeFromComments(text))
        .edited(new Edit(edits));
  }
}
