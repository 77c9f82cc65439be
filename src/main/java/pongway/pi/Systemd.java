package pongway.pi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.NativeLong;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;
import pongway.io.Text;
import pongway.io.Watchdog;

/** What the service tells systemd. Outside it, nothing is sent. */
public final class Systemd {
  private final Function<String, Runnable> messages;
  private final Runnable watchdog;
  private final boolean supervises;
  private String status = "";

  public Systemd(Function<String, Runnable> messages, boolean supervises) {
    this.messages = messages;
    this.supervises = supervises;
    watchdog = messages.apply("WATCHDOG=1");
  }

  public static Systemd fromEnvironment() {
    String socket = System.getenv("NOTIFY_SOCKET");
    return socket == null
        ? new Systemd(message -> () -> {}, false)
        : new Systemd(sendersTo(socket), true);
  }

  /** Whether this is a service, with nobody at hand to mend a fault and start it again. */
  public boolean supervises() {
    return supervises;
  }

  public void ready() {
    messages.apply("READY=1").run();
  }

  /** Left unfed while any thread hangs, systemd restarts the service. */
  public void feedWatchdog(long now) {
    if (supervises && !Watchdog.seesHang(now)) {
      watchdog.run();
    }
  }

  /** Sets the line that systemctl status shows. */
  public void status(String line) {
    if (!line.equals(status)) {
      status = line;
      messages.apply("STATUS=" + Text.printable(line)).run();
    }
  }

  /**
   * Makes senders to the Unix datagram socket in $NOTIFY_SOCKET, which the JDK can't open. A
   * leading @ means the abstract namespace. A sender never blocks and makes no garbage.
   */
  private static Function<String, Runnable> sendersTo(String socket) {
    int fd = Libc.socket(Libc.AF_UNIX, Libc.SOCK_DGRAM_CLOEXEC, 0);
    byte[] path = socket.replaceFirst("^@", "\0").getBytes(UTF_8);
    ByteBuffer struct = ByteBuffer.allocate(2 + path.length).order(ByteOrder.nativeOrder());
    byte[] address = struct.putShort((short) Libc.AF_UNIX).put(path).array();
    return message -> {
      byte[] bytes = message.getBytes(UTF_8);
      NativeLong length = new NativeLong(bytes.length);
      return () -> Libc.sendto(fd, bytes, length, Libc.MSG_DONTWAIT, address, address.length);
    };
  }
}
