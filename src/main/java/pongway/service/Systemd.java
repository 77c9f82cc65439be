package pongway.service;

import java.util.function.Function;
import pongway.io.Text;
import pongway.io.Watchdog;
import pongway.pi.NotifySocket;

/** What the service tells systemd. Outside it, nothing is sent. */
public final class Systemd {

  private final Function<String, Runnable> messages;
  private final Runnable watchdog;
  private final boolean supervises;
  private String status = "";

  Systemd(Function<String, Runnable> messages, boolean supervises) {
    this.messages = messages;
    this.supervises = supervises;
    watchdog = messages.apply("WATCHDOG=1");
  }

  public static Systemd fromEnvironment() {
    String socket = System.getenv("NOTIFY_SOCKET");
    return socket == null
        ? new Systemd(message -> () -> {}, false)
        : new Systemd(new NotifySocket(socket)::prepare, true);
  }

  /** Whether this is a service, with nobody at hand to mend a fault and start it again. */
  public boolean supervises() {
    return supervises;
  }

  void ready() {
    messages.apply("READY=1").run();
  }

  /** Left unfed while any thread hangs, systemd restarts the service. */
  void feedWatchdog(long now) {
    if (supervises && !Watchdog.seesHang(now)) {
      watchdog.run();
    }
  }

  /** Sets the line that systemctl status shows. */
  void status(String line) {
    if (!line.equals(status)) {
      status = line;
      messages.apply("STATUS=" + Text.printable(line)).run();
    }
  }
}
