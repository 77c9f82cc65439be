package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.control.WallState;
import pongway.io.Chore;
import pongway.io.Text;
import pongway.io.Threads;
import pongway.io.Worker;
import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.animation.Caption;

/**
 * Turns the wall's picture into server-sent events, once for all who watch. Only the newest event
 * is kept, so a slow watcher gets fewer of them and holds up nobody.
 */
final class FrameFeed {
  private static final long INTERVAL_MS = 34;

  /** A still picture is repeated each second, which is how both ends notice that the other left. */
  private static final int ROUNDS_PER_REPEAT = 30;

  /** One event, as it is sent. Numbers count up from 1. */
  static final class Event {
    static final Event NONE = new Event(0, new byte[0]);

    final byte[] bytes;
    private final long number;

    private Event(long number, byte[] bytes) {
      this.number = number;
      this.bytes = bytes;
    }
  }

  private final Controls controls;
  private final Chore encoder = new Chore(new Worker(Threads.named("web-frames")), this::publish);
  private @Nullable Map<String, Object> published;
  private int quietRounds;
  private Event newest = Event.NONE;
  private int watchers;

  FrameFeed(Controls controls) {
    this.controls = controls;
  }

  /** Returns the event to pass to {@link #after}, to get the wall as it is now. */
  synchronized Event join() {
    repeat();
    if (watchers++ == 0) {
      encoder.wake();
    }
    return newest;
  }

  synchronized void leave() {
    watchers--;
  }

  /** Makes the next round send an event, even if the picture is still. */
  synchronized void repeat() {
    published = null;
  }

  /** Waits for a newer event. */
  synchronized Event after(Event seen) throws InterruptedException {
    while (newest.number == seen.number) {
      wait();
    }
    return newest;
  }

  private synchronized long publish() {
    if (watchers == 0) {
      return Chore.UNTIL_WOKEN;
    }
    WallState wall = controls.state();
    Map<String, Object> now = picture(controls.picture(), wall.caption());
    now.put("source", Text.word(wall.source()));
    wall.sender().ifPresent(sender -> now.put("sender", sender));
    if (!now.equals(published) || ++quietRounds >= ROUNDS_PER_REPEAT) {
      published = now;
      quietRounds = 0;
      newest = new Event(newest.number + 1, encode(now));
      notifyAll();
    }
    return INTERVAL_MS;
  }

  private static byte[] encode(Map<String, Object> fields) {
    return ("data: " + Json.write(fields) + "\n\n").getBytes(UTF_8);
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
