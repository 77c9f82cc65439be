package pongway.service;

import java.util.Optional;
import pongway.config.Config;
import pongway.config.keys.Key;
import pongway.control.ddp.StreamReceiver;
import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.StreamFader;

/** Another program's frames as a source of pictures. Times are in nanoseconds. */
final class StreamSource implements PictureSource, StreamReceiver.Frames {
  private static final long LONGEST_FADE_NANOS = 100_000_000;

  /** A still picture is drawn this often, so that the power limit can let go in small steps. */
  private static final long STILL_FRAME_NANOS = 100_000_000;

  private final Runnable wake;
  private volatile boolean lit;
  private volatile Optional<String> shownSender = Optional.empty();

  // The receiver's thread and the frame thread share these, under this object's lock.
  private StreamFader fader = new StreamFader(new Size(1, 1));
  private byte[] latest = new byte[3];
  private Optional<String> sender = Optional.empty();
  private long arrivedAt;
  private long interval;
  private boolean fresh;
  private boolean smooth;
  private boolean srgb;

  /** Runs {@code wake} when there is something new to draw. */
  StreamSource(Runnable wake) {
    this.wake = wake;
  }

  @Override
  public void offer(byte[] frame, String from, long now) {
    synchronized (this) {
      if (latest.length != frame.length) {
        // The wall has a new size, which the receiver or this source has yet to hear of.
        return;
      }
      System.arraycopy(frame, 0, latest, 0, frame.length);
      if (isStreaming(now) && from.equals(sender.orElse(null))) {
        // An average, because Wi-Fi delivers evenly sent frames unevenly.
        interval += (Math.min(now - arrivedAt, LONGEST_FADE_NANOS) - interval) / 4;
      } else {
        sender = Optional.of(from);
        interval = LONGEST_FADE_NANOS;
      }
      arrivedAt = now;
      fresh = true;
    }
    if (lit) {
      wake.run();
    }
  }

  @Override
  public void end() {
    synchronized (this) {
      sender = Optional.empty();
    }
    wake.run();
  }

  /** The address that the stream comes from, while it wants the wall. Any thread may ask. */
  Optional<String> sender() {
    return shownSender;
  }

  private boolean isStreaming(long now) {
    return sender.isPresent() && now - arrivedAt < StreamReceiver.SILENCE_NANOS;
  }

  synchronized void apply(Config config, boolean wallIsLit) {
    lit = wallIsLit;
    smooth = config.isTrue(Key.STREAM_SMOOTH);
    srgb = config.isTrue(Key.STREAM_GAMMA);
    fresh = true;
    if (!config.size().equals(fader.size())) {
      fader = new StreamFader(config.size());
      latest = new byte[3 * config.size().cells()];
      sender = Optional.empty();
    }
  }

  /** Whether it wants the wall at this time. Ask before each frame. */
  synchronized boolean isActive(long now) {
    boolean active = lit && isStreaming(now);
    shownSender = active ? sender : Optional.empty();
    return active;
  }

  @Override
  public synchronized void takeOver(Frame last) {
    fader.startFrom(last);
    fresh = true;
  }

  @Override
  public synchronized Frame frameAt(long now) {
    if (fresh) {
      fresh = false;
      fader.fadeTo(latest, srgb, now, smooth ? interval : 0);
    }
    return fader.frameAt(now);
  }

  @Override
  public long nanosUntilChange() {
    return fader.isStill() ? STILL_FRAME_NANOS : 0;
  }
}
