package pongway.service;

import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.mock;
import static pongway.Fixtures.freePort;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import pongway.config.ConfigStore;
import pongway.control.WallState;
import pongway.control.web.WebServer;
import pongway.io.Threads;
import pongway.led.Fixture;
import pongway.output.LedOutput;
import pongway.output.Strip;
import pongway.pi.Systemd;
import pongway.seed.folder.SeedLibrary;
import pongway.show.animation.Snapshot;

/** The whole show on its real threads, with its web server on loopback and no LEDs. */
public final class RunningWall implements AutoCloseable {
  public final ConfigStore store;
  public final int port;
  private final Wall wall;
  private final WebServer web;
  private final Thread thread;

  /** The clock is the config's and the server's: the show's own is real. */
  public RunningWall(Path folder, LongSupplier clock) throws IOException {
    port = freePort();
    write(folder.resolve("seeds/glider.rle"), "bo$2bo$3o!");
    write(folder.resolve("seeds/blinker.rle"), "3o!");
    store =
        store(folder, "show.seed_pause_ms = 3600000\nfade.mode = 'off'\nweb.port = " + port, clock);
    wall =
        new Wall(
            store,
            null,
            (settings, size) ->
                new LedOutput(mock(Strip.class), new Fixture(size, settings.wiring())),
            new Systemd(message -> () -> {}, false));
    thread = Threads.start("frames", () -> wall.run(List::of));
    await().pollDelay(Duration.ZERO).until(() -> Snapshot.of(wall).seed() != null);
    web = new WebServer(wall, store, clock);
    serve();
  }

  /** What the service does a few times a second. */
  public void serve() {
    web.follow(store.current());
  }

  public void stopServing() {
    web.stop();
  }

  public SeedLibrary library() {
    return wall.library();
  }

  public WallState state() {
    return wall.state();
  }

  public Snapshot snapshot() {
    return Snapshot.of(wall);
  }

  @Override
  public void close() {
    web.stop();
    wall.stop();
    Threads.join(thread, 10_000);
  }
}
