package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.io.Threads;
import pongway.life.Size;
import pongway.show.Snapshot;

/** The wall's picture as server-sent events. A slow client only gets fewer of them. */
final class FrameStream {
  static final int MAX_STREAMS = 8;

  private static final long INTERVAL_MS = 34;

  /** A still picture is repeated each second, which is how both ends notice that the other left. */
  private static final int ROUNDS_PER_REPEAT = 30;

  private final Semaphore places = new Semaphore(MAX_STREAMS);
  private final Controls controls;
  private final Workers workers;

  FrameStream(Controls controls, Workers workers) {
    this.controls = controls;
    this.workers = workers;
  }

  void serve(HttpExchange exchange, BooleanSupplier stillWelcome) throws IOException {
    if (!places.tryAcquire()) {
      throw new Refusal(429, "no more than " + MAX_STREAMS + " may watch at once");
    }
    try {
      exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
      workers.waitOnClient();
      exchange.sendResponseHeaders(200, 0);
      Snapshot sent = null;
      for (int quiet = 0; stillWelcome.getAsBoolean(); quiet++) {
        workers.work();
        Snapshot now = controls.snapshot();
        if (!now.equals(sent) || quiet >= ROUNDS_PER_REPEAT) {
          byte[] event = event(now);
          workers.waitOnClient();
          exchange.getResponseBody().write(event);
          exchange.getResponseBody().flush();
          sent = now;
          quiet = 0;
        }
        Threads.sleep(INTERVAL_MS);
      }
    } finally {
      workers.waitOnClient();
      places.release();
    }
  }

  private static byte[] event(Snapshot now) {
    return ("data: " + Json.write(picture(now)) + "\n\n").getBytes(UTF_8);
  }

  static Map<String, Object> picture(Snapshot now) {
    Size size = now.board().size();
    byte[] rgb = new byte[3 * size.cells()];
    now.rgb().get(rgb);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("width", size.width());
    fields.put("height", size.height());
    fields.put("generation", now.generation());
    fields.put("rgb", Base64.getEncoder().encodeToString(rgb));
    return fields;
  }
}
