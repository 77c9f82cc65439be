package pongway.seed.folder;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pongway.io.BadInputException;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.seed.folder.SeedIndex.File;
import pongway.seed.folder.SeedIndex.Origin;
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

  private static final Pattern KNOWN_EXTENSION =
      Pattern.compile("(?i).+\\.(txt|rle|cells|life?|csv|tsv)");

  public SeedFolder {
    configFiles = List.copyOf(configFiles);
  }

  public boolean exists() {
    return Files.isDirectory(path);
  }

  /** Every seed file. Throws BadInputException. */
  public List<Path> files() {
    return index().files().stream().map(File::path).toList();
  }

  /** Lists the folder as it is now. Throws BadInputException. */
  public SeedIndex index() {
    return index(unlisted());
  }

  /** The index of a folder that has not been listed yet, or can't be. */
  SeedIndex unlisted() {
    return new SeedIndex(this, Origin.UNLISTED, List.of());
  }

  /** Lists the folder, and returns the earlier index if nothing has changed. */
  SeedIndex index(SeedIndex earlier) {
    Origin origin = exists() ? Origin.FOLDER : Origin.JAR;
    SeedIndex known = equals(earlier.folder()) && origin == earlier.origin() ? earlier : unlisted();
    ConfigFiles config = new ConfigFiles(this);
    List<File> found = new ArrayList<>();
    try (DirectoryStream<Path> all =
        Files.newDirectoryStream(origin == Origin.JAR ? BuiltInSeeds.FOLDER : path)) {
      all.forEach(file -> seedAt(file, known, config).ifPresent(found::add));
    } catch (IOException | DirectoryIteratorException e) {
      throw new BadInputException(path, "can't be read: " + Text.reason(e));
    }
    boolean same = found.size() == known.files().size() && found.stream().allMatch(known::holds);
    return same && origin == known.origin() ? known : new SeedIndex(this, origin, found);
  }

  private static Optional<File> seedAt(Path file, SeedIndex known, ConfigFiles config) {
    String fileName = SeedIndex.fileName(file);
    File old = known.withFileName(fileName);
    if (old == null && isIgnored(fileName, config)) {
      return Optional.empty();
    }
    Stamp own = Stamp.ofEntry(file);
    Stamp stamp = own.isLink() ? Stamp.of(file) : own;
    if (!stamp.isRegularFile()
        || (own.isLink() ? config.includeTarget(file) : config.includeInode(stamp))) {
      return Optional.empty();
    } else if (old != null && old.stamp().equals(stamp) && old.isLink() == own.isLink()) {
      return Optional.of(old);
    }
    return Optional.of(new File(SeedIndex.stem(fileName), fileName, file, stamp, own.isLink()));
  }

  private static boolean isIgnored(String fileName, ConfigFiles config) {
    return LITTER.matcher(fileName).matches() || config.includeName(fileName);
  }

  /**
   * The file name for a seed's new name. With ".txt" as the extension, foo becomes foo.txt and
   * foo.rle stays so. Throws BadInputException for a name that could not be played.
   */
  String fileNameFor(String name, String extension) {
    boolean hasExtension = KNOWN_EXTENSION.matcher(name).matches() || name.endsWith(extension);
    String fileName = hasExtension ? name : name + extension;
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
    return fileName;
  }

  /** Protects what has the name but is not a seed, such as a link to the config. */
  void requireRoomFor(String fileName) {
    if (Files.exists(path.resolve(fileName), LinkOption.NOFOLLOW_LINKS)) {
      throw new RefusedException(
          "there is already a file " + Text.quote(fileName) + "; choose another name");
    } else if (isIgnored(fileName, new ConfigFiles(this))) {
      throw new RefusedException(
          Text.quote(fileName)
              + " is now the name of one of the config's files; rename that first");
    }
  }

  /** A new folder starts with the built-in seeds, so that saving one doesn't hide all the rest. */
  void create() throws IOException {
    if (!exists()) {
      BuiltInSeeds.copyAll(files(), path);
    }
  }

  /** Where a listed seed can be changed. A built-in one has no such place until the folder does. */
  Path placeOf(File seed) throws IOException {
    create();
    // A listed path is exact even if its name is not UTF-8.
    return seed.path().startsWith(path) ? seed.path() : path.resolve(seed.fileName());
  }
}
