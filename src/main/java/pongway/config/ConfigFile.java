package pongway.config;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlVersion;
import org.tomlj.TomlWriteOptions;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.TomlValues;
import pongway.config.keys.Values;
import pongway.config.toml.Document;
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
  private static final int TRIES = 5;

  private static final Path LOCAL = Path.of("pongway.toml");
  public static final Path SYSTEM = Path.of("/etc/pongway/pongway.toml");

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
    Text.requireOrdinary(path);
    return text();
  }

  /** The text, or nothing if the file can't be read or isn't text. */
  public String textOrNothing() {
    try {
      String text = regularText();
      Text.requirePlain(path, text);
      return text;
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  /** The settings, for a command that needs only the board. Throws BadInputException. */
  public Config readBoard(Map<Key, Object> flags) {
    return parseBoard(text(), Edit.of(flags));
  }

  Config parseBoard(String text, Edit flags) {
    Document document = new Document(path, text);
    Config config = new Config(path, document.read()).edited(flags);
    refuse(Conflicts.onTheBoard(config), document, flags);
    return config;
  }

  /** The settings, checked for everything that the wall needs. Throws BadInputException. */
  public Config read(Map<Key, Object> flags) {
    return parse(text(), Edit.of(flags), Text::readOrdinary).with(flags);
  }

  /** A text's own settings, checked as they would be under the flags. Throws BadInputException. */
  Config parse(String text, Edit flags, Function<Path, String> readMap) {
    Document document = new Document(path, text);
    Config own = new Config(path, document.read());
    Config mapped = own.withMap(readMap, own.edited(flags).size());
    refuse(Conflicts.onTheWall(mapped.edited(flags)), document, flags);
    return mapped;
  }

  /** Throws BadInputException if there is a conflict, with its line unless a flag caused it. */
  private static void refuse(Optional<Conflicts.Conflict> found, Document document, Edit flags) {
    if (found.isPresent()) {
      Conflicts.Conflict conflict = found.get();
      throw flags.has(conflict.path())
          ? new BadInputException(conflict.message())
          : document.errorAt(
              conflict.path().parts(), List.of(conflict.entry()), conflict.message());
    }
  }

  /** Whatever in the file is valid, and defaults for the rest. Never fails. */
  public Config salvage(Consumer<BadInputException> faults) {
    Config config = new Config(path, Values.DEFAULTS);
    try {
      config = new Config(path, new Document(path, regularText()).readValid(faults));
      return config.withMap(Text::readOrdinary, config.size());
    } catch (BadInputException unreadable) {
      faults.accept(unreadable);
      return config;
    }
  }

  /** The settings in force as TOML, with passwords masked. */
  public static String toToml(Config config) {
    MutableTomlTable toml = MutableTomlTable.create();
    Stream<KeyPath> ordinary = Stream.of(Key.values()).map(key -> key.path);
    for (KeyPath path : Stream.concat(ordinary, config.paths().filter(KeyPath::isNamed)).toList()) {
      Object value =
          path.isNamed() ? config.written().get(path) : config.get(requireNonNull(path.key()));
      if (path.isTable()) {
        toml.getOrCreateTable(path.parts());
      } else if (value != null) {
        toml.set(path.parts(), path.isSecret() ? "********" : TomlValues.toToml(value));
      }
    }
    return toml.toToml(TomlWriteOptions.defaults().withVersion(TomlVersion.V1_0_0));
  }

  /** Changes the file as it now stands, which may mend it. Throws BadInputException. */
  public void update(Edit edit) throws IOException {
    try {
      save(this::text, old -> edit.selectingCustomLook(old).spelledOut(old), Edit.NONE);
    } catch (IOException e) {
      throw new IOException(path + " can't be written: " + Text.reason(e), e);
    }
  }

  /**
   * The only writer of the file. It reads the text, edits it, checks that the result would load
   * under the flags, and writes it. If an editor has saved meanwhile, it starts again.
   *
   * @return the edit that was written
   */
  Edit save(Supplier<String> read, Function<Values, Edit> editFor, Edit flags) throws IOException {
    try (FolderLock turn = new FolderLock(path)) {
      for (int tries = 0; tries < TRIES; tries++) {
        String old = read.get();
        Document document = new Document(path, old);
        Edit edit = editFor.apply(document.readValid(fault -> {}));
        String edited = document.edited(edit);
        parse(edited, flags, Text::readOrdinary);
        if (replace(old, edited)) {
          return edit;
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
