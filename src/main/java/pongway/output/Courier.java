package pongway.output;

import java.util.function.Consumer;
import pongway.io.Threads;
import pongway.life.Size;
import pongway.show.Frame;

/** Carries frames to something that can stall, on a thread of its own. It skips what it misses. */
final class Courier {
  /** Closing waits this long for a stalled receiver, and then leaves it. */
  private static final long PATIENCE_MS = 500;

  private final Mailbox mailbox = new Mailbox();
  private final Thread thread;

  Courier(String name, Consumer<Frame> deliver, Runnable farewell) {
    thread = Threads.start(name, () -> carry(deliver, farewell));
  }

  private void carry(Consumer<Frame> deliver, Runnable farewell) {
    Frame frame = new Frame(new Size(1, 1));
    try {
      for (long seen = mailbox.awaitAfter(0);
          !Thread.interrupted();
          seen = mailbox.awaitAfter(seen)) {
        frame = mailbox.copyInto(frame);
        deliver.accept(frame);
      }
    } catch (InterruptedException closed) {
      // The farewell follows either way.
    } finally {
      farewell.run();
    }
  }

  void post(Frame frame) {
    mailbox.post(frame);
  }

  void close() {
    thread.interrupt();
    Threads.join(thread, PATIENCE_MS);
  }
}
