package pongway.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What changes about a file whenever it is saved, or given another owner or other permissions.
 *
 * @param mode the file's type and permissions, as Unix numbers them
 * @param statusChanged Unix's ctime in nanoseconds, which chown and chmod move on
 */
public record Stamp(
    FileTime modified, long size, @Nullable Object inode, int mode, long statusChanged) {
  /** A file is read only after it has been unchanged this long, in case it is half written. */
  public static final long SETTLE_NANOS = 300_000_000;

  public static final Stamp MISSING = new Stamp(FileTime.fromMillis(0), -1, null);

  private static final int TYPE_BITS = 0xf000;
  private static final int REGULAR_FILE = 0x8000;
  private static final int LINK = 0xa000;

  public Stamp(FileTime modified, long size, @Nullable Object inode) {
    this(modified, size, inode, 0, 0);
  }

  public static Stamp of(Path file) {
    return read(file);
  }

  /** As {@link #of}, but for a symbolic link it describes the link itself. */
  public static Stamp ofEntry(Path file) {
    return read(file, LinkOption.NOFOLLOW_LINKS);
  }

  private static Stamp read(Path file, LinkOption... options) {
    try {
      if (!file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
        // For example, a file inside the jar.
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        return new Stamp(
            now.lastModifiedTime(),
            now.size(),
            now.fileKey(),
            now.isRegularFile() ? REGULAR_FILE : 0,
            0);
      }
      Map<String, Object> now =
          Files.readAttributes(file, "unix:lastModifiedTime,size,fileKey,mode,ctime", options);
      return new Stamp(
          (FileTime) requireNonNull(now.get("lastModifiedTime")),
          (Long) requireNonNull(now.get("size")),
          now.get("fileKey"),
          (Integer) requireNonNull(now.get("mode")),
          ((FileTime) requireNonNull(now.get("ctime"))).to(TimeUnit.NANOSECONDS));
    } catch (IOException e) {
      return MISSING;
    }
  }

  /** The part that only a save changes. It stays the same through mv, chmod and chown. */
  public Stamp content() {
    return new Stamp(modified, size, inode);
  }

  public boolean isRegularFile() {
    return (mode & TYPE_BITS) == REGULAR_FILE;
  }

  public boolean isLink() {
    return (mode & TYPE_BITS) == LINK;
  }
}
