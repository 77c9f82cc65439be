package pongway.seed.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Places;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.seed.soup.Soup;

/** The files of a seed folder at one moment, by name. Immutable. */
public final class SeedIndex {
  /**
   * A seed's name is its file's stem, which is the part before the extension, without spaces at its
   * ends. If two files share that, or it is "soup", the name is the whole file name.
   */
  public record File(String name, String fileName, Path path, Stamp stamp, boolean isLink) {
    private File named(String wanted) {
      return wanted.equals(name) ? this : new File(wanted, fileName, path, stamp, isLink);
    }
  }

  enum Origin {
    FOLDER,
    JAR,
    UNLISTED
  }

  private static final Comparator<File> GLIDER_THEN_ALPHABET =
      Comparator.comparing((File file) -> !file.name().equals("glider"))
          .thenComparing(File::name, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(File::fileName);

  private final SeedFolder folder;
  private final Origin origin;
  private final List<File> files;
  private final Map<String, File> byFileName = new HashMap<>();
  private final Map<String, List<String>> fileNamesByStem;
  private final int revision;

  SeedIndex(SeedFolder folder, Origin origin, List<File> found) {
    this.folder = folder;
    this.origin = origin;
    fileNamesByStem =
        found.stream()
            .map(File::fileName)
            .sorted()
            .collect(Collectors.groupingBy(name -> key(stem(name))));
    files =
        found.stream()
            .map(file -> file.named(nameOf(file.fileName())))
            .sorted(GLIDER_THEN_ALPHABET)
            .toList();
    files.forEach(file -> byFileName.put(file.fileName(), file));
    revision = files.hashCode();
  }

  private String nameOf(String fileName) {
    String name = stem(fileName).strip();
    // Beside "boat.txt", the file "boat .txt" is called by its whole name.
    boolean hasSpaces = !name.equals(stem(fileName));
    boolean isShared =
        answeringTo(name)
            .filter(other -> !other.equals(fileName))
            .anyMatch(other -> hasSpaces || other.equals(name) || stem(other).equals(name));
    return isShared ? fileName : soleName(fileName);
  }

  /** The name of a file that shares its stem with no other. */
  static String soleName(String fileName) {
    String name = stem(fileName).strip();
    return name.isEmpty() || SeedLibrary.isGenerated(name) ? fileName : name;
  }

  /** Letter case doesn't count, nor do spaces at a name's ends, since the config drops those. */
  private static String key(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }

  /** The names of the files that have this as their stem or their whole name. */
  private Stream<String> answeringTo(String name) {
    return Stream.of(key(name), key(stem(name)))
        .distinct()
        .flatMap(stem -> fileNamesByStem.getOrDefault(stem, List.of()).stream())
        .filter(file -> key(stem(file)).equals(key(name)) || key(file).equals(key(name)));
  }

  /** The seeds that a file of this name could be mistaken for. */
  List<File> namesakes(String fileName) {
    return Stream.concat(answeringTo(fileName), answeringTo(stem(fileName)))
        .distinct()
        .map(byFileName::get)
        .toList();
  }

  /** Refuses a file name that could be mistaken for any seed but {@code own}. */
  void requireFree(String fileName, @Nullable File own) {
    for (File file : namesakes(fileName)) {
      if (!file.equals(own)) {
        throw new RefusedException(
            "there is already a seed " + Text.quote(file.name()) + "; choose another name");
      }
    }
  }

  @Nullable File withFileName(String fileName) {
    return byFileName.get(fileName);
  }

  Origin origin() {
    return origin;
  }

  public SeedFolder folder() {
    return folder;
  }

  /** The glider, then the rest by the alphabet. */
  public List<File> files() {
    return files;
  }

  /** The seeds that are symbolic links. */
  public List<Path> links() {
    return files.stream().filter(File::isLink).map(File::path).toList();
  }

  /** Differs whenever any file does. */
  public int revision() {
    return revision;
  }

  public boolean holds(File file) {
    return file.equals(byFileName.get(file.fileName()));
  }

  /** The file of a name, with or without its extension. A name that fits two is refused. */
  public Optional<File> find(String name) {
    if (byFileName.containsKey(name)) {
      return Optional.of(byFileName.get(name));
    }
    List<String> exact = answeringTo(name).filter(file -> stem(file).equals(name)).toList();
    List<String> found = exact.isEmpty() ? answeringTo(name).toList() : exact;
    if (found.size() > 1) {
      String both = "%s could be %s or %s".formatted(Text.quote(name), found.get(0), found.get(1));
      throw errorIn(folder.path(), both, "give the whole file name");
    }
    return found.stream().findFirst().map(byFileName::get);
  }

  /** As {@link #find}, but a missing seed is an error. */
  public File get(String name) {
    return find(name).orElseThrow(() -> missing(name));
  }

  private BadInputException missing(String name) {
    List<String> some =
        Stream.concat(files.stream().limit(5).map(File::name), Stream.of(Soup.FRESH)).toList();
    Object place = origin == Origin.JAR ? "the jar" : folder.path();
    return errorIn(place, "there is no seed " + Text.quote(name), "try " + String.join(", ", some));
  }

  private static BadInputException errorIn(Object place, String cause, String remedy) {
    return new BadInputException(
        new Fault(cause + " in " + place + "; " + remedy, cause + "; " + remedy, null, 0));
  }

  /** The file for a SEED on the command line, where it may also be a path. */
  public File locate(String seed) {
    Path path = Path.of(seed);
    if (!seed.contains("/") && !Files.isRegularFile(path)) {
      return get(seed);
    } else if (new ConfigFiles(folder).includeTarget(path)) {
      throw new BadInputException(
          path, "this is a config or one of its files; name a seed instead");
    }
    return at(path);
  }

  /** The file at a path. One that lies elsewhere is named without its extension. */
  public File at(Path path) {
    String fileName = fileName(path);
    File listed = byFileName.get(fileName);
    String name =
        listed != null && Places.same(listed.path(), path) ? listed.name() : stem(fileName);
    return new File(name, fileName, path, Stamp.of(path), Files.isSymbolicLink(path));
  }

  /**
   * The files that have been saved since an earlier listing. A rename or a chmod is not a save, and
   * neither is a change to another folder.
   *
   * @param unfinished files that were still being saved then, which a rename may have finished
   */
  public List<File> savedSince(SeedIndex before, Set<File> unfinished) {
    if (equals(before)
        || origin != Origin.FOLDER
        || before.origin == Origin.UNLISTED
        || !folder.equals(before.folder)) {
      return List.of();
    }
    // The copy of a built-in seed has the same date and size, but another inode.
    Function<File, Object> content =
        before.origin == Origin.JAR
            ? file -> List.of(file.stamp().modified().toMillis(), file.stamp().size())
            : file -> file.stamp().content();
    Set<Object> old =
        before.files.stream()
            .filter(file -> !unfinished.contains(file))
            .map(content)
            .collect(Collectors.toSet());
    return files.stream()
        .filter(file -> !before.holds(file) && !old.contains(content.apply(file)))
        .toList();
  }

  static String stem(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 ? fileName.substring(0, dot) : fileName;
  }

  static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }
}
