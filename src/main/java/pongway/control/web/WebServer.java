package pongway.control.web;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.io.Outage;
import pongway.io.Text;

/** Keeps an HTTP server listening where the config says. */
public final class WebServer implements Remote {
  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
  private static final int BACKLOG = 128;
  private static final long RETRY_NANOS = 1_000_000_000L;

  static {
    // The JDK's server takes its limits from system properties alone.
    System.setProperty("jdk.httpserver.maxConnections", "512");
    System.setProperty("sun.net.httpserver.maxIdleConnections", "32");
    System.setProperty("sun.net.httpserver.idleInterval", "5");
    System.setProperty("sun.net.httpserver.clockTick", "5000");
    System.setProperty("sun.net.httpserver.maxReqHeaderSize", "32768");
    System.setProperty("sun.net.httpserver.nodelay", "true");
    // A refused body is read and dropped, or the client would see a reset instead of the reason.
    System.setProperty("sun.net.httpserver.drainAmount", String.valueOf(16 << 20));
  }

  private final Workers workers;
  private final Router router;
  private final LongSupplier clock;
  private final Outage outage = new Outage("The web port is free again");
  private String listening = "";
  private long triedAt;
  private @Nullable HttpServer server;

  public WebServer(Controls controls, ConfigStore store, LongSupplier clock) {
    this.clock = clock;
    workers = new Workers(clock);
    router = new Router(controls, store, workers, clock);
  }

  @Override
  public synchronized void follow(Config config) {

    router.settingsChanged();
    String host = config.text(Key.WEB_LISTEN).orElseThrow();
    int port = config.integer(Key.WEB_PORT);
    String wanted =
        config.isTrue(Key.WEB_ENABLED)
            ? (host.contains(":") ? "[" + host + "]" : host) + ":" + port
            : "";
    if (wanted.equals(listening) && (server != null || clock.getAsLong() - triedAt < RETRY_NANOS)) {
      return;
    }
    stop();
    listening = wanted;
    triedAt = clock.getAsLong();
    if (wanted.isEmpty()) {
      outage.clear();
    } else {
      start(new InetSocketAddress(host, port));
    }
  }

  private void start(InetSocketAddress address) {
    try {
      // A server that fails to bind leaks its timer and its selector, so a bare socket goes first.
      new ServerSocket(address.getPort(), 1, address.getAddress()).close();
      HttpServer started = HttpServer.create(address, BACKLOG);
      started.setExecutor(workers);
      started.createContext("/", router::handle);
      started.start();
      server = started;
      outage.clear();
      LOG.info("The page is at http://{}/", listening);
    } catch (IOException e) {
      outage.report(
          "The page can't be served on "
              + listening
              + ": "
              + Text.reason(e)
              + ". Change web.port or web.listen; the show goes on");
    }
  }

  @Override
  public synchronized void stop() {
    if (server != null) {
      server.stop(0);
      server = null;
    }
  }

  @Override
  public Optional<String> problem() {
    return outage.problem();
  }
}
