package pongway.output;

import pongway.life.Size;
import pongway.show.Frame;

/** Passes the newest frame to other threads. Nobody waits for longer than a copy takes. */
public final class LatestFrame {
  private Frame latest = new Frame(new Size(1, 1));

  public synchronized void post(Frame frame) {
    latest = frame.copyInto(latest);
  }

  /**
   * Copies it into the spare frame, or a new one if that is the wrong size, and returns the copy.
   */
  public synchronized Frame copyInto(Frame spare) {
    return latest.copyInto(spare);
  }

  public Frame copy() {
    return copyInto(new Frame(new Size(1, 1)));
  }
}
