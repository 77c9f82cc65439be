package pongway.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlVersion;
import org.tomlj.TomlWriteOptions;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.pi.FolderLock;

/**
 * Where the settings are kept.
 *
 * @param optional whether the defaults may stand in for a file that isn't there
 */
public record ConfigFile(Path path, boolean optional) {
  /** How many times an edit is tried, if someone else keeps saving the file meanwhile. */
  static final int TRIES = 5;

  private static final Path LOCAL = Path.of("pongway.toml");
  static final Path SYSTEM = Path.of("/etc/pongway/pongway.toml");

  /** The file that was named, else the one in this folder, else the package's. */
  public static ConfigFile find(@Nullable Path named) {
    if (named != null) {
      return new ConfigFile(named, false);
    }
    return new ConfigFile(
        Files.exists(LOCAL) || !Files.exists(SYSTEM) ? LOCAL.toAbsolutePath() : SYSTEM, true);
  }

  /** For the line that tells the owner which file was read. */
  public String describe() {
    return Text.printable(isAbsent() ? "the defaults (there is no pongway.toml)" : path.toString());
  }

  private boolean isAbsent() {
    return optional && !Files.exists(path);
  }

  String text() {
    ConfigAccess.requireReadable(path);
    return isAbsent() ? "" : Text.readExactly(path);
  }

  /** Refuses a pipe or a device, whose reading might never end. */
  String regularText() {
    ConfigAccess.requireReadable(path);
    return isAbsent() ? "" : Text.readExactly(Text.requireOrdinary(path));
  }

  /** The settings, for a command that needs only the board. Throws BadInputException. */
  public Config readBoard(Map<Key, Object> flags) {
    return new Document(path, text()).readBoard(flags);
  }

  /** The settings, checked for everything that the wall needs. Throws BadInputException. */
  public Config read(Map<Key, Object> flags) {
    return parse(text(), flags, Text::readOrdinary).with(flags);
  }

  /** A text's own settings, checked as they would be under the flags. Throws BadInputException. */
  Config parse(String text, Map<Key, Object> flags, Function<Path, String> readMap) {
    Document document = new Document(path, text);
    Config own = document.read();
    Config mapped = own.withMap(readMap, own.with(flags).size());
    Conflict.onTheWall(mapped.with(flags)).ifPresent(conflict -> document.refuse(conflict, flags));
    return mapped;
  }

  /** Whatever in the file is valid, and defaults for the rest. Never fails. */
  public Config salvage(Consumer<BadInputException> faults) {
    Config config = new Config(path, Values.DEFAULTS, List.of());
    try {
      config = new Document(path, regularText()).readValid(faults);
      return config.withMap(Text::readOrdinary, config.size());
    } catch (BadInputException unreadable) {
      faults.accept(unreadable);
      return config;
    }
  }

  /** The settings in force as TOML, with passwords masked. */
  public static String toToml(Config config) {
    MutableTomlTable toml = MutableTomlTable.create();
    for (Key key : Key.values()) {
      Object value = config.get(key);
      if (value != null) {
        toml.set(key.toString(), key.isSecret() ? "********" : TomlValues.toToml(value));
      }
    }
    config
        .values
        .named()
        .forEach(
            (at, value) -> {
              if (at.isTable()) {
                toml.getOrCreateTable(at.parts());
              } else {
                toml.set(at.parts(), TomlValues.toToml(value));
              }
            });
    return toml.toToml(TomlWriteOptions.defaults().withVersion(TomlVersion.V1_0_0));
  }

  /** Changes keys in the file as it now stands, unless the result would not load. */
  public void update(Map<Key, ? extends @Nullable Object> changes) throws IOException {
    edit(old -> KeyPath.ofAll(Looks.selectCustom(old.readValid(fault -> {}).values, changes)));
  }

  /**
   * Sets a key such as fade.mode or looks.mine.alive from the command line. Blank text unsets it.
   *
   * @return the value as it may be shown: "unset" if it was unset, and "set" for a password
   */
  public Object set(String name, String typed) throws IOException {
    KeyPath at = KeyPath.named(name);
    Object value = typed.isBlank() ? null : at.check(at.type().parse(typed));
    if (at.isNamed()) {
      edit(old -> old.readValid(fault -> {}).editsFor(at, value));
    } else {
      update(Collections.singletonMap(at.key(), value));
    }
    return value == null ? "unset" : at.isSecret() ? "set" : value;
  }

  private void edit(Function<Document, Map<KeyPath, @Nullable Object>> changes) throws IOException {
    for (int tries = 0; tries < TRIES; tries++) {
      try (FolderLock turn = new FolderLock(path)) {
        String old = text();
        Document document = new Document(path, old);
        String edited = document.edited(changes.apply(document));
        parse(edited, Map.of(), Text::readOrdinary);
        if (replace(old, edited)) {
          return;
        }
      }
    }
    throw new IOException("it keeps changing; close your editor, and try again");
  }

  /** Returns false, and writes nothing, if an editor has saved since the old text was read. */
  boolean replace(String old, String edited) throws IOException {
    byte[] bytes = Text.bytes(edited);
    return (edited.equals(old) && !ConfigAccess.isExposed(path, bytes))
        || ConfigAccess.writeIf(path, bytes, () -> text().equals(old));
  }
}
