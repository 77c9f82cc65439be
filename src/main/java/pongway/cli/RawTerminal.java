package pongway.cli;

import java.io.IOError;
import java.io.IOException;
import java.util.StringJoiner;
import org.apache.commons.io.IOUtils;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Keys;
import pongway.control.WallState;
import pongway.io.Text;
import pongway.io.Threads;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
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
      int typed;
      while ((typed = reader.read(READ_MS)) != NonBlockingReader.EOF) {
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
    World world = now.seed() == null ? null : now.seed().world();
    StringJoiner line = new StringJoiner(" · ");
    config.show().ifPresent(show -> line.add("Show: " + show));
    line.add(now.name());
    line.add("generation " + now.generation() + (now.halfway() && now.paused() ? "½" : ""));
    line.add(now.look());
    if (world != null && !world.rule().equals(Rule.CONWAY)) {
      line.add(world.rule().toString());
    }
    line.add(String.valueOf(config.get(Key.FADE_MODE)));
    String edges = config.get(Key.BOARD_EDGES) + " edges";
    if (world != null && world.edges() != config.world().edges()) {
      edges += " (this seed: " + Text.word(world.edges()) + ")";
    }
    line.add(edges);
    config.stay().ifPresent(stay -> line.add("staying"));
    if (!state.lit()) {
      line.add("switched off");
    }
    if (now.paused()) {
      line.add("paused");
    }
    return line.toString();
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
