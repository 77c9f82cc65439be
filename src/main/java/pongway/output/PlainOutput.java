package pongway.output;

import java.io.PrintStream;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import pongway.io.Threads;
import pongway.led.Light;
import pongway.show.Frame;
import pongway.show.Snapshot;

/** Each generation as plain text, for a pipe or a file. */
public final class PlainOutput implements Output {
  /** A reader this many generations behind starts to miss some, rather than hold up the show. */
  private static final int BACKLOG = 64;

  private static final long FRAME_NANOS = 5_000_000;

  private final BlockingQueue<String> unwritten = new ArrayBlockingQueue<>(BACKLOG);
  private final Thread writer;
  private String last = "";
  private long lastFade = -1;
  private long lastGeneration = -1;

  /** Calls {@code onClosed} if the reader goes away, as {@code head} does. */
  public PlainOutput(PrintStream out, Runnable onClosed) {
    writer = Threads.start("plain", () -> write(out, onClosed));
  }

  private void write(PrintStream out, Runnable onClosed) {
    try {
      while (!out.checkError()) {
        out.print(unwritten.take());
      }
      onClosed.run();
    } catch (InterruptedException closed) {
      unwritten.forEach(out::print);
      out.flush();
    }
  }

  @Override
  public void show(Frame frame, Light light) {
    if (frame.caption().seed() == null
        || frame.stream() != null
        || (frame.fade() == lastFade && frame.caption().generation() == lastGeneration)) {
      return;
    }
    lastFade = frame.fade();
    lastGeneration = frame.caption().generation();
    Snapshot now = frame.snapshot();
    String text =
        now.name()
            + ", generation "
            + now.generation()
            + "\n"
            + String.join("\n", now.board().rows())
            + "\n\n";
    if (!text.equals(last) && unwritten.offer(text)) {
      last = text;
    }
  }

  @Override
  public long frameNanos() {
    return FRAME_NANOS;
  }

  @Override
  public void close() {
    writer.interrupt();
    Threads.join(writer, 500);
  }
}
