package pongway.pi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** systemd's end of $NOTIFY_SOCKET: a real Unix datagram socket. */
public final class SystemdSocket implements AutoCloseable {
  /** What the source has no use for. */
  public interface Calls extends Library {
    int bind(int fd, byte[] address, int length);

    int recv(int fd, byte[] into, NativeLong length, int flags);
  }

  private final Calls libc = Native.load(Platform.C_LIBRARY_NAME, Calls.class);
  private final int fd = Libc.socket(Libc.AF_UNIX, Libc.SOCK_DGRAM_CLOEXEC, 0);
  private final List<String> heard = new ArrayList<>();

  public SystemdSocket(Path file) {
    byte[] path = file.toString().getBytes(UTF_8);
    byte[] address =
        ByteBuffer.allocate(2 + path.length)
            .order(ByteOrder.nativeOrder())
            .putShort((short) Libc.AF_UNIX)
            .put(path)
            .array();
    assertThat(libc.bind(fd, address, address.length)).isZero();
  }

  /** Every message so far. */
  public List<String> heard() {
    byte[] message = new byte[4096];
    for (int length;
        (length = libc.recv(fd, message, new NativeLong(message.length), Libc.MSG_DONTWAIT))
            > 0; ) {
      heard.add(new String(message, 0, length, UTF_8));
    }
    return heard;
  }

  @Override
  public void close() {
    Libc.close(fd);
  }
}
