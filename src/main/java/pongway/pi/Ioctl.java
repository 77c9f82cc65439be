package pongway.pi;

import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;

/** The ioctl system call, which tests replace. Throws LastErrorException. */
interface Ioctl {
  void call(int fd, NativeLong request, Pointer argument);
}
