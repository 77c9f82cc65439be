package pongway.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** What changes about a file whenever it is saved, whether in place or by a rename. */
public record Stamp(FileTime modified, long size, @Nullable Object inode) {
  /** A file counts once it has stood this long: before that it may be half written. */
  public static final long SETTLE_NANOS = 300_000_000;

  public static final Stamp MISSING = new Stamp(FileTime.fromMillis(0), -1, null);

  public static Stamp of(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(now.lastModifiedTime(), now.size(), now.fileKey());
    } catch (IOException e) {
      return MISSING;
    }
  }
}
