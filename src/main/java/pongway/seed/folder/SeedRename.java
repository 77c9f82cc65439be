package pongway.seed.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IORunnable;
import pongway.io.BadInputException;
import pongway.io.Places;
import pongway.io.SafeFile;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.seed.folder.SeedIndex.File;

/**
 * Gives a seed another name. The file has both names while the config is being saved, so after a
 * power cut at any moment the config still names a file that exists.
 */
public final class SeedRename {
  /** Whatever names seeds, which is the config and the show. */
  public interface Mentions {
    /**
     * Puts every name through the function, and saves the config. Returns the seeds that the
     * config's file then names, which are the old ones if it could not be saved.
     */
    List<String> rename(UnaryOperator<String> newName);
  }

  private final SeedIndex index;
  private final SeedFolder folder;
  private final File seed;
  private final String newFileName;
  private final String newName;
  private final Path from;
  private final Path to;

  /** Checks the new name, and changes nothing yet. */
  SeedRename(SeedIndex index, File seed, String wanted) throws IOException {
    this.index = index;
    this.seed = seed;
    folder = index.folder();
    String extension = seed.fileName().substring(SeedIndex.stem(seed.fileName()).length());
    newFileName = folder.fileNameFor(wanted, extension);
    from = folder.path().resolve(seed.fileName());
    to = folder.path().resolve(newFileName);
    if (to.equals(from)) {
      newName = seed.name();
      return;
    }
    index.requireFree(newFileName, seed);
    // On a FAT disk, Mine.txt and mine.txt are one file.
    if (!newFileName.equalsIgnoreCase(seed.fileName())
        || !Stamp.ofEntry(from).equals(Stamp.ofEntry(to))) {
      folder.requireRoomFor(newFileName);
    }
    requireNoLinkToSeed();
    newName = SeedIndex.soleName(newFileName);
  }

  private void requireNoLinkToSeed() throws IOException {
    for (Path link : index.links()) {
      if (Places.same(link.resolveSibling(Files.readSymbolicLink(link)), from)) {
        throw new RefusedException(
            Text.quote(SeedIndex.fileName(link))
                + " is a link to this seed and would break; delete the link first");
      }
    }
  }

  /** Returns the new name. If the config can't follow, the file keeps its old one. */
  String run(Mentions mentions) throws IOException {
    folder.create();
    // Two files that differ only in letter case or extension would make the name fit both.
    if (SeedIndex.stem(newFileName).equalsIgnoreCase(SeedIndex.stem(seed.fileName()))) {
      move(from, to);
      renameMentions(mentions, () -> move(to, from));
    } else {
      addNewName();
      renameMentions(mentions, () -> Files.deleteIfExists(to));
      move(from, to);
      // Moving one hard link onto another leaves both.
      Files.deleteIfExists(from);
      SafeFile.syncFolder(folder.path());
    }
    return newName;
  }

  private void renameMentions(Mentions mentions, IORunnable undo) throws IOException {
    try {
      SafeFile.syncFolder(folder.path());
      List<String> saved = mentions.rename(name -> meansSeed(name) ? newName : name);
      if (saved.stream().anyMatch(this::wouldBreak)) {
        mentions.rename(name -> name.equals(newName) ? seed.name() : name);
        throw new RefusedException(
            "the config names this seed and can't be saved, so the seed keeps its name; run"
                + " pongway doctor");
      }
    } catch (IOException | RuntimeException e) {
      undo.run();
      throw e;
    }
  }

  /** Whether a name finds the seed before the rename, as "mine" and "Mine.txt" may. */
  private boolean meansSeed(String name) {
    try {
      return index.find(name).filter(seed::equals).isPresent();
    } catch (BadInputException fitsTwoFiles) {
      return false;
    }
  }

  private boolean wouldBreak(String name) {
    return meansSeed(name)
        && !name.equalsIgnoreCase(newName)
        && !name.equalsIgnoreCase(newFileName);
  }

  /** Linux may refuse a hard link to another user's file, and a FAT disk has no links at all. */
  private void addNewName() throws IOException {
    try {
      Files.createLink(to, from);
    } catch (IOException noHardLink) {
      try {
        Files.createSymbolicLink(to, Path.of(SeedIndex.fileName(from)));
      } catch (IOException noLink) {
        folder.requireRoomFor(newFileName);
        SafeFile.write(to, out -> Files.copy(from, out));
      }
    }
  }

  private static void move(Path source, Path target) throws IOException {
    Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
  }
}
