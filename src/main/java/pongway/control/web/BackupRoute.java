package pongway.control.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.output.ProxyOutputStream;
import pongway.config.ConfigStore;
import pongway.config.backup.Backup;
import pongway.control.mqtt.Mqtt;

/** GET /api/backup: sends the zip as it is made. */
final class BackupRoute {
  private static final int PIECE_BYTES = 16 << 10;

  /** One at a time, so that memory doesn't grow with the clients. */
  private final Semaphore turn = new Semaphore(1, true);

  private final ConfigStore store;
  private final Workers workers;

  BackupRoute(ConfigStore store, Workers workers) {
    this.store = store;
    this.workers = workers;
  }

  void serve(HttpExchange exchange) throws IOException {
    turn.acquireUninterruptibly();
    try {
      Backup backup = new Backup(store, Mqtt.wallId(store.current()));
      String name = "pongway-" + LocalDate.now(ZoneId.systemDefault()) + ".zip";
      exchange.getResponseHeaders().set("Content-Type", "application/zip");
      exchange
          .getResponseHeaders()
          .set("Content-Disposition", "attachment; filename=\"" + name + "\"");
      exchange.sendResponseHeaders(200, 0);
      OutputStream out = new BufferedOutputStream(toClient(exchange), PIECE_BYTES);
      backup.writeTo(out);
      out.flush();
      workers.waitOnClient();
    } finally {
      turn.release();
    }
  }

  /**
   * Each piece has its own time limit, so a slow client may finish and a stalled one is dropped.
   */
  private OutputStream toClient(HttpExchange exchange) {
    return new ProxyOutputStream(exchange.getResponseBody()) {
      @Override
      public void write(byte[] bytes, int start, int length) throws IOException {
        for (int at = 0; at < length; at += PIECE_BYTES) {
          workers.waitOnClient();
          out.write(bytes, start + at, Math.min(PIECE_BYTES, length - at));
          out.flush();
          workers.work();
        }
      }
    };
  }
}
