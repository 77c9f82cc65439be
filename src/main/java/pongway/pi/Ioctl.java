package pongway.pi;

import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;

/** The last step before the kernel. Throws LastErrorException. */
interface Ioctl {
  void call(int fd, NativeLong request, Pointer argument);
}
