package pongway.config.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.folder.SeedFolder;
import pongway.seed.format.Readers;

/** A zip of the config, the seeds, the pixel map and the pictures. The config has no password. */
public final class Backup {
  private static final String CONFIG = "pongway.toml";

  /**
   * Whatever root unpacks in /etc/pongway gets the group pongway from that folder. These modes let
   * the group write, so the service can still save.
   */
  private static final int FILE_MODE = UnixStat.FILE_FLAG | 0664;

  private static final int FOLDER_MODE = UnixStat.DIR_FLAG | 02775;

  /** Hidden from other logins, since the passwords will be put back into it. */
  private static final int CONFIG_MODE = UnixStat.FILE_FLAG | 0660;

  /** An archive may have a config inside. */
  private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.(zip|t?gz|bz2|xz|zst|7z|tar)");

  private static final Pattern CONFIG_NAME = Pattern.compile("(?is).*\\.toml(\\P{Alpha}.*)?");

  /** A line that begins one of the config's tables that have a password. */
  private static final Pattern CONFIG_LINE =
      Pattern.compile(
          "(?m)^\\ufeff?\\h*(\\[\\h*(web|mqtt)\\h*]|(web|mqtt)(\\.\\w+\\h*=|\\h*=\\h*\\{))");

  private static final Set<Key> FILE_KEYS =
      EnumSet.of(Key.WIRING_MAP, Key.COLORS_BACKGROUND_IMAGE, Key.COLORS_BACKGROUND);

  private static final int MAX_NOTES = 20;

  private final BackupConfig config;
  private final Path folder;
  private final List<Integer> mapInForce;
  private final String seedsName;
  private final String text;

  /** The pixel map and the pictures, each with its name in the zip. */
  private final Map<Path, String> files = new LinkedHashMap<>();

  private final Set<String> packed = new HashSet<>();
  private final List<String> notes = new ArrayList<>();

  /** Saves any unsaved settings, and decides where everything goes. Throws BadInputException. */
  public Backup(ConfigStore store, String wallId) {
    config = BackupConfig.of(store);
    folder = config.settings().file().toAbsolutePath().resolveSibling("");
    mapInForce = store.current().wiring().map();
    Map<KeyPath, String> moved = new LinkedHashMap<>();
    String seeds = config.settings().text(Key.SHOW_SEED_FOLDER).orElseThrow();
    seedsName = nameInZip(seeds, "seeds");
    if (!seedsName.equals(seeds)) {
      moved.put(Key.SHOW_SEED_FOLDER.path, seedsName.isEmpty() ? "." : seedsName);
    }
    for (Map.Entry<KeyPath, Object> setting : config.settings().written().entrySet()) {
      if (FILE_KEYS.contains(setting.getKey().key())) {
        String written = setting.getValue().toString();
        Path file = folder.resolve(written);
        String name =
            files.computeIfAbsent(file, any -> nameInZip(written, "" + file.getFileName()));
        if (!name.equals(written)) {
          moved.put(setting.getKey(), name);
        }
      }
    }
    text = config.textForZip(moved, wallId);
  }

  /** A path inside the config's folder stays. Any other gets a name that nothing there has. */
  private String nameInZip(String written, String wanted) {
    Path path = Path.of(written).normalize();
    if (!path.isAbsolute() && !path.startsWith("..")) {
      return path.toString();
    }
    if (path.startsWith(folder)) {
      return folder.relativize(path).toString();
    }
    return freeName(wanted, this::isTaken);
  }

  /** The wanted name, or else the first of 2-name, 3-name and so on that is free. */
  private static String freeName(String wanted, Predicate<String> isTaken) {
    String name = wanted;
    for (int number = 2; isTaken.test(name); number++) {
      name = number + "-" + wanted;
    }
    return name;
  }

  private boolean isTaken(String name) {
    return name.equals(CONFIG)
        || name.equals(seedsName)
        || files.containsValue(name)
        || Files.exists(folder.resolve(name));
  }

  /**
   * Writes a file at a time, and only once. The zip's comment names any that had to be left out.
   */
  public void writeTo(OutputStream out) throws IOException {
    ZipArchiveOutputStream zip = new ZipArchiveOutputStream(CloseShieldOutputStream.wrap(out));
    addMap(zip);
    for (Map.Entry<Path, String> file : files.entrySet()) {
      addFile(zip, file.getValue(), file.getKey());
    }
    addSeeds(zip);
    // Last, so that a running wall has all that the config names by the time it reads it.
    start(zip, CONFIG, CONFIG_MODE);
    zip.write(Text.bytes(text));
    zip.closeArchiveEntry();
    zip.setComment(String.join("\n", notes));
    zip.close();
  }

  /** A config can't load without its map, so a missing or broken one is written from memory. */
  private void addMap(ZipArchiveOutputStream zip) throws IOException {
    Config settings = config.settings();
    try {
      settings.withMap(Text::readOrdinary, settings.size());
    } catch (BadInputException broken) {
      String name = files.get(folder.resolve(settings.text(Key.WIRING_MAP).orElseThrow()));
      if (name != null && !mapInForce.isEmpty()) {
        start(zip, name, FILE_MODE);
        zip.write(("{\"map\": " + mapInForce + "}\n").getBytes(UTF_8));
      }
    }
  }

  private void addSeeds(ZipArchiveOutputStream zip) throws IOException {
    SeedFolder seeds = config.settings().seedFolder();
    String prefix = seedsName.isEmpty() ? "" : seedsName + "/";
    if (!prefix.isEmpty()) {
      start(zip, prefix, FOLDER_MODE);
    }
    if (seeds.exists()) {
      addFolder(zip, prefix, seeds.path());
    } else {
      for (Path builtIn : seeds.files()) {
        addFile(zip, prefix + builtIn.getFileName(), builtIn);
      }
    }
  }

  /** Passes over what is hidden, such as the trash. A link to a folder could lead anywhere. */
  private void addFolder(ZipArchiveOutputStream zip, String prefix, Path source)
      throws IOException {
    List<Path> paths;
    try (Stream<Path> all = Files.list(source)) {
      paths = all.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      note(prefix, Text.reason(e));
      return;
    }
    for (Path path : paths) {
      String name = String.valueOf(path.getFileName());
      if (name.startsWith(".") || files.containsValue(prefix + name)) {
        continue;
      }
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        addFolder(zip, prefix + name + "/", path);
      } else {
        // Bytes that aren't UTF-8 all read as the same character, so two files can share a name.
        addFile(zip, prefix + freeName(name, each -> packed.contains(prefix + each)), path);
      }
    }
  }

  private void addFile(ZipArchiveOutputStream zip, String name, Path file) throws IOException {
    if (packed.contains(name)) {
      return;
    } else if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      note(name, "it is missing, or is not a file that Pongway can read");
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] first = in.readNBytes(Text.MAX_BYTES);
      if (staysOut(file, first)) {
        note(name, "it may hold a password");
        return;
      }
      start(zip, name, FILE_MODE);
      zip.write(first);
      in.transferTo(zip);
    }
  }

  /** A copy of the config always stays out, and a seed never does. */
  private boolean staysOut(Path file, byte[] content) {
    String name = String.valueOf(file.getFileName());
    if (CONFIG_NAME.matcher(name).matches()
        || CONFIG_LINE.matcher(new String(content, UTF_8)).find()) {
      return true;
    }
    return (ARCHIVE.matcher(name).matches() || config.passwords().areIn(content)) && !isSeed(file);
  }

  private static boolean isSeed(Path file) {
    try {
      Readers.read(file);
      return true;
    } catch (BadInputException somethingElse) {
      return false;
    }
  }

  /** Starts an entry, after the folders above it. A folder's name ends with a slash. */
  private void start(ZipArchiveOutputStream zip, String name, int mode) throws IOException {
    int slash = name.lastIndexOf('/', name.length() - 2);
    if (slash >= 0) {
      start(zip, name.substring(0, slash + 1), FOLDER_MODE);
    }
    if (packed.add(name)) {
      ZipArchiveEntry entry = new ZipArchiveEntry(name);
      entry.setUnixMode(mode);
      zip.putArchiveEntry(entry);
    }
  }

  private void note(String name, String why) {
    if (notes.size() < MAX_NOTES) {
      notes.add(Text.printable("Not in this backup: " + name + ", because " + why));
    } else if (notes.size() == MAX_NOTES) {
      notes.add("More files were left out too.");
    }
  }
}
