package pongway.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What changes about a file whenever it is saved, or given another owner or other permissions.
 *
 * @param statusChanged Unix's ctime in nanoseconds, which chown and chmod move on
 */
public record Stamp(
    FileTime modified,
    long size,
    @Nullable Object inode,
    long statusChanged,
    boolean isRegularFile,
    boolean isLink) {
  /** A file is read only after it has been unchanged this long, in case it is half written. */
  public static final long SETTLE_NANOS = 300_000_000;

  public static final Stamp MISSING = new Stamp(FileTime.fromMillis(0), -1, null, 0, false, false);

  private static final String UNIX_FACTS =
      "unix:lastModifiedTime,size,fileKey,ctime,isRegularFile,isSymbolicLink";

  /** As {@link #of}, but for a symbolic link it describes the link itself. */
  public static Stamp ofEntry(Path file) {
    return of(file, LinkOption.NOFOLLOW_LINKS);
  }

  public static Stamp of(Path file, LinkOption... options) {
    // A file inside the jar has no ctime.
    boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    try {
      Map<String, Object> now = Files.readAttributes(file, isUnix ? UNIX_FACTS : "*", options);
      return new Stamp(
          (FileTime) requireNonNull(now.get("lastModifiedTime")),
          (Long) requireNonNull(now.get("size")),
          now.get("fileKey"),
          now.get("ctime") instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : 0,
          Boolean.TRUE.equals(now.get("isRegularFile")),
          Boolean.TRUE.equals(now.get("isSymbolicLink")));
    } catch (IOException e) {
      return MISSING;
    }
  }

  /** The part that only a save changes. It stays the same through mv, chmod and chown. */
  public Stamp content() {
    return new Stamp(modified, size, inode, 0, isRegularFile, isLink);
  }
}
