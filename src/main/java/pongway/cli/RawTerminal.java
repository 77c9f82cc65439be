package pongway.cli;

import java.io.IOError;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Controls;
import pongway.control.Keys;
import pongway.control.WallState;
import pongway.io.Text;
import pongway.io.Threads;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.output.TerminalOutput;
import pongway.pi.DeviceException;
import pongway.pi.Stdio;
import pongway.show.animation.Caption;

/** The terminal of the terminal show: its size, its keys, and its modes restored at the end. */
final class RawTerminal implements TerminalOutput.Window {
  private static final Size USUAL_SIZE = new Size(80, 24);
  private static final long READ_MS = 1000;

  private final Controls wall;
  private final ConfigStore store;

  /** Null when the input is not a terminal: then there are no keys. */
  private final @Nullable Terminal terminal;

  RawTerminal(Keys keys, Controls wall, ConfigStore store) {
    this.wall = wall;
    this.store = store;
    terminal = Stdio.inputIsTerminal() ? open(keys) : null;
  }

  private static Terminal open(Keys keys) {
    try {
      // Signals stay the JVM's, so that each of them still darkens the wall.
      Terminal raw =
          TerminalBuilder.builder()
              .system(true)
              .dumb(true)
              .nativeSignals(false)
              .graphemeCluster(false)
              .build();
      raw.enterRawMode();
      Threads.start("keys", () -> read(raw.reader(), keys));
      return raw;
    } catch (IOException e) {
      throw new DeviceException(
          "The terminal can't be used: " + Text.reason(e) + ". Pipe the output for plain text");
    }
  }

  private static void read(NonBlockingReader reader, Keys keys) {
    try {
      // A read with no timeout holds a lock that closing the terminal would wait for.
      for (int typed = reader.read(READ_MS);
          typed != NonBlockingReader.EOF;
          typed = reader.read(READ_MS)) {
        if (typed != NonBlockingReader.READ_EXPIRED) {
          keys.type(typed);
        }
      }
    } catch (IOException closed) {
      // The show has left the terminal.
    }
  }

  @Override
  public Size size() {
    try {
      var size = terminal == null ? null : terminal.getSize();
      return size == null || size.getColumns() < 1 || size.getRows() < 1
          ? USUAL_SIZE
          : new Size(size.getColumns(), size.getRows());
    } catch (IOError | IllegalStateException hungUp) {
      return USUAL_SIZE;
    }
  }

  @Override
  public String status() {
    WallState state = wall.state();
    Caption now = state.caption();
    Config config = store.inForce();
    return config.show().map(show -> "Show: " + show + " · ").orElse("")
        + now.name()
        + " · generation "
        + now.generation()
        + (now.halfway() && now.paused() ? "½" : "")
        + " · "
        + now.look()
        + (now.seed() == null || now.seed().world().rule().equals(Rule.CONWAY)
            ? ""
            : " · " + now.seed().world().rule())
        + " · "
        + config.get(Key.FADE_MODE)
        + " · "
        + config.get(Key.BOARD_EDGES)
        + " edges"
        + (now.seed() == null || now.seed().world().edges() == config.world().edges()
            ? ""
            : " (this seed: " + Text.word(now.seed().world().edges()) + ")")
        + (config.stay().isPresent() ? " · staying" : "")
        + (state.lit() ? "" : " · switched off")
        + (now.paused() ? " · paused" : "");
  }

  @Override
  public String help() {
    return terminal == null ? "Ctrl-C quits" : Keys.HELP;
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(terminal);
  }
}
