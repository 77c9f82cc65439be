package pongway.control.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/**
 * Sends the wall's picture to a limited number of watchers. The owner and the guests each have one.
 */
final class FrameStream {
  static final int OWNER_PLACES = 8;
  static final int GUEST_PLACES = 24;

  private final FrameFeed feed;
  private final Workers workers;
  private final int limit;
  private final Semaphore places;

  FrameStream(FrameFeed feed, Workers workers, int limit) {
    this.feed = feed;
    this.workers = workers;
    this.limit = limit;
    places = new Semaphore(limit);
  }

  void serve(HttpExchange exchange, BooleanSupplier stillWelcome) throws IOException {
    if (!places.tryAcquire()) {
      throw new Refusal(429, "no more than " + limit + " may watch at once");
    }
    workers.beginStream();
    FrameFeed.Event event = feed.join();
    try {
      exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
      workers.waitOnClient();
      exchange.sendResponseHeaders(200, 0);
      while (true) {
        workers.work();
        event = feed.after(event);
        if (!stillWelcome.getAsBoolean()) {
          return;
        }
        workers.waitOnClient();
        exchange.getResponseBody().write(event.bytes);
        exchange.getResponseBody().flush();
      }
    } catch (InterruptedException e) {
      throw new IOException("the stream was interrupted", e);
    } finally {
      feed.leave();
      workers.endStream();
      workers.waitOnClient();
      places.release();
    }
  }
}
