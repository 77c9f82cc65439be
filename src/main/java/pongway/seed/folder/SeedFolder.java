package pongway.seed.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import pongway.io.BadInputException;
import pongway.io.SafeFile;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.seed.soup.Soup;

/**
 * The owner's folder of seeds. While it doesn't exist, the seeds in the jar are used instead.
 *
 * @param configFiles the config and the files that it names, which are never taken for seeds
 */
public record SeedFolder(Path path, List<Path> configFiles) {
  /** Hidden files, and what editors, browsers and dpkg leave beside the real one. */
  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)[.#~].*|.*~|4913|thumbs\\.db|desktop\\.ini"
              + "|.*\\.(sw[a-p]|bak|old|orig|rej|tmp|te?mp\\..*|save(\\.\\d+)?|part|crdownload|dpkg-\\w+)|.*___jb_\\w+");

  private static final Pattern NEW_NAME = Pattern.compile("[^/\\\\\\p{C}\\s][^/\\\\\\p{C}]{0,59}");

  public SeedFolder {
    configFiles = List.copyOf(configFiles);
  }

  public SeedFolder(Path path) {
    this(path, List.of());
  }

  public boolean exists() {
    return Files.isDirectory(path);
  }

  /** Lists the folder as it is now. Throws BadInputException. */
  public SeedIndex index() {
    return index(SeedIndex.unlisted(this), fileName -> true);
  }

  /**
   * Lists the folder, and returns the earlier index if nothing has changed. Looking at thousands of
   * files is slow, so a file that was listed before is looked at only if {@code recheck} says so.
   */
  SeedIndex index(SeedIndex earlier, Predicate<String> recheck) {
    boolean builtIn = !exists();
    SeedIndex known = earlier.isListingOf(this, builtIn) ? earlier : SeedIndex.unlisted(this);
    ConfigFiles config = new ConfigFiles(this);
    List<SeedIndex.Entry> entries = new ArrayList<>();
    try (DirectoryStream<Path> all =
        Files.newDirectoryStream(builtIn ? BuiltInSeeds.FOLDER : path)) {
      for (Path file : all) {
        String fileName = SeedIndex.fileName(file);
        SeedIndex.Entry old = known.entry(fileName);
        if (old != null && !recheck.test(fileName)) {
          entries.add(old);
        } else if (old != null || !isIgnored(fileName, config)) {
          Stamp own = Stamp.ofEntry(file);
          Stamp stamp = own.isLink() ? Stamp.of(file) : own;
          if (old != null && !old.link() && old.file().stamp().equals(own)) {
            entries.add(old);
          } else if (stamp.isRegularFile()
              && !(own.isLink() ? config.includeTarget(file) : config.includeInode(stamp))) {
            SeedIndex.Entry now = SeedIndex.Entry.of(fileName, file, stamp, own.isLink());
            entries.add(old != null && old.equals(now.named(old.file().name())) ? old : now);
          }
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      throw new BadInputException(path + ": can't be read: " + Text.reason(e));
    }
    return known.with(entries, builtIn);
  }

  private static boolean isIgnored(String fileName, ConfigFiles config) {
    return LITTER.matcher(fileName).matches() || config.includeName(fileName);
  }

  /** Every seed file by its name: the glider, then by the alphabet. */
  public Map<String, Path> list() {
    Map<String, Path> named = new LinkedHashMap<>();
    index().files().forEach(file -> named.put(file.name(), file.path()));
    return named;
  }

  /** Every seed file, in no order. */
  public List<Path> files() {
    return index().files().stream().map(SeedIndex.File::path).toList();
  }

  /** The file of a name, with or without its extension. A name that fits two is refused. */
  public Optional<Path> find(String name) {
    return index().find(name).map(SeedIndex.File::path);
  }

  /** As {@link #find}, but a missing seed is an error. */
  public Path get(String name) {
    return index().get(name).path();
  }

  /** The file for a SEED on the command line, where it may also be a path. */
  public Path locate(String seed) {
    return index().locate(seed).path();
  }

  /**
   * Saves over the seed of that name, or else as NAME.txt. A known extension such as .rle is kept.
   */
  public void save(String name, String text) throws IOException {
    saveIf(name, text, () -> true);
  }

  /**
   * As {@link #save}, but only if {@code unchanged} is true just before the file is replaced.
   * Returns whether it saved.
   */
  public boolean saveIf(String name, String text, BooleanSupplier unchanged) throws IOException {
    return saveIf(index(), name, text, unchanged);
  }

  /** As the other {@code saveIf}, for a caller that has just listed the folder. */
  public boolean saveIf(SeedIndex index, String name, String text, BooleanSupplier unchanged)
      throws IOException {
    Optional<String> existing = index.find(name).map(file -> SeedIndex.fileName(file.path()));
    String fileName = existing.orElse(Extensions.fileName(name.strip(), ".txt"));
    if (existing.isEmpty()) {
      requireGoodName(name.strip(), fileName);
      index.requireFree(fileName, null);
      requireNoFile(fileName);
    }
    create();
    return SafeFile.writeIf(
        path.resolve(fileName), out -> out.write(text.getBytes(UTF_8)), unchanged);
  }

  void requireGoodName(String name, String fileName) {
    if (!NEW_NAME.matcher(name).matches() || Soup.isSoup(name)) {
      throw new BadInputException(
          Text.quote(name)
              + " can't name a seed; use up to 60 letters, digits and dashes, other than \"soup\"");
    } else if (isIgnored(fileName, new ConfigFiles(this))) {
      throw new BadInputException(
          Text.quote(name)
              + " can't name a seed, because "
              + Text.quote(fileName)
              + " would be taken for a hidden file, a backup or a config; choose another name");
    }
  }

  /** Refuses a file name that is taken, or that the config now uses for a file of its own. */
  void requireRoomFor(String fileName) throws FileAlreadyExistsException {
    requireNoFile(fileName);
    if (isIgnored(fileName, new ConfigFiles(this))) {
      throw new FileAlreadyExistsException(
          fileName,
          null,
          Text.quote(fileName)
              + " is now the name of one of the config's files; rename that first");
    }
  }

  /** Protects what has the name but is not a seed, such as a link to the config. */
  void requireNoFile(String fileName) throws FileAlreadyExistsException {
    if (Files.exists(path.resolve(fileName), LinkOption.NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(
          fileName,
          null,
          "there is already a file " + Text.quote(fileName) + "; choose another name");
    }
  }

  /**
   * Keeps the file's extension, unless the new name has one. Never replaces another file, or takes
   * another seed's name.
   */
  public void rename(String name, String newName) throws IOException {
    new SeedRename(index(), name, newName).run(() -> {});
  }

  public void delete(String name) throws IOException {
    String fileName = SeedIndex.fileName(get(name));
    create();
    Files.delete(path.resolve(fileName));
  }

  /** A new folder starts with the built-in seeds, so that saving one doesn't hide all the rest. */
  void create() throws IOException {
    if (!exists()) {
      BuiltInSeeds.copyAll(files(), path);
    }
  }
}
