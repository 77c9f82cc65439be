package pongway.seed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.Places;
import pongway.io.Stamp;
import pongway.io.Text;

/** The files of a seed folder at one moment, by name. Immutable. */
public final class SeedIndex {
  /** A seed's name is its file's without the extension, unless that could mean something else. */
  public record File(String name, Path path, Stamp stamp) {}

  private final SeedFolder folder;
  private final boolean builtIn;
  private final int revision;
  private final Map<String, File> byFileName = new LinkedHashMap<>();

  /** By the file's name and by its stem, in lower case. */
  private final Map<String, List<File>> byWord = new HashMap<>();

  SeedIndex(SeedFolder folder, List<Path> paths) {
    this.folder = folder;
    builtIn = !folder.exists();
    Map<String, Path> sorted =
        new TreeMap<>(
            Comparator.comparing((String name) -> !stem(name).equals("glider"))
                .thenComparing(SeedIndex::stem, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Comparator.naturalOrder()));
    Map<String, Integer> uses = new HashMap<>();
    for (Path path : paths) {
      String whole = fileName(path);
      sorted.put(whole, path);
      uses.merge(whole, 1, Integer::sum);
      uses.merge(stem(whole), 1, Integer::sum);
    }
    sorted.forEach(
        (whole, path) -> {
          String stem = stem(whole);
          File file =
              new File(
                  uses.getOrDefault(stem, 0) == 1 && !Soup.isSoup(stem) ? stem : whole,
                  path,
                  Stamp.of(path));
          byFileName.put(whole, file);
          for (String word : whole.equals(stem) ? List.of(whole) : List.of(whole, stem)) {
            byWord
                .computeIfAbsent(word.toLowerCase(Locale.ROOT), any -> new ArrayList<>(1))
                .add(file);
          }
        });
    revision = List.copyOf(byFileName.values()).hashCode();
  }

  public SeedFolder folder() {
    return folder;
  }

  /** The glider, then the rest by the alphabet. */
  public Collection<File> files() {
    return Collections.unmodifiableCollection(byFileName.values());
  }

  /** Differs whenever any file does. */
  public int revision() {
    return revision;
  }

  public boolean holds(File file) {
    return file.equals(byFileName.get(fileName(file.path())));
  }

  /** The file of a name, with or without its extension. A name that fits two is refused. */
  public Optional<File> find(String name) {
    if (byFileName.containsKey(name)) {
      return Optional.of(byFileName.get(name));
    }
    List<File> alike = byWord.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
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
                        + (builtIn ? "the jar" : folder.path())
                        + "; try "
                        + Stream.concat(
                                files().stream().limit(5).map(File::name), Stream.of(Soup.FRESH))
                            .collect(Collectors.joining(", "))));
  }

  /** The file for a SEED on the command line, where it may also be a path. */
  public File locate(String seed) {
    Path path = Path.of(seed);
    return seed.contains("/") || Files.isRegularFile(path) ? at(path) : get(seed);
  }

  /** The file at a path. One that lies elsewhere is named without its extension. */
  public File at(Path path) {
    File namesake = byFileName.get(fileName(path));
    return new File(
        namesake != null && Places.same(namesake.path(), path)
            ? namesake.name()
            : stem(fileName(path)),
        path,
        Stamp.of(path));
  }

  private static String stem(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 ? fileName.substring(0, dot) : fileName;
  }

  static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }
}
