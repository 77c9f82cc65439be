package pongway.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.SafeFile;
import pongway.io.Text;
import pongway.pi.FolderLock;

/**
 * Where the settings are kept.
 *
 * @param optional whether the defaults may stand in for a file that isn't there
 */
public record ConfigFile(Path path, boolean optional) {
  /** How often an edit is made again for a file that changed under it. */
  static final int TRIES = 5;

  private static final Path LOCAL = Path.of("pongway.toml");
  private static final Path SYSTEM = Path.of("/etc/pongway/pongway.toml");

  /** The file that was named, else the one in this folder, else the package's. */
  public static ConfigFile find(@Nullable Path named) {
    if (named != null) {
      return new ConfigFile(named, false);
    }
    return new ConfigFile(
        Files.exists(LOCAL) || !Files.exists(SYSTEM) ? LOCAL.toAbsolutePath() : SYSTEM, true);
  }

  /**
   * Parses a scrap, so that the first real file finds the parser loaded.
   *
   * @deprecated It gains too little to be worth a thread.
   */
  @Deprecated
  public static void loadParser() {
    new Document(LOCAL, "# Scrap\n[fade]\nmode = \"off\"\n").readBoard(Map.of());
  }

  /** For the line that tells the owner which file was read. */
  public String describe() {
    return Text.printable(isAbsent() ? "the defaults (there is no pongway.toml)" : path.toString());
  }

  private boolean isAbsent() {
    return optional && !Files.exists(path);
  }

  String text() {
    return isAbsent() ? "" : Text.read(path);
  }

  /** Refuses a pipe or a device, whose reading might never end. */
  String regularText() {
    return isAbsent() ? "" : Text.readOrdinary(path);
  }

  /** The settings, for a command that needs only the board. Throws BadInputException. */
  public Config readBoard(Map<Key, Object> flags) {
    return new Document(path, text()).readBoard(flags);
  }

  /** The settings, checked for everything that the wall needs. Throws BadInputException. */
  public Config read(Map<Key, Object> flags) {
    Document document = new Document(path, text());
    Config own = document.read();
    return document.check(
        own.withMapOf(own.with(flags).withMap(Text::readOrdinary)), flags, Conflict::onTheWall);
  }

  /** Whatever in the file is valid, and defaults for the rest. Never fails. */
  public Config salvage(Consumer<BadInputException> faults) {
    Config config = new Config(path, Map.of(), Map.of());
    try {
      config = new Document(path, regularText()).values(faults);
      return config.withMap(Text::readOrdinary);
    } catch (BadInputException unreadable) {
      faults.accept(unreadable);
      return config;
    }
  }

  /** The settings in force as TOML, with passwords masked. */
  public static String toToml(Config config) {
    return Document.describe(config);
  }

  /** Changes keys in the file as it now stands, unless the result would not be a good config. */
  public void update(Map<Key, ? extends @Nullable Object> changes) throws IOException {
    update(
        old -> old.edited(old.values(fault -> {}).showing(changes)),
        changes.containsKey(Key.WIRING_MAP));
  }

  /** Sets one key of an owner's look, named as looks.mine.alive, and returns its value. */
  public Object updateLook(String name, String typed) throws IOException {
    List<String> keyPath = List.of(name.split("\\.", -1));
    Object value = Looks.keyOf(keyPath).read(typed);
    update(old -> old.edited(keyPath, value), false);
    return value;
  }

  private void update(Function<Document, String> edit, boolean setsMap) throws IOException {
    for (int tries = 0; tries < TRIES; tries++) {
      try (FolderLock turn = new FolderLock(path)) {
        String old = text();
        String edited = edit.apply(new Document(path, old));
        Document document = new Document(path, edited);
        // The map is judged only when it is set, or a board could not be resized a key at a time.
        Config own = setsMap ? document.read().withMap(Text::readOrdinary) : document.read();
        document.check(own, Map.of(), Conflict::onTheWall);
        if (replace(old, edited)) {
          return;
        }
      }
    }
    throw new IOException("it keeps changing; close your editor, and try again");
  }

  /** Returns false, and writes nothing, if an editor has saved since the old text was read. */
  boolean replace(String old, String edited) throws IOException {
    return edited.equals(old)
        || SafeFile.writeIf(
            path, out -> out.write(edited.getBytes(UTF_8)), () -> text().equals(old));
  }
}
