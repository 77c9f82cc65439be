package pongway.output;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.Snapshot;

/**
 * Passes the latest frame to other threads, without ever making the frame thread wait. There are
 * three frames: one being written, one being read, and a spare. Each side swaps its own for the
 * spare when it is ready.
 */
public final class Mailbox {
  /** Set beside the spare frame's index while no reader has taken it. */
  private static final int FRESH = 4;

  private final Frame[] frames = new Frame[3];
  private final AtomicInteger spare = new AtomicInteger(2);
  private int posting = 0;
  private int reading = 1;

  public Mailbox() {
    Arrays.setAll(frames, any -> new Frame(new Size(1, 1)));
  }

  /** One thread at a time may post. */
  public void post(Frame frame) {
    frames[posting] = frame.copyInto(frames[posting]);
    posting = spare.getAndSet(posting | FRESH) & ~FRESH;
  }

  boolean hasNewFrame() {
    return (spare.get() & FRESH) != 0;
  }

  /** The latest frame. Don't keep it: it is reused after the next call. */
  synchronized Frame take() {
    if (hasNewFrame()) {
      reading = spare.getAndSet(reading) & ~FRESH;
    }
    return frames[reading];
  }

  public synchronized Snapshot snapshot() {
    return take().snapshot();
  }
}
