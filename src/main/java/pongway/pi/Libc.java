package pongway.pi;

import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;

/**
 * The system calls that Java lacks. JNA's direct mapping makes no garbage, and NativeLong is C's
 * long: a Java long in its place shifts the later arguments on 32-bit ARM.
 */
final class Libc {
  // These numbers are the same on Linux for x86, ARM and ARM64.
  static final int O_RDWR_CLOEXEC = 0x2 | 0x80000;
  static final int O_RDONLY_CLOEXEC = 0x80000;
  static final int LOCK_EX_NB = 2 | 4;
  static final int AF_UNIX = 1;
  static final int SOCK_DGRAM_CLOEXEC = 2 | 0x80000;
  static final int MSG_DONTWAIT = 0x40;
  static final int EPERM = 1;
  static final int ENOENT = 2;
  static final int EINTR = 4;
  static final int EAGAIN = 11;
  static final int EACCES = 13;
  static final int ENOTTY = 25;
  static final int EMSGSIZE = 90;

  static {
    Native.register(Platform.C_LIBRARY_NAME);
  }

  private Libc() {}

  static native int open(String path, int flags) throws LastErrorException;

  static native int flock(int fd, int operation) throws LastErrorException;

  static native int ioctl(int fd, NativeLong request, Pointer argument) throws LastErrorException;

  static native int close(int fd);

  static native int pipe(int[] fds) throws LastErrorException;

  static native int poll(Pointer fds, NativeLong count, int timeoutMs) throws LastErrorException;

  static native NativeLong read(int fd, Pointer into, NativeLong length) throws LastErrorException;

  static native int isatty(int fd);

  static native int socket(int domain, int type, int protocol);

  static native int sendto(
      int fd, byte[] message, NativeLong length, int flags, byte[] address, int addressLength);

  static native String strerror(int errno);

  /** The ioctl system call, which tests replace. Throws LastErrorException. */
  interface Ioctl {
    void call(int fd, NativeLong request, Pointer argument);
  }
}
