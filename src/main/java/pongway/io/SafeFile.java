package pongway.io;

import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Random;

/** Saves so that a crash or a power cut leaves the old file or the new one, whole. */
public final class SafeFile {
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
    boolean exists = Files.exists(path);
    if (exists && !Files.isRegularFile(path)) {
      throw new FileSystemException(path.toString(), null, "it is not an ordinary file");
    }
    Path file = exists ? path.toRealPath() : path.toAbsolutePath();
    Path draft =
        file.resolveSibling(".pongway-" + Long.toHexString(new Random().nextLong()) + ".tmp");
    try {
      try (FileChannel out =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        if (exists) {
          copyAccess(file, draft);
        }
        content.writeTo(Channels.newOutputStream(out));
        out.force(true);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
    // The rename lives in the folder, which needs its own sync.
    try (FileChannel folder = FileChannel.open(requireNonNull(file.getParent()))) {
      folder.force(true);
    }
  }

  private static void copyAccess(Path file, Path draft) throws IOException {
    PosixFileAttributes old = Files.readAttributes(file, PosixFileAttributes.class);
    if (!old.permissions().contains(OWNER_WRITE) && !old.permissions().contains(GROUP_WRITE)) {
      throw new FileSystemException(
          file.toString(), null, "it is marked read-only; undo that with chmod u+w");
    }
    PosixFileAttributeView access =
        Files.getFileAttributeView(draft, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
    try {
      access.setPermissions(old.permissions());
      access.setGroup(old.group());
      access.setOwner(old.owner());
    } catch (FileSystemException notOursToGive) {
      // Only root may give a file away, and the boot partition has no owners at all.
    }
  }
}
