package pongway.seed.folder;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import pongway.io.Places;
import pongway.io.SafeFile;
import pongway.io.Stamp;
import pongway.io.Text;

/**
 * Gives a seed another name. The file has both names while the config is being saved, so after a
 * power cut at any moment the config still names a file that exists.
 */
public final class SeedRename {

  private final SeedFolder folder;
  private final Path from;
  private final Path to;
  private final List<String> oldNames;
  private final String newName;

  /** True if only the letter case or the extension changes. Two such files would share one name. */
  private final boolean keepsStem;

  /**
   * Checks the name, and changes nothing yet. Throws BadInputException for a bad name, and
   * FileAlreadyExistsException for one that is taken.
   */
  public SeedRename(SeedIndex index, String name, String wanted) throws IOException {
    folder = index.folder();
    SeedIndex.File file = index.get(name);
    String oldFileName = SeedIndex.fileName(file.path());
    String extension = oldFileName.substring(SeedIndex.stem(oldFileName).length());
    String fileName = Extensions.fileName(wanted.strip(), extension);
    folder.requireGoodName(wanted.strip(), fileName);
    if (!fileName.equals(oldFileName)) {
      index.requireFree(fileName, file);
    }

    from = folder.path().resolve(oldFileName);
    to = folder.path().resolve(fileName);
    // On a FAT disk, Mine.txt and mine.txt are one file.
    if (!fileName.equalsIgnoreCase(oldFileName) || !Stamp.ofEntry(from).equals(Stamp.ofEntry(to))) {
      folder.requireNoFile(fileName);
    }
    for (Path link : index.links()) {
      if (!to.equals(from)
          && Places.same(link.resolveSibling(Files.readSymbolicLink(link)), from)) {
        throw new FileAlreadyExistsException(
            fileName,
            null,
            Text.quote(SeedIndex.fileName(link))
                + " is a link to this seed and would break; delete the link first");
      }
    }
    oldNames = List.of(file.name(), oldFileName);
    newName = index.afterRename(file, fileName).get(fileName).name();
    keepsStem = SeedIndex.stem(fileName).equalsIgnoreCase(SeedIndex.stem(oldFileName));
  }

  /** Each way of writing the old name, such as "mine" and "mine.txt". */
  public List<String> oldNames() {
    return oldNames;
  }

  public String newName() {
    return newName;
  }

  /** Whether a name finds the seed now, and will not after the rename. */
  public boolean breaks(String name) {
    return !name.equalsIgnoreCase(SeedIndex.fileName(to))
        && !name.equalsIgnoreCase(newName)
        && oldNames.stream().anyMatch(name::equalsIgnoreCase);
  }

  /** Renames the file. If {@code saveConfig} throws, the file keeps its old name. */
  public void run(Runnable saveConfig) throws IOException {
    folder.create();
    if (keepsStem) {
      move(from, to);
    } else {
      addNewName();
    }
    try {
      SafeFile.syncFolder(folder.path());
      saveConfig.run();
    } catch (IOException | RuntimeException e) {
      if (keepsStem) {
        move(to, from);
      } else {
        Files.deleteIfExists(to);
      }
      throw e;
    }
    if (!keepsStem) {
      move(from, to);
      // Moving one hard link onto another leaves both.
      Files.deleteIfExists(from);
      SafeFile.syncFolder(folder.path());
    }
  }

  /** Linux may refuse a hard link to another user's file, and a FAT disk has no links at all. */
  private void addNewName() throws IOException {
    try {
      Files.createLink(to, from);
    } catch (IOException noHardLink) {
      try {
        Files.createSymbolicLink(to, Path.of(SeedIndex.fileName(from)));
      } catch (IOException noLink) {
        folder.requireNoFile(SeedIndex.fileName(to));
        SafeFile.write(to, out -> Files.copy(from, out));
      }
    }
  }

  private static void move(Path source, Path target) throws IOException {
    Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
  }
}
