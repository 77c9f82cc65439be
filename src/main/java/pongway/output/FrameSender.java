package pongway.output;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import pongway.io.Threads;
import pongway.show.Frame;

/**
 * Sends frames on a thread of its own, so that a slow terminal or network never delays the show. If
 * it falls behind, it skips to the newest frame.
 */
final class FrameSender {
  /** Closing waits this long for a receiver that is stuck, and then gives up. */
  private static final long CLOSE_TIMEOUT_MS = 500;

  private final LatestFrame latest = new LatestFrame();
  private final AtomicBoolean posted = new AtomicBoolean();
  private final Thread thread;

  FrameSender(String name, Consumer<Frame> deliver, Runnable onClose) {
    thread = Threads.start(name, () -> sendUntilClosed(deliver, onClose));
  }

  private void sendUntilClosed(Consumer<Frame> deliver, Runnable onClose) {
    Frame frame = latest.copy();
    try {
      for (boolean closing = false; !closing; ) {
        if (!posted.get()) {
          LockSupport.park();
        }
        closing = Thread.interrupted();
        if (posted.getAndSet(false)) {
          frame = latest.copyInto(frame);
          deliver.accept(frame);
        }
      }
    } finally {
      onClose.run();
    }
  }

  void post(Frame frame) {
    latest.post(frame);
    posted.set(true);
    LockSupport.unpark(thread);
  }

  void close() {
    thread.interrupt();
    Threads.join(thread, CLOSE_TIMEOUT_MS);
  }
}
