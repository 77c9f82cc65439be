package pongway.cli;

import java.io.PrintStream;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.io.Threads;
import pongway.led.Light;
import pongway.life.Seed;
import pongway.output.Output;
import pongway.show.Frame;
import pongway.show.animation.Caption;

/** Each generation as plain text, for a pipe or a file. */
public final class PlainOutput implements Output {
  /** A reader this many generations behind starts to miss some, rather than hold up the show. */
  private static final int BACKLOG = 64;

  private static final long FRAME_NANOS = 5_000_000;

  private final BlockingQueue<String> unwritten = new ArrayBlockingQueue<>(BACKLOG);
  private final Supplier<Caption> caption;
  private final Thread writer;
  private String last = "";
  private @Nullable Caption lastCaption;

  /** Calls {@code onClosed} if the reader goes away, as {@code head} does. */
  public PlainOutput(PrintStream out, Supplier<Caption> caption, Runnable onClosed) {
    this.caption = caption;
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
    Caption now = caption.get();
    Seed seed = now.seed();
    if (seed == null || frame.stream() != null || now.equals(lastCaption)) {
      return;
    }
    lastCaption = now;
    String rows = String.join("\n", now.board().rows());
    String text = seed.name() + ", generation " + now.generation() + "\n" + rows + "\n\n";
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
