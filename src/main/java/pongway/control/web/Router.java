package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Controls.BusyException;
import pongway.control.Json;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.folder.RefusedException;

/** Takes each request past the guard to the page, the stream or the API, and sends the answer. */
final class Router {
  private static final Logger LOG = LoggerFactory.getLogger(Router.class);

  /** Anything longer takes one of a few places, so that memory doesn't grow with the clients. */
  private static final int SMALL_BYTES = 16 << 10;

  private static final String BUG =
      "something went wrong in the wall; its log says what: journalctl -u pongway";

  /** JSON may spend six bytes on each of a seed's, and a redraw sends the cells as well. */
  private static final int MAX_BODY_BYTES = 8 * Text.MAX_BYTES;

  private final Semaphore uploads = new Semaphore(2, true);

  /** Apart from the uploads, which a client can stall at will. */
  private final Semaphore downloads = new Semaphore(1, true);

  private final ConfigStore store;
  private final Workers workers;
  private final Guard guard;
  private final Invitations invitations;
  private final Api api;
  private final GuestRoutes guests;
  private final FrameStream frames;
  private final BackupRoute backup;

  Router(Controls controls, ConfigStore store, Workers workers, LongSupplier clock) {
    this.store = store;
    this.workers = workers;
    guard = new Guard(clock);
    FrameFeed feed = new FrameFeed(controls);
    // An event makes each guest's stream check its token.
    invitations = new Invitations(store, clock, feed::repeat);
    api = new Api(controls, store, invitations);
    guests = new GuestRoutes(controls, invitations, feed, workers, clock);
    frames = new FrameStream(feed, workers, FrameStream.OWNER_PLACES);
    backup = new BackupRoute(store, workers);
  }

  void settingsChanged() {
    invitations.endIfStale();
  }

  /** An IOException goes to the server, which then forgets the connection. */
  void handle(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set(
        "Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cache-Control", "no-store");
    try {
      route(exchange);
    } catch (Refusal e) {
      sendError(exchange, e.status, e);
    } catch (BadInputException e) {
      sendError(exchange, 400, e);
    } catch (Json.TextTooLongException e) {
      sendError(exchange, 413, e);
    } catch (BusyException e) {
      sendError(exchange, 409, e);
    } catch (RefusedException e) {
      int status =
          switch (e.reason) {
            case MISSING -> 404;
            case BLOCKED -> 409;
            case CHANGED -> 412;
          };
      sendError(exchange, status, e);
    } catch (RuntimeException e) {
      LOG.error("A request met a bug in Pongway", e);
      sendJson(exchange, 500, Map.of("error", BUG));
    }
    exchange.close();
  }

  private void route(HttpExchange exchange) throws IOException {
    workers.work();
    Optional<String> password = store.current().text(Key.WEB_PASSWORD);
    Request head = new Request(exchange, new byte[0]);
    guard.checkOrigin(head, password);
    String method = exchange.getRequestMethod();
    String path = head.path();
    Optional<PageFile> file = PageFile.at(path);
    if (file.isPresent()) {
      head.allow(method.equals("HEAD") ? "HEAD" : "GET");
      send(exchange, 200, file.get().type(), file.get().content());
      return;
    }
    Optional<String> token = password.flatMap(any -> guard.guestToken(head, invitations));
    // Signing in needs the password, so a token that has ended doesn't stand in its way.
    if (path.equals("/api/sign-in") && token.filter(invitations::accepts).isEmpty()) {
      head.allow("POST");
      workers.waitOnClient();
      Request form = new Request(exchange, exchange.getRequestBody().readNBytes(SMALL_BYTES));
      workers.work();
      password.ifPresent(secret -> guard.signIn(form, secret));
      sendJson(exchange, 200, Map.of());
      return;
    } else if (token.isPresent()) {
      serveGuest(head, token.get());
      return;
    }
    password.ifPresent(secret -> guard.admit(head, secret));
    if (path.equals("/api/frames")) {
      head.allow("GET");
      frames.serve(exchange, () -> password.equals(store.current().text(Key.WEB_PASSWORD)));
    } else if (path.equals("/api/sign-out")) {
      head.allow("POST");
      Guard.signOut(head);
      sendJson(exchange, 200, Map.of());
    } else if (path.equals("/api/backup")) {
      head.allow("GET");
      backup.serve(exchange);
    } else {
      serveApi(exchange, method, path);
    }
  }

  private void serveGuest(Request head, String token) throws IOException {
    try {
      Optional<Object> answer = guests.serve(head, token);
      if (answer.isPresent()) {
        sendJson(head.exchange(), 200, answer.get());
      }
    } catch (Refusal | BadInputException e) {
      throw e;
    } catch (RuntimeException e) {
      // A bug's message could name a file, which is none of a guest's business.
      LOG.error("A guest's request met a bug in Pongway", e);
      sendJson(head.exchange(), 500, Map.of("error", "something went wrong in the wall"));
    }
  }

  private void serveApi(HttpExchange exchange, String method, String path) throws IOException {
    String length =
        requireNonNullElse(exchange.getRequestHeaders().getFirst("Content-Length"), "0");
    requireWithinLimit(Long.parseLong(length));
    workers.waitOnClient();
    byte[] start = exchange.getRequestBody().readNBytes(SMALL_BYTES);
    if (start.length == SMALL_BYTES) {
      serveUpload(exchange, start);
      return;
    }
    workers.work();
    boolean download = method.equals("GET") && path.startsWith("/api/seeds/");
    if (download) {
      downloads.acquireUninterruptibly();
    }
    try {
      answer(new Request(exchange, start));
    } finally {
      if (download) {
        downloads.release();
      }
    }
  }

  /**
   * The wait for a place counts as the client's time, so stalled uploads can't keep every thread.
   */
  private void serveUpload(HttpExchange exchange, byte[] start) throws IOException {
    try {
      uploads.acquire();
    } catch (InterruptedException evicted) {
      throw new Refusal(429, "the wall is busy; try again");
    }
    try {
      byte[] rest = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1 - start.length);
      requireWithinLimit(start.length + rest.length);
      workers.work();
      byte[] body = ByteBuffer.allocate(start.length + rest.length).put(start).put(rest).array();
      answer(new Request(exchange, body));
    } finally {
      uploads.release();
    }
  }

  private void answer(Request request) throws IOException {
    Object answer = api.answer(request);
    if (answer instanceof Stream<?> items) {
      sendList(request.exchange(), items.iterator());
    } else {
      sendJson(request.exchange(), 200, answer);
    }
  }

  /** An item at a time, so that a list of any length fits in memory. */
  private void sendList(HttpExchange exchange, Iterator<?> items) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", "application/json");
    workers.waitOnClient();
    exchange.sendResponseHeaders(200, 0);
    write(exchange, "[".getBytes(UTF_8));
    workers.work();
    for (String comma = ""; items.hasNext(); comma = ",") {
      write(exchange, (comma + Json.write(items.next())).getBytes(UTF_8));
      workers.work();
    }
    write(exchange, "]".getBytes(UTF_8));
  }

  private static void requireWithinLimit(long bytes) {
    if (bytes > MAX_BODY_BYTES) {
      throw new Refusal(413, "the body is over the limit of 8 MB; a seed in it may be up to 1 MB");
    }
  }

  private void sendError(HttpExchange exchange, int status, Exception why) throws IOException {
    sendJson(exchange, status, Map.of("error", String.valueOf(why.getMessage())));
  }

  private void sendJson(HttpExchange exchange, int status, Object value) throws IOException {
    send(exchange, status, "application/json", Json.write(value).getBytes(UTF_8));
  }

  private void send(HttpExchange exchange, int status, String type, byte[] content)
      throws IOException {
    workers.waitOnClient();
    exchange.getResponseHeaders().set("Content-Type", type);
    boolean head = exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, head ? -1 : content.length);
    if (!head) {
      write(exchange, content);
    }
  }

  private void write(HttpExchange exchange, byte[] content) throws IOException {
    workers.waitOnClient();
    // In pieces, because the server keeps a buffer twice as large as a connection's largest write.
    for (int at = 0; at < content.length; at += SMALL_BYTES) {
      exchange.getResponseBody().write(content, at, Math.min(SMALL_BYTES, content.length - at));
    }
    exchange.getResponseBody().flush();
  }
}
