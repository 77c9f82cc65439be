package pongway.output;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import pongway.io.Outage;
import pongway.led.Light;
import pongway.life.Size;
import pongway.pi.DeviceException;
import pongway.show.Fader;
import pongway.show.Frame;
import pongway.show.StreamFader;

/**
 * Sends an {@link LedArray}'s pictures. A fade, and a picture that stands, come from a {@link
 * Fader}, as the wall's show does. Pictures that follow each other quickly are a stream, like the
 * one that xLights can send to the wall: they are dithered, and dimmed without pulsing.
 */
final class LedDriver {
  /** A picture stands if no other follows within this time. It is then sent again this often. */
  private static final long STANDS_NANOS = 250_000_000;

  private final Output output;
  private final Light light;
  private final Timer timer;
  private final Fader fader;
  private final StreamFader stream;
  private final Outage outage = new Outage("The LEDs are being refreshed again");

  // Both are set before the lock is taken. A thread that sends frame after frame would otherwise
  // hardly ever let go of it.
  private volatile boolean stopping;
  private volatile boolean programIsSending;

  private boolean stopped;
  private boolean streaming;
  private boolean lastCallWasShow;
  private boolean pictureIsUnsent;
  private long pictureAt;
  private Frame sent;

  /** A failure in the background that the program has not been told of yet. */
  private @Nullable RuntimeException refreshFailure;

  /** Sends a dark frame, so that a device that doesn't work fails now. */
  LedDriver(Output output, Size size, Light light, Timer timer) {
    this.output = output;
    this.light = light;
    this.timer = timer;
    fader = new Fader(size);
    stream = new StreamFader(size);
    sent = fader.frame();
    try {
      send();
    } catch (RuntimeException e) {
      stop();
      throw e;
    }
    timer.start(this::refresh);
  }

  void show(int[] picture) {
    programIsSending = true;
    synchronized (this) {
      programIsSending = false;
      if (lastCallWasShow && timer.now() - pictureAt < STANDS_NANOS) {
        // The background thread sends it, so that the program's loop doesn't wait for the wire.
        addToStream(picture);
        timer.setAlarm(pictureAt);
      } else {
        beginFade(picture, Duration.ZERO);
        send();
      }
      lastCallWasShow = true;
    }
  }

  /** Takes the whole time, even if there is nothing to change. */
  void fade(int[] picture, Duration time) throws InterruptedException {
    programIsSending = true;
    try {
      beginFade(picture, time);
      long due = timer.now();
      long end = due + time.toNanos();
      while (send()) {
        due = sleepUntilFrameAfter(due);
      }
      while (!stopping && end - timer.now() > 0) {
        timer.sleepUntil(timer.now() + Math.min(end - timer.now(), STANDS_NANOS));
      }
    } catch (InterruptedException e) {
      show(picture);
      throw e;
    } finally {
      programIsSending = false;
    }
  }

  /** Asks for each frame's picture by the seconds since the first. */
  void animate(DoubleFunction<int[]> pictureAfter, Duration time) throws InterruptedException {
    programIsSending = true;
    try {
      long length = TimeUnit.NANOSECONDS.convert(time);
      long start = timer.now();
      long due = start;
      for (long elapsed = 0; elapsed < length && !stopping; elapsed = timer.now() - start) {
        addToStream(pictureAfter.apply(elapsed / 1e9));
        send();
        due = sleepUntilFrameAfter(due);
      }
    } finally {
      programIsSending = false;
    }
  }

  /** Frames keep an even beat, which dither needs. A late one doesn't hurry the next ones. */
  private long sleepUntilFrameAfter(long due) throws InterruptedException {
    long next = due + Math.max(output.frameNanos(), timer.now() - due);
    timer.sleepUntil(next);
    return next;
  }

  private synchronized void beginFade(int[] picture, Duration time) {
    noteNewPicture();
    settle();
    fader.fadeTo(pixel -> picture[pixel], time);
  }

  private synchronized void addToStream(int[] picture) {
    noteNewPicture();
    if (!streaming) {
      stream.startFrom(sent);
      streaming = true;
    }
    stream.jumpTo(picture, pictureAt);
  }

  private void noteNewPicture() {
    throwRefreshFailure();
    if (pictureIsUnsent) {
      send();
    }
    pictureIsUnsent = true;
    pictureAt = timer.now();
    lastCallWasShow = false;
  }

  /** Holds what the LEDs show, with no dither, and has the power limit judge it afresh. */
  private void settle() {
    fader.startFrom(sent);
    streaming = false;
  }

  /** Sends a frame, and sets the time for the next. Returns whether a fade needs another. */
  private synchronized boolean send() {
    if (stopping) {
      return false;
    }
    long now = timer.now();
    sent = streaming ? stream.frameAt(now) : fader.frameAt(now);
    pictureIsUnsent = false;
    output.show(sent, light);
    outage.clear();
    boolean dithers = streaming && !stream.isStill() && !programIsSending;
    timer.setAlarm(now + (dithers ? output.frameNanos() : STANDS_NANOS));
    return !streaming && fader.isFading();
  }

  /** Runs in the background, between the program's own frames. */
  private synchronized void refresh() {
    if (streaming && timer.now() - pictureAt >= STANDS_NANOS) {
      settle();
    }
    try {
      send();
    } catch (RuntimeException e) {
      refreshFailure = e;
      outage.report("The LEDs can't be refreshed: " + e.getMessage());
      timer.setAlarm(timer.now() + STANDS_NANOS);
    }
  }

  synchronized void throwRefreshFailure() {
    RuntimeException cause = refreshFailure;
    refreshFailure = null;
    if (cause != null) {
      DeviceException failure =
          new DeviceException("The LEDs could not be refreshed: " + cause.getMessage());
      failure.initCause(cause);
      throw failure;
    }
  }

  /** Darkens the LEDs and frees the device. Nothing is sent after this. Any thread may call it. */
  void stop() {
    stopping = true;
    timer.stop();
    synchronized (this) {
      if (!stopped) {
        stopped = true;
        output.close();
      }
    }
  }
}
