package pongway.io;

import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Saves so that a crash or a power cut leaves the old file or the new one, whole. */
public final class SafeFile {
  /** The drafts that this process is writing. Opening one again would release our lock on it. */
  private static final Set<Path> OPEN_DRAFTS = ConcurrentHashMap.newKeySet();

  private SafeFile() {}

  /** Writes a file's content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path path, byte[] content) throws IOException {
    write(path, out -> out.write(content));
  }

  /** Creates or replaces a file. A link to it, its mode, its group and its owner all survive. */
  public static void write(Path path, Content content) throws IOException {
    writeIf(path, content, () -> true);
  }

  /**
   * As {@link #write}, unless the file has changed meanwhile. That is asked at the last moment,
   * after the slow sync. Returns whether it wrote.
   */
  public static boolean writeIf(Path path, Content content, BooleanSupplier unchanged)
      throws IOException {
    return replace(path, false, null, content, unchanged);
  }

  /**
   * As {@link #writeIf}, but only the file's owner and group may use it.
   *
   * @param readers a group that must not lose its access. A file that all could read is given to it
   */
  public static boolean writePrivateIf(
      Path path, @Nullable GroupPrincipal readers, Content content, BooleanSupplier unchanged)
      throws IOException {
    return replace(path, true, readers, content, unchanged);
  }

  private static boolean replace(
      Path path,
      boolean hide,
      @Nullable GroupPrincipal readers,
      Content content,
      BooleanSupplier unchanged)
      throws IOException {
    boolean exists = Files.exists(path);
    if (exists && !Files.isRegularFile(path)) {
      throw new FileSystemException(path.toString(), null, "it is not an ordinary file");
    }
    Path file = exists ? path.toRealPath() : path.toAbsolutePath();
    Path folder = requireNonNull(file.getParent());
    sweep(folder);
    Path draft =
        folder
            .toRealPath()
            .resolve(".pongway-" + Long.toHexString(new Random().nextLong()) + ".tmp");
    // A draft starts closed, since whoever opened it early could read it after any chmod.
    String firstMode = exists ? "rw-------" : hide ? "rw-rw----" : "rw-rw-rw-";
    OPEN_DRAFTS.add(draft);
    try (FileChannel out =
        FileChannel.open(
            draft,
            Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(firstMode)))) {
      if (exists) {
        copyAccess(file, draft, hide, readers);
      }
      out.lock();
      content.writeTo(Channels.newOutputStream(out));
      out.force(true);
      if (!unchanged.getAsBoolean()) {
        return false;
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
      OPEN_DRAFTS.remove(draft);
    }
    syncFolder(folder);
    return true;
  }

  /** Makes a folder's list of names survive a power cut. Syncing a file does not sync its name. */
  public static void syncFolder(Path folder) throws IOException {
    try (FileChannel entries = FileChannel.open(folder)) {
      entries.force(true);
    }
  }

  /** Deletes the temporary files left by a crash. One that is still being written is locked. */
  public static synchronized void sweep(Path folder) {
    try (DirectoryStream<Path> drafts =
        Files.newDirectoryStream(folder.toRealPath(), ".pongway-*.tmp")) {
      for (Path draft : drafts) {
        if (!OPEN_DRAFTS.contains(draft) && Files.isRegularFile(draft)) {
          try (FileChannel in = FileChannel.open(draft)) {
            if (in.tryLock(0, Long.MAX_VALUE, true) != null) {
              Files.delete(draft);
            }
          }
        }
      }
    } catch (IOException | DirectoryIteratorException notOursToRemove) {
      // A leftover draft does no harm. A later save by its owner will delete it.
    }
  }

  private static void copyAccess(
      Path file, Path draft, boolean hide, @Nullable GroupPrincipal readers) throws IOException {
    PosixFileAttributes old = Files.readAttributes(file, PosixFileAttributes.class);
    if (!old.permissions().contains(OWNER_WRITE) && !old.permissions().contains(GROUP_WRITE)) {
      throw new FileSystemException(
          file.toString(), null, "it is marked read-only; undo that with chmod u+w");
    }
    PosixFileAttributeView access =
        Files.getFileAttributeView(draft, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
    Set<PosixFilePermission> mode = old.permissions();
    boolean needsReaders = hide && readers != null && mode.contains(OTHERS_READ);
    try {
      access.setGroup(needsReaders ? readers : old.group());
    } catch (FileSystemException notOurGroup) {
      if (needsReaders) {
        throw new FileSystemException(
            file.toString(), null, "it can't be given to the group " + readers + "; use sudo");
      }
    }
    if (needsReaders) {
      mode.add(GROUP_READ);
    }
    if (hide) {
      mode.removeAll(Set.of(OTHERS_READ, OTHERS_WRITE, OTHERS_EXECUTE));
    }
    try {
      access.setPermissions(mode);
      access.setOwner(old.owner());
    } catch (FileSystemException notOursToGive) {
      // Only root may give a file away, and the boot partition has no owners at all.
    }
  }
}
