package pongway.pi;

import com.sun.jna.LastErrorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pongway.io.Threads;

/**
 * Makes programs that change a file take turns. The lock is on its folder, because the file itself
 * is replaced, and the JDK can't lock a folder. The kernel frees it if its holder dies.
 */
public final class FolderLock implements AutoCloseable {
  private static final int TRIES = 250;
  private static final long PAUSE_MS = 20;

  private final int fd;

  /** Waits up to 5 s for the folder that really holds the file. */
  public FolderLock(Path file) throws IOException {
    Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    try {
      fd = Libc.open(String.valueOf(real.getParent()), Libc.O_RDONLY_CLOEXEC);
    } catch (LastErrorException e) {
      throw new IOException(Libc.strerror(e.getErrorCode()), e);
    }
    for (int tries = 0; isHeldByAnother(); tries++) {
      if (tries == TRIES || !Threads.sleep(PAUSE_MS)) {
        close();
        throw new IOException("another Pongway is still writing it; try again");
      }
    }
  }

  private boolean isHeldByAnother() {
    try {
      Libc.flock(fd, Libc.LOCK_EX_NB);
      return false;
    } catch (LastErrorException e) {
      return e.getErrorCode() == Libc.EAGAIN;
    }
  }

  @Override
  public void close() {
    Libc.close(fd);
  }
}
