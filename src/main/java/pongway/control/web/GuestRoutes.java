package pongway.control.web;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import pongway.control.Controls;
import pongway.control.Controls.BusyException;
import pongway.control.Json;

/**
 * All that a guest may do: watch and touch. A guest's request never gets as far as the owner's
 * routes, so a route that is added there is closed to guests.
 */
final class GuestRoutes {
  private static final int MAX_BODY_BYTES = 16 << 10;

  /**
   * If the wall is slow to draw, only a few touches wait for it, and the owner keeps the other
   * threads.
   */
  private final Semaphore waiting = new Semaphore(4);

  private final TouchLimit limit = new TouchLimit();
  private final Controls controls;
  private final Invitations invitations;
  private final FrameStream frames;
  private final Workers workers;
  private final LongSupplier clock;

  GuestRoutes(
      Controls controls,
      Invitations invitations,
      FrameFeed feed,
      Workers workers,
      LongSupplier clock) {
    this.controls = controls;
    this.invitations = invitations;
    this.workers = workers;
    this.clock = clock;
    frames = new FrameStream(feed, workers, FrameStream.GUEST_PLACES);
  }

  /**
   * Returns the JSON to answer with, or nothing after a stream. Throws Refusal or
   * BadInputException.
   */
  Optional<Object> serve(Request head, String token) throws IOException {
    requireInvited(head, token);
    switch (head.method() + " " + head.path()) {
      case "GET /api/frames" -> {
        frames.serve(head.exchange(), () -> invitations.accepts(token));
        return Optional.empty();
      }
      case "POST /api/commands/touch" -> {
        return Optional.of(touch(head, token));
      }
      default -> throw new Refusal(403, "a guest may only watch and touch the wall");
    }
  }

  /** A token is too long to guess, so a wrong one is not slowed down as a wrong password is. */
  private void requireInvited(Request head, String token) {
    if (!invitations.accepts(token)) {
      head.answerHeader("WWW-Authenticate", "Bearer realm=\"Pongway\"");
      throw new Refusal(401, "this invitation has ended; ask the wall's owner for a new one");
    }
  }

  private Object touch(Request head, String token) throws IOException {
    if (!limit.allows(head.client(), clock.getAsLong())) {
      head.answerHeader("Retry-After", "1");
      throw new Refusal(
          429,
          "a guest may touch "
              + TouchLimit.PER_SECOND
              + " times a second; send more cells in each touch");
    }
    workers.waitOnClient();
    byte[] body = head.exchange().getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
    workers.work();
    if (body.length > MAX_BODY_BYTES) {
      throw new Refusal(413, "the body is over a guest's limit of 16 KB");
    }
    // The invitation may have ended while the body was on its way.
    requireInvited(head, token);
    try {
      awaitIfFew(controls.touch(TouchReader.read(Json.readObject(body))));
    } catch (BusyException forTheOwner) {
      throw new Refusal(409, "the wall is dark or is showing something else; try again later");
    }
    return StateReport.board(controls.state().caption());
  }

  private void awaitIfFew(CompletableFuture<Void> drawn) {
    if (waiting.tryAcquire()) {
      try {
        Controls.await(drawn);
      } finally {
        waiting.release();
      }
    }
  }
}
