package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.ee10.servlet.ServletContextResponse;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Callback;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.control.WallState;
import pongway.control.web.Guard.Role;
import pongway.control.web.Guard.Visitor;
import pongway.io.Chore;
import pongway.io.Text;
import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.animation.Caption;

/**
 * Sends the wall's picture as server-sent events. One thread serves all who watch, and never waits
 * for any: a viewer who is still taking one event misses those that are made meanwhile.
 */
final class FrameFeed {
  static final int OWNER_PLACES = 8;
  static final int GUEST_PLACES = 24;

  private static final long INTERVAL_MS = 34;

  /** A still picture is repeated each second, which is how both ends notice that the other left. */
  private static final int ROUNDS_PER_REPEAT = 30;

  private final Controls controls;
  private final Chore sender;
  private final List<Viewer> viewers = new ArrayList<>();
  private Map<String, Object> newest = Map.of();
  private ByteBuffer event = ByteBuffer.allocate(0);
  private long eventNumber;
  private int quietRounds;

  FrameFeed(Controls controls, Chore.Scheduler thread) {
    this.controls = controls;
    sender = new Chore(thread, this::sendRound);
  }

  void serve(Request request) {
    Context context = request.context().contentType("text/event-stream");
    Content.Sink connection = ServletContextResponse.getServletContextResponse(context.res());
    context.future(
        () -> {
          var unused =
              join(request.visitor(), connection)
                  .thenRun(context.req().getAsyncContext()::complete);
          // Never completed: Javalin would go on with the request even after the server has
          // stopped.
          return new CompletableFuture<>();
        });
  }

  /** The future completes when the viewer has gone, or is no longer welcome. */
  synchronized CompletableFuture<Void> join(Visitor visitor, Content.Sink connection) {
    int places = visitor.role() == Role.GUEST ? GUEST_PLACES : OWNER_PLACES;
    if (viewers.stream().filter(other -> other.visitor.role() == visitor.role()).count()
        >= places) {
      throw new HttpResponseException(429, "no more than " + places + " may watch at once");
    }
    Viewer viewer = new Viewer(visitor, connection);
    viewers.add(viewer);
    sender.wake();
    return viewer.ended;
  }

  private synchronized long sendRound() {
    WallState wall = controls.state();
    Map<String, Object> now = picture(controls.picture(), wall.caption());
    now.put("lit", wall.lit());
    now.put("source", Text.word(wall.source()));
    wall.sender().ifPresent(address -> now.put("sender", address));
    if (!now.equals(newest) || ++quietRounds >= ROUNDS_PER_REPEAT) {
      newest = now;
      quietRounds = 0;
      event = UTF_8.encode("data: " + Json.write(now) + "\n\n");
      eventNumber++;
    }
    viewers.forEach(Viewer::catchUp);
    viewers.removeIf(viewer -> viewer.ended.isDone());
    return viewers.isEmpty() ? Chore.UNTIL_WOKEN : INTERVAL_MS;
  }

  private final class Viewer {
    final Visitor visitor;
    final Content.Sink connection;
    final CompletableFuture<Void> ended = new CompletableFuture<>();
    CompletableFuture<?> lastWrite = CompletableFuture.completedFuture(null);
    long lastNumber;

    Viewer(Visitor visitor, Content.Sink connection) {
      this.visitor = visitor;
      this.connection = connection;
    }

    void catchUp() {
      if (!lastWrite.isDone()) {
        return;
      }
      if (lastWrite.isCompletedExceptionally() || !visitor.stillWelcome().getAsBoolean()) {
        ended.complete(null);
      } else if (lastNumber != eventNumber) {
        lastNumber = eventNumber;
        try {
          lastWrite =
              Callback.Completable.with(done -> connection.write(false, event.slice(), done));
        } catch (RuntimeException serverHasStopped) {
          ended.complete(null);
        }
      }
    }
  }

  static Map<String, Object> picture(Frame frame, Caption now) {
    Size size = frame.size();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("width", size.width());
    fields.put("height", size.height());
    fields.put("generation", now.generation());
    fields.put("rgb", Base64.getEncoder().encodeToString(frame.rgb()));
    return fields;
  }
}
