package pongway.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import pongway.led.Light;
import pongway.life.Size;
import pongway.show.Frame;

/** The wall as true-colour balls in a terminal. */
public final class TerminalOutput implements Output {
  /** The terminal, and what to say under the wall. */
  public interface Window extends AutoCloseable {
    /** Columns by rows. */
    Size size();

    String status();

    String help();

    @Override
    void close();
  }

  /** A terminal whose size can't be asked. It is taken to hold the wall, and a log below it. */
  record PlainWindow(Size size, String status, String help) implements Window {
    PlainWindow(Size wall) {
      this(new Size(wall.height() == 1 ? 80 : Math.max(80, 2 * wall.width() + 1), 9999), "", "");
    }

    @Override
    public void close() {}
  }

  private static final long FRAME_NANOS = 1_000_000_000L / 60;

  private final PrintStream out;
  private final Window window;
  private final Screen screen = new Screen();
  private final FrameSender sender;

  public TerminalOutput(PrintStream out, Window window) {
    this.out = out;
    this.window = window;
    write(Screen.ENTER);
    sender = new FrameSender("terminal", this::draw, () -> write(Screen.LEAVE));
  }

  private void draw(Frame now) {
    write(screen.update(now, window.size(), window.status(), window.help()));
  }

  /** One write, so that a log line can't land in the middle of a frame. */
  private void write(String text) {
    out.writeBytes(text.getBytes(UTF_8));
    out.flush();
  }

  @Override
  public void show(Frame frame, Light light) {
    sender.post(frame);
  }

  @Override
  public long frameNanos() {
    return FRAME_NANOS;
  }

  @Override
  public void close() {
    sender.close();
    window.close();
  }
}
