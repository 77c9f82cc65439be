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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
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

  /** Lists the folder as it is now. Throws BadInputException. */
  public SeedIndex index() {
    return new SeedIndex(this, files());
  }

  /** Every seed file by its name: the glider, then by the alphabet. */
  public Map<String, Path> list() {
    Map<String, Path> named = new LinkedHashMap<>();
    index().files().forEach(file -> named.put(file.name(), file.path()));
    return named;
  }

  /** Every seed file, in no order. */
  public List<Path> files() {
    try (Stream<Path> all = Files.list(exists() ? path : BuiltIn.FOLDER)) {
      return all.filter(
              file ->
                  !LITTER.matcher(SeedIndex.fileName(file)).matches() && Files.isRegularFile(file))
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(path + ": can't be read: " + Text.reason(e));
    }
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

  /** Saves over the seed of that name, or else as NAME.txt. */
  public void save(String name, String text) throws IOException {
    saveIf(name, text, () -> true);
  }

  /** As {@link #save}, with a last question before the file is replaced. Returns whether it was. */
  public boolean saveIf(String name, String text, BooleanSupplier unchanged) throws IOException {
    if (find(name).isEmpty()) {
      requireGoodName(name);
    }
    create();
    return SafeFile.writeIf(
        find(name).orElseGet(() -> path.resolve(name + ".txt")),
        out -> out.write(text.getBytes(UTF_8)),
        unchanged);
  }

  private static void requireGoodName(String name) {
    if (!NEW_NAME.matcher(name).matches()
        || LITTER.matcher(name + ".txt").matches()
        || Soup.isSoup(name)) {
      throw new BadInputException(
          Text.quote(name)
              + " can't name a seed; use up to 60 letters, digits and dashes, other than \"soup\"");
    }
  }

  /** Keeps the file's extension, and never replaces another file. */
  public void rename(String name, String newName) throws IOException {
    requireGoodName(newName);
    create();
    Path file = get(name);
    String extension = SeedIndex.fileName(file).replaceFirst("^.*?(\\.[^.]*)?$", "$1");
    Files.move(
        file, file.resolveSibling(newName.endsWith(extension) ? newName : newName + extension));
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
        SafeFile.write(path.resolve(SeedIndex.fileName(file)), Files.readAllBytes(file));
      }
    }
  }

  /**
   * A file's name in {@link #list}, or without its extension if it lies elsewhere.
   *
   * @deprecated This reads the whole folder. Keep a {@link SeedIndex}, and ask that.
   */
  @Deprecated
  public String nameOf(Path file) {
    return index().at(file).name();
  }
}
