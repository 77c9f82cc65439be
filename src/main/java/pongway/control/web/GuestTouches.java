package pongway.control.web;

import io.javalin.http.HttpResponseException;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import pongway.control.Controls;
import pongway.control.Controls.BusyException;
import pongway.show.Srgb;
import pongway.show.animation.Touch;

/**
 * Gives guests their colours and takes their touches, which have limits that the owner's have not.
 */
final class GuestTouches {
  /** The golden angle, in turns. Hues that are this far apart each fall in the widest gap left. */
  private static final double HUE_STEP = 0.381966;

  /** The least that the strongest of a colour's red, green and blue may be, out of 255. */
  private static final int FLOOR = 192;

  /**
   * If the wall is slow to draw, only a few touches wait, and the owner keeps the other threads.
   */
  private final Semaphore waiting = new Semaphore(4);

  private final AtomicInteger coloursGiven = new AtomicInteger();
  private final TouchLimit limit = new TouchLimit();
  private final Controls controls;
  private final LongSupplier clock;

  GuestTouches(Controls controls, LongSupplier clock) {
    this.controls = controls;
    this.clock = clock;
  }

  Object nextColour() {
    int colour = Srgb.hue(coloursGiven.getAndIncrement() * HUE_STEP);
    return Map.of("color", "#%06x".formatted(colour));
  }

  /** The same hue, bright enough to see. Black becomes a light grey. */
  static int visible(int colour) {
    int[] levels = {colour >> 16, colour >> 8 & 255, colour & 255};
    int peak = Math.max(levels[0], Math.max(levels[1], levels[2]));
    int raised = 0;
    for (int level : levels) {
      raised = raised << 8 | (peak == 0 ? FLOOR : level * Math.max(peak, FLOOR) / peak);
    }
    return raised;
  }

  Object touch(Request request) {
    // The invitation may have ended while the body was on its way.
    Guard.requireInvited(request, request.visitor());
    if (!limit.allows(request.client(), clock.getAsLong())) {
      request.answerHeader("Retry-After", "1");
      throw new HttpResponseException(
          429,
          "a guest may touch %d times a second; send more cells in each touch"
              .formatted(TouchLimit.PER_SECOND));
    }
    Touch asked = Commands.readTouch(request.json());
    Integer colour = asked.colour() == null ? null : visible(asked.colour());
    try {
      awaitIfFew(controls.touch(new Touch(asked.cells(), asked.alive(), colour)));
    } catch (BusyException forTheOwner) {
      throw new HttpResponseException(
          409, "the wall is dark or is showing something else; try again later");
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

  /** Lets each address touch 20 times a second. Up to a second's worth may arrive together. */
  static final class TouchLimit {
    static final int PER_SECOND = 20;

    private static final long SECOND_NANOS = 1_000_000_000L;

    /** When each address's touches so far would have ended, had they come evenly. */
    private final Map<InetAddress, Long> busyUntil = new HashMap<>();

    synchronized boolean allows(InetAddress client, long now) {
      busyUntil.values().removeIf(until -> until - now <= 0);
      long until = busyUntil.getOrDefault(client, now) + SECOND_NANOS / PER_SECOND;
      if (until - now > SECOND_NANOS) {
        return false;
      }
      busyUntil.put(client, until);
      return true;
    }
  }
}
