package pongway.seed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.SafeFile;
import pongway.io.Text;

/** The owner's folder of seeds. While it doesn't exist, the seeds in the jar stand in for it. */
public record SeedFolder(Path path) {
  /** Hidden files, and what editors, browsers and dpkg leave beside the real one. */
  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)[.#~].*|.*~|4913|thumbs\\.db|desktop\\.ini"
              + "|.*\\.(sw[a-p]|bak|old|orig|rej|tmp|te?mp\\..*|save(\\.\\d+)?|part|crdownload|dpkg-\\w+)|.*___jb_\\w+");

  private static final Pattern NEW_NAME = Pattern.compile("[^/\\\\\\p{C}\\s][^/\\\\\\p{C}]{0,59}");

  /** Opened on first use: reading inside the jar costs memory that most walls never need. */
  private static final class BuiltIn {
    static final Path FOLDER = open();

    private static Path open() {
      try {
        URI uri = requireNonNull(SeedFolder.class.getResource("/pongway/built-in-seeds")).toURI();
        return uri.getScheme().equals("jar")
            ? FileSystems.newFileSystem(uri, Map.of()).getPath("/pongway/built-in-seeds")
            : Path.of(uri);
      } catch (IOException | URISyntaxException e) {
        throw new IllegalStateException("the jar is damaged", e);
      }
    }
  }

  public boolean exists() {
    return Files.isDirectory(path);
  }

  /**
   * Every seed file by its name, in playing order: the glider, then by the alphabet. A name is the
   * file's without its extension, unless that could mean something else too.
   */
  public Map<String, Path> list() {
    List<Path> files = new ArrayList<>(files());
    files.sort(
        Comparator.comparing((Path file) -> !stem(file).equals("glider"))
            .thenComparing(SeedFolder::stem, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(SeedFolder::fileName));
    Map<String, Integer> uses = new HashMap<>();
    for (Path file : files) {
      uses.merge(fileName(file), 1, Integer::sum);
      uses.merge(stem(file), 1, Integer::sum);
    }
    Map<String, Path> named = new LinkedHashMap<>();
    for (Path file : files) {
      boolean unique = uses.getOrDefault(stem(file), 0) == 1 && !Soup.isSoup(stem(file));
      named.put(unique ? stem(file) : fileName(file), file);
    }
    return named;
  }

  /** Every seed file, in no order. */
  public List<Path> files() {
    try (Stream<Path> all = Files.list(exists() ? path : BuiltIn.FOLDER)) {
      return all.filter(
              file -> !LITTER.matcher(fileName(file)).matches() && Files.isRegularFile(file))
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(path + ": can't be read: " + Text.reason(e));
    }
  }

  /** The file of a name, with or without its extension. A name that fits two is refused. */
  public Optional<Path> find(String name) {
    List<Path> files = files();
    List<Predicate<Path>> closestFirst =
        List.of(
            file -> fileName(file).equals(name),
            file -> stem(file).equals(name),
            file -> fileName(file).equalsIgnoreCase(name) || stem(file).equalsIgnoreCase(name));
    for (Predicate<Path> fits : closestFirst) {
      List<Path> found = files.stream().filter(fits).sorted().toList();
      if (found.size() > 1) {
        throw new BadInputException(
            Text.quote(name)
                + " could be "
                + fileName(found.get(0))
                + " or "
                + fileName(found.get(1))
                + " in "
                + path
                + "; give the whole file name");
      } else if (found.size() == 1) {
        return Optional.of(found.get(0));
      }
    }
    return Optional.empty();
  }

  /** As {@link #find}, but a missing seed is an error. */
  public Path get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "there is no seed "
                        + Text.quote(name)
                        + " in "
                        + (exists() ? path : "the jar")
                        + "; try "
                        + Stream.concat(list().keySet().stream().limit(5), Stream.of(Soup.FRESH))
                            .collect(Collectors.joining(", "))));
  }

  /** The file for a SEED on the command line, where it may also be a path. */
  public Path locate(String seed) {
    Path file = Path.of(seed);
    return seed.contains("/") || Files.isRegularFile(file) ? file : get(seed);
  }

  /** Saves over the seed of that name, or else as NAME.txt. */
  public void save(String name, String text) throws IOException {
    if (find(name).isEmpty()
        && (!NEW_NAME.matcher(name).matches()
            || LITTER.matcher(name + ".txt").matches()
            || Soup.isSoup(name))) {
      throw new BadInputException(
          Text.quote(name)
              + " can't name a seed; use up to 60 letters, digits and dashes, other than \"soup\"");
    }
    create();
    SafeFile.write(find(name).orElseGet(() -> path.resolve(name + ".txt")), text.getBytes(UTF_8));
  }

  public void delete(String name) throws IOException {
    create();
    Files.delete(get(name));
  }

  /** A new folder starts with the built-in seeds, so that saving one doesn't hide all the rest. */
  private void create() throws IOException {
    if (!exists()) {
      List<Path> builtIn = files();
      Files.createDirectories(path);
      for (Path file : builtIn) {
        SafeFile.write(path.resolve(fileName(file)), Files.readAllBytes(file));
      }
    }
  }

  /** A file's name in {@link #list}, or without its extension if it lies elsewhere. */
  public String nameOf(Path file) {
    String whole = fileName(file);
    boolean inside =
        !exists()
            || path.toAbsolutePath()
                .normalize()
                .equals(file.toAbsolutePath().normalize().getParent());
    return inside && list().containsKey(whole) ? whole : stem(file);
  }

  private static String stem(Path file) {
    String name = fileName(file);
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  private static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }
}
