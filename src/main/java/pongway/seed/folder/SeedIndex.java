package pongway.seed.folder;

import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Places;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.seed.soup.Soup;

/** The files of a seed folder at one moment, by name. Immutable. */
public final class SeedIndex {
  /**
   * A seed's name is its file's without the extension and without spaces at its ends, unless two
   * files share that, or it is "soup".
   */
  public record File(String name, Path path, Stamp stamp) {}

  /** A file as the folder lists it. Its stem is its name without the extension. */
  record Entry(String fileName, String stem, File file, boolean link) {
    static Entry of(String fileName, Path path, Stamp stamp, boolean link) {
      String stem = SeedIndex.stem(fileName);
      return new Entry(fileName, stem, new File(stem, path, stamp), link);
    }

    Entry named(String name) {
      return name.equals(file.name())
          ? this
          : new Entry(fileName, stem, new File(name, file.path(), file.stamp()), link);
    }

    boolean answersTo(String name) {
      // The config drops the spaces at a name's ends, so they can't count here.
      return stem.strip().equalsIgnoreCase(name.strip())
          || fileName.strip().equalsIgnoreCase(name.strip());
    }
  }

  enum Origin {
    FOLDER,
    JAR,
    UNLISTED
  }

  private final SeedFolder folder;
  private final Origin origin;
  private final List<File> files;
  private final Map<String, Entry> byFileName = new LinkedHashMap<>();
  private final int revision;

  private SeedIndex(SeedFolder folder, Origin origin, List<Entry> entries) {
    this.folder = folder;
    this.origin = origin;
    entries.sort(SeedIndex::compare);
    Map<String, Integer> uses = new HashMap<>();
    for (Entry entry : entries) {
      uses.merge(entry.fileName(), 1, Integer::sum);
      uses.merge(entry.stem(), 1, Integer::sum);
    }
    for (Entry entry : entries) {
      // Beside "boat.txt", the file "boat .txt" is called by its whole name.
      String name = entry.stem().strip();
      boolean isUnique =
          name.equals(entry.stem())
              ? uses.getOrDefault(name, 0) == 1
              : entries.stream().filter(other -> other.answersTo(name)).count() == 1;
      boolean stemWillDo = isUnique && !name.isEmpty() && !Soup.isSoup(name);
      byFileName.put(entry.fileName(), entry.named(stemWillDo ? name : entry.fileName()));
    }
    files = byFileName.values().stream().map(Entry::file).toList();
    revision = files.hashCode();
  }

  /** The index of a folder that has not been listed yet, or can't be. */
  static SeedIndex unlisted(SeedFolder folder) {
    return new SeedIndex(folder, Origin.UNLISTED, new ArrayList<>());
  }

  private static int compare(Entry one, Entry other) {
    int order = Boolean.compare(other.stem().equals("glider"), one.stem().equals("glider"));
    if (order == 0) {
      order = one.stem().compareToIgnoreCase(other.stem());
    }
    return order == 0 ? one.fileName().compareTo(other.fileName()) : order;
  }

  boolean isListingOf(SeedFolder wanted, boolean builtIn) {
    return folder.equals(wanted) && origin == (builtIn ? Origin.JAR : Origin.FOLDER);
  }

  @Nullable Entry entry(String fileName) {
    return byFileName.get(fileName);
  }

  /** The index of these entries, which is this one if it has just the same. */
  SeedIndex with(List<Entry> entries, boolean builtIn) {
    if (isListingOf(folder, builtIn)
        && entries.size() == files.size()
        && entries.stream().allMatch(entry -> entry.equals(entry(entry.fileName())))) {
      return this;
    }
    // Sorting is much quicker if the files that we already have stay in their order.
    Map<String, Entry> fresh = new HashMap<>();
    entries.forEach(entry -> fresh.put(entry.fileName(), entry));
    List<Entry> ordered = new ArrayList<>(entries.size());
    byFileName.keySet().stream().map(fresh::remove).filter(Objects::nonNull).forEach(ordered::add);
    ordered.addAll(fresh.values());
    return new SeedIndex(folder, builtIn ? Origin.JAR : Origin.FOLDER, ordered);
  }

  /** The index as it will be once a file has another name. */
  SeedIndex afterRename(File file, String newFileName) {
    List<Entry> entries = new ArrayList<>(byFileName.values());
    entries.removeIf(entry -> entry.file().equals(file));
    entries.add(Entry.of(newFileName, folder.path().resolve(newFileName), file.stamp(), false));
    return new SeedIndex(folder, origin, entries);
  }

  /** The seeds that a file of this name could be mistaken for. */
  List<File> namesakes(String fileName) {
    String stem = stem(fileName);
    return byFileName.values().stream()
        .filter(entry -> entry.answersTo(fileName) || entry.answersTo(stem))
        .map(Entry::file)
        .toList();
  }

  /** Refuses a file name that could be mistaken for any seed but {@code own}. */
  void requireFree(String fileName, @Nullable File own) throws FileAlreadyExistsException {
    for (File file : namesakes(fileName)) {
      if (!file.equals(own)) {
        throw new FileAlreadyExistsException(
            fileName,
            null,
            "there is already a seed " + Text.quote(file.name()) + "; choose another name");
      }
    }
  }

  /** The seeds that are symbolic links. */
  public List<Path> links() {
    return byFileName.values().stream()
        .filter(Entry::link)
        .map(entry -> entry.file().path())
        .toList();
  }

  Origin origin() {
    return origin;
  }

  public SeedFolder folder() {
    return folder;
  }

  /** The glider, then the rest by the alphabet. */
  public Collection<File> files() {
    return files;
  }

  /** Differs whenever any file does. */
  public int revision() {
    return revision;
  }

  public boolean holds(File file) {
    Entry entry = entry(fileName(file.path()));
    return entry != null && entry.file().equals(file);
  }

  /** The file of a name, with or without its extension. A name that fits two is refused. */
  public Optional<File> find(String name) {
    Entry whole = entry(name);
    if (whole != null) {
      return Optional.of(whole.file());
    }
    List<File> alike =
        byFileName.values().stream()
            .filter(entry -> entry.answersTo(name))
            .map(Entry::file)
            .toList();
    List<File> exact =
        alike.stream().filter(file -> stem(fileName(file.path())).equals(name)).toList();
    List<File> found = exact.isEmpty() ? alike : exact;
    if (found.size() > 1) {
      throw new BadInputException(
          Text.quote(name)
              + " could be "
              + fileName(found.get(0).path())
              + " or "
              + fileName(found.get(1).path())
              + " in "
              + folder.path()
              + "; give the whole file name");
    }
    return found.stream().findFirst();
  }

  /** As {@link #find}, but a missing seed is an error. */
  public File get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "there is no seed "
                        + Text.quote(name)
                        + " in "
                        + (origin == Origin.JAR ? "the jar" : folder.path())
                        + "; try "
                        + Stream.concat(
                                files().stream().limit(5).map(File::name), Stream.of(Soup.FRESH))
                            .collect(Collectors.joining(", "))));
  }

  /** The file for a SEED on the command line, where it may also be a path. */
  public File locate(String seed) {
    Path path = Path.of(seed);
    if (!seed.contains("/") && !Files.isRegularFile(path)) {
      return get(seed);
    } else if (new ConfigFiles(folder).includeTarget(path)) {
      throw new BadInputException(
          path + ": this is a config or one of its files; name a seed instead");
    }
    return at(path);
  }

  /** The file at a path. One that lies elsewhere is named without its extension. */
  public File at(Path path) {
    Entry namesake = entry(fileName(path));
    return new File(
        namesake != null && Places.same(namesake.file().path(), path)
            ? namesake.file().name()
            : stem(fileName(path)),
        path,
        Stamp.of(path));
  }

  static String stem(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 ? fileName.substring(0, dot) : fileName;
  }

  static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }
}
