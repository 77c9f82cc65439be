package pongway.output;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import pongway.io.Outage;
import pongway.led.Light;
import pongway.pi.DeviceException;
import pongway.show.Fader;

/** Sends an {@link LedArray}'s pictures: the frames of each fade, and then the held picture. */
final class LedDriver {
  private static final long REFRESH_NANOS = 250_000_000;

  private final Output output;
  private final Fader fader;
  private final Light light;
  private final Timer timer;
  private final Outage outage = new Outage("The LEDs are being refreshed again");
  private volatile boolean stopping;
  private boolean stopped;
  private long sentAt;

  /** A failure on the refresh thread that the program has not been told of yet. */
  private @Nullable RuntimeException refreshFailure;

  LedDriver(Output output, Fader fader, Light light, Timer timer) {
    this.output = output;
    this.fader = fader;
    this.light = light;
    this.timer = timer;
  }

  /** Sends a dark frame, so that a device that doesn't work fails now, and starts refreshing. */
  void start() {
    try {
      sendFrame();
    } catch (RuntimeException e) {
      stop();
      throw e;
    }
    timer.repeat(this::refresh, REFRESH_NANOS);
  }

  void show(int[] picture) {
    beginFade(picture, Duration.ZERO);
    sendFrame();
  }

  /** Takes the whole time, even if there is nothing to change. */
  void fade(int[] picture, Duration time) throws InterruptedException {
    beginFade(picture, time);
    long due = timer.now();
    long end = due + time.toNanos();
    try {
      while (sendFrame()) {
        // Frames keep an even beat, which dither needs. A late one doesn't hurry the next ones.
        due += Math.max(output.frameNanos(), timer.now() - due);
        timer.sleepUntil(due);
      }
      while (!stopping && end - timer.now() > 0) {
        timer.sleepUntil(timer.now() + Math.min(end - timer.now(), REFRESH_NANOS));
      }
    } catch (InterruptedException e) {
      show(picture);
      throw e;
    }
  }

  private synchronized void beginFade(int[] picture, Duration time) {
    throwRefreshFailure();
    // Without this, the power limit would go on dimming for a bright picture that has gone.
    fader.newScene();
    fader.fadeTo(pixel -> picture[pixel], time);
  }

  /** Returns whether the fade needs another frame. */
  private synchronized boolean sendFrame() {
    if (stopping) {
      return false;
    }
    sentAt = timer.now();
    output.show(fader.frameAt(sentAt), light);
    outage.clear();
    return fader.isFading();
  }

  private synchronized void refresh() {
    try {
      if (timer.now() - sentAt >= REFRESH_NANOS / 2) {
        sendFrame();
      }
    } catch (RuntimeException e) {
      refreshFailure = e;
      outage.report("The LEDs can't be refreshed: " + e.getMessage());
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
    // Set before taking the lock, which a running fade would otherwise hardly ever let go of.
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
