package pongway.control.web;

import io.javalin.http.HttpResponseException;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import pongway.control.web.Guard.Role;
import pongway.io.Text;

/** Collects a body as it arrives. Javalin's own reader would let a stalled client keep a thread. */
final class BodyReader implements ReadListener {
  /** The limit for all but the owner. */
  static final int SMALL_BYTES = 16 << 10;

  /** JSON may spend six bytes on each of a seed's, and a redraw sends the cells as well. */
  private static final int MAX_BYTES = 8 * Text.MAX_BYTES;

  /** Too long a body is read this far, or its sender would see a reset instead of the reason. */
  private static final int MAX_READ_BYTES = 2 * MAX_BYTES;

  private final ByteArrayOutputStream body = new ByteArrayOutputStream();
  private final CompletableFuture<byte[]> whole = new CompletableFuture<>();
  private final ServletInputStream in;
  private final int limit;
  private int arrived;

  private BodyReader(ServletInputStream in, int limit) {
    this.in = in;
    this.limit = limit;
  }

  /** Holds the route back until the body is there. */
  static void readInto(Request request) throws IOException {
    int limit = request.visitor().role() == Role.OWNER ? MAX_BYTES : SMALL_BYTES;
    BodyReader reader = new BodyReader(request.context().req().getInputStream(), limit);
    request.context().future(() -> reader.start().thenAccept(request::setBody));
  }

  private CompletableFuture<byte[]> start() {
    in.setReadListener(this);
    return whole;
  }

  @Override
  public void onDataAvailable() throws IOException {
    byte[] piece = new byte[1024];
    int length;
    while (in.isReady() && (length = in.read(piece)) >= 0) {
      arrived += length;
      if (arrived <= limit) {
        body.write(piece, 0, length);
      } else if (arrived > MAX_READ_BYTES) {
        throw tooLong();
      }
    }
  }

  @Override
  public void onAllDataRead() {
    if (arrived > limit) {
      onError(tooLong());
    } else {
      whole.complete(body.toByteArray());
    }
  }

  private HttpResponseException tooLong() {
    String over =
        limit == SMALL_BYTES
            ? " is over a guest's limit of 16 KB"
            : " is over the limit of 8 MB; a seed in it may be up to 1 MB";
    return new HttpResponseException(413, "the body" + over, Map.of("problem", "that" + over));
  }

  @Override
  public void onError(Throwable why) {
    whole.completeExceptionally(
        why instanceof HttpResponseException
            ? why
            : new HttpResponseException(400, "only part of the body arrived"));
  }
}
