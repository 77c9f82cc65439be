package pongway.seed.folder;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import pongway.io.SafeFile;

/** The seeds in the jar. It is opened on first use, since that costs memory that few walls need. */
final class BuiltInSeeds {
  static final Path FOLDER = open();

  private BuiltInSeeds() {}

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

  /**
   * Makes a folder with a copy of every file, or else makes no folder. The copies keep their dates,
   * so that they don't count as seeds that the owner has just saved.
   */
  static synchronized void copyAll(List<Path> files, Path folder) throws IOException {
    Path target = folder.toAbsolutePath();
    Path draft = target.resolveSibling("." + target.getFileName() + ".pongway-draft");
    // A power cut may have left one.
    Trash.deleteFolder(draft);
    Files.createDirectories(draft);
    try {
      for (Path file : files) {
        Path copy = draft.resolve(SeedIndex.fileName(file));
        SafeFile.write(copy, Files.readAllBytes(file));
        Files.setLastModifiedTime(copy, Files.getLastModifiedTime(file));
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Trash.deleteFolder(draft);
    }
    SafeFile.syncFolder(target.resolveSibling(""));
  }
}
