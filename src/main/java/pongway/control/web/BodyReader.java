package pongway.control.web;

import io.javalin.http.HttpResponseException;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import pongway.control.web.Guard.Role;
import pongway.io.Text;

/** Collects a body as it arrives. Javalin's own reader would let a stalled client keep a thread. */
final class BodyReader implements ReadListener {
  /** The limit for all but the owner. */
  static final int SMALL_BYTES = 16 << 10;

  /** JSON may spend six bytes on each of a seed's, and a redraw sends the cells as well. */
  private static final int MAX_BYTES = 8 * Text.MAX_BYTES;

  private final ByteArrayOutputStream body = new ByteArrayOutputStream();
  private final CompletableFuture<byte[]> whole = new CompletableFuture<>();
  private final ServletInputStream in;
  private final Role sender;

  private BodyReader(ServletInputStream in, Role sender) {
    this.in = in;
    this.sender = sender;
  }

  /** Holds the route back until the body is there. */
  static void readInto(Request request) throws IOException {
    Role sender = request.visitor().role();
    requireWithinLimit(request.context().req().getContentLengthLong(), sender);
    BodyReader reader = new BodyReader(request.context().req().getInputStream(), sender);
    request.context().future(() -> reader.start().thenAccept(request::setBody));
  }

  private static void requireWithinLimit(long bytes, Role sender) {
    if (sender != Role.OWNER && bytes > SMALL_BYTES) {
      throw new HttpResponseException(413, "the body is over a guest's limit of 16 KB");
    } else if (bytes > MAX_BYTES) {
      throw new HttpResponseException(
          413, "the body is over the limit of 8 MB; a seed in it may be up to 1 MB");
    }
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
      requireWithinLimit(body.size() + (long) length, sender);
      body.write(piece, 0, length);
    }
  }

  @Override
  public void onAllDataRead() {
    whole.complete(body.toByteArray());
  }

  @Override
  public void onError(Throwable why) {
    whole.completeExceptionally(
        why instanceof HttpResponseException
            ? why
            : new HttpResponseException(400, "only part of the body arrived"));
  }
}
