package pongway.control.web;

import static java.util.Objects.requireNonNullElse;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.control.Remote;
import pongway.io.Fault;
import pongway.io.Outage;
import pongway.io.Text;
import pongway.io.Watchdog;

/** Keeps an HTTP server listening where the config says. */
public final class WebServer implements Remote {
  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
  private static final long RETRY_NANOS = 1_000_000_000L;
  private static final int THREADS = 24;
  private static final int CONNECTIONS = 512;
  private static final long IDLE_MS = 10_000;

  /** While every connection is taken. */
  private static final long HURRIED_IDLE_MS = 300;

  /** Every answer has these. */
  static final Map<String, String> HEADERS =
      Map.ofEntries(
          Map.entry(
              "Content-Security-Policy",
              "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"),
          Map.entry("X-Content-Type-Options", "nosniff"),
          Map.entry("Cache-Control", "no-store"));

  private final Invitations invitations;
  private final Routes routes;
  private final LongSupplier clock;
  private final Outage outage = new Outage("The web port is free again");
  private String listening = "";
  private long triedAt;
  private @Nullable Javalin server;

  public WebServer(Controls controls, ConfigStore store, LongSupplier clock) {
    this.clock = clock;
    invitations = new Invitations(store, clock);
    routes = new Routes(controls, store, invitations, clock);
  }

  @Override
  public synchronized void follow(Config config) {
    invitations.endIfStale();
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
      start(host, port);
    }
  }

  private void start(String host, int port) {
    // Loading Jetty takes a desktop about a second, and a Pi Zero may be fifty times slower.
    Watchdog.allow(Duration.ofMinutes(3));
    try {
      Server jetty = listen(host, port);
      server =
          Javalin.start(
              javalin -> {
                javalin.unsafe.jettyInternal.server = jetty;
                javalin.startup.startupWatcherEnabled = false;
                javalin.startup.showOldJavalinVersionWarning = false;
                javalin.http.compressionStrategy = CompressionStrategy.NONE;
                javalin.jetty.modifyServletContextHandler(
                    servlets -> servlets.getServletHandler().setDecodeAmbiguousURIs(true));
                routes.addTo(javalin);
              });
      outage.clear();
      LOG.info("The page is at http://{}/", listening);
    } catch (IOException e) {
      outage.report(
          "The page can't be served on %s: %s. Change web.port or web.listen; the show goes on"
              .formatted(listening, Text.reason(requireNonNullElse(e.getCause(), e))));
    }
  }

  /** Javalin's own server would wake each second to look at its load. */
  private static Server listen(String host, int port) throws IOException {
    QueuedThreadPool threads = new QueuedThreadPool(THREADS, 2);
    threads.setName("web");
    threads.setDaemon(true);
    threads.setReservedThreads(0);
    // Otherwise a stop interrupts the threads, and one may be saving a seed.
    threads.setStopTimeout(0);
    Server jetty = new Server(threads);
    // With a thread that accepts, a client over the limit waits its turn. With none, it is reset.
    ServerConnector connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http()));
    connector.setHost(host);
    connector.setPort(port);
    connector.setIdleTimeout(IDLE_MS);
    connector.setAcceptQueueSize(CONNECTIONS);
    connector.open();
    jetty.addConnector(connector);
    NetworkConnectionLimit limit = new NetworkConnectionLimit(CONNECTIONS, jetty);
    limit.setEndPointIdleTimeout(HURRIED_IDLE_MS);
    jetty.addBean(limit);
    jetty.insertHandler(fewAtOnce(2, WebServer::isUpload));
    jetty.insertHandler(fewAtOnce(4, WebServer::isDownload));
    jetty.setErrorHandler(WebServer::refuse);
    return jetty;
  }

  private static HttpConfiguration http() {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setRequestHeaderSize(32 << 10);
    // The cache costs memory for each connection, and ignores the case of a password's letters.
    http.setHeaderCacheSize(0);
    // A seed may be called "50%". Jetty maps no path to a file here, and the routes check names.
    http.setUriCompliance(
        UriCompliance.UNSAFE.without("names", UriCompliance.Violation.UTF16_ENCODINGS));
    return http;
  }

  /** The others queue without a thread, so that memory doesn't grow with the clients. */
  private static QoSHandler fewAtOnce(int places, Predicate<Request> large) {
    QoSHandler queue = new QoSHandler();
    queue.setMaxRequestCount(places);
    queue.include(large);
    return queue;
  }

  /** What a guest or a stranger may send is small, and must not take the owner's places. */
  private static boolean isUpload(Request request) {
    return request.getMethod().matches("POST|PUT|PATCH")
        && !request.getHttpURI().getPath().matches("/api/(sign-in|commands/touch)")
        && (request.getLength() > BodyReader.SMALL_BYTES
            || request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING));
  }

  private static boolean isDownload(Request request) {
    return request.getMethod().equals("GET")
        && request.getHttpURI().getPath().matches("/api/(backup|seeds.*)");
  }

  /** Answers a request that Jetty itself refuses, such as one that isn't HTTP. */
  private static boolean refuse(Request request, Response response, Callback done) {
    HEADERS.forEach(response.getHeaders()::put);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
    String reason = "the request can't be served: " + HttpStatus.getMessage(response.getStatus());
    Content.Sink.write(response, true, Json.write(Fault.of(reason).fields()), done);
    return true;
  }

  @Override
  public synchronized void stop() {
    if (server != null) {
      ServerConnector connector =
          (ServerConnector) server.jettyServer().server().getConnectors()[0];
      server.stop();
      try {
        // The port is free only once the thread that accepts has let go of it.
        connector.join(1000);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      server = null;
    }
  }

  @Override
  public Optional<String> problem() {
    return outage.problem();
  }
}
