package pongway.pi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.NativeLong;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The Unix datagram socket on which systemd listens to a service. The JDK has no such socket. */
public final class NotifySocket {
  private final int fd = Libc.socket(Libc.AF_UNIX, Libc.SOCK_DGRAM_CLOEXEC, 0);
  private final byte[] address;

  /** Takes the value of $NOTIFY_SOCKET, where a leading @ means the abstract namespace. */
  public NotifySocket(String name) {
    byte[] path = name.replaceFirst("^@", "\0").getBytes(UTF_8);
    address =
        ByteBuffer.allocate(2 + path.length)
            .order(ByteOrder.nativeOrder())
            .putShort((short) Libc.AF_UNIX)
            .put(path)
            .array();
  }

  /** Returns a sender of one message. It never blocks and makes no garbage. */
  public Runnable prepare(String message) {
    byte[] bytes = message.getBytes(UTF_8);
    NativeLong length = new NativeLong(bytes.length);
    return () -> Libc.sendto(fd, bytes, length, Libc.MSG_DONTWAIT, address, address.length);
  }
}
