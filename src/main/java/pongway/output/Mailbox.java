package pongway.output;

import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.Snapshot;

/** Holds the latest frame for other threads. Posting costs one copy, however slow they are. */
public final class Mailbox {
  private Frame latest = new Frame(new Size(1, 1));
  private long posted;

  public synchronized void post(Frame frame) {
    latest = frame.copyInto(latest);
    posted++;
    notifyAll();
  }

  /** Waits until more than {@code seen} frames have been posted, and returns how many have. */
  synchronized long awaitAfter(long seen) throws InterruptedException {
    while (posted == seen) {
      wait();
    }
    return posted;
  }

  synchronized Frame copyInto(Frame spare) {
    return latest.copyInto(spare);
  }

  public Snapshot snapshot() {
    return copyInto(new Frame(new Size(1, 1))).snapshot();
  }
}
