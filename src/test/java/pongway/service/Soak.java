package pongway.service;

import static pongway.Fixtures.MAXFIELD;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.WALL;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicReference;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.Key;
import pongway.led.Light;
import pongway.led.Mapper;
import pongway.life.Fate;
import pongway.life.Seed;
import pongway.output.LedOutput;
import pongway.output.Output;
import pongway.output.OutputSettings;
import pongway.output.SpiStrip;
import pongway.pi.IdleBus;
import pongway.seed.SeedLibrary;
import pongway.show.Backdrop;
import pongway.show.Show;

/** A million generations of the shipped playlist on a virtual clock, watching the heap. */
final class Soak {
  private static final int GENERATIONS = 1_000_000;

  /** The playlist passes over a soup that isn't ready, so searching rarely keeps the soak short. */
  private static final int GENERATIONS_PER_SEARCH = 20_000;

  private Soak() {}

  static FrameLoop loop(Show show, Output output, Light light) {
    OutputSettings settings =
        new OutputSettings(OutputSettings.Kind.SPI, MAXFIELD, Path.of(""), 0, 0, "");
    FrameLoop loop =
        new FrameLoop(
            show,
            new OutputKeeper((any, size) -> output, settings, false),
            new Systemd(message -> () -> {}, false),
            () -> {});
    loop.configure(settings, light, true);
    return loop;
  }

  static void run() throws IOException {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
    Config config =
        ConfigFile.find(Path.of("pongway.toml"))
            .read(Map.of(Key.SHOW_GENERATION_MS, 20, Key.SHOW_SEED_PAUSE_MS, 20));
    Queue<Seed> finished = new ArrayDeque<>();
    Show show =
        new Show(
            WALL,
            config.timing(),
            config.palette(Backdrop.NONE),
            seed -> {
              Fate fate = Fate.of(seed);
              return () -> fate;
            },
            finished::add);
    FrameLoop loop =
        loop(
            show,
            new LedOutput(new SpiStrip(IdleBus.open(), 145), new Mapper(WALL, MAXFIELD)),
            config.light());
    AtomicReference<Runnable> search = new AtomicReference<>();
    Playlist playlist =
        new Playlist(
            config,
            false,
            null,
            new SeedLibrary(config.seedFolder()),
            loop::post,
            Runnable::run,
            search::set);
    playlist.next();
    long now = 0;
    for (int done = 1; done <= GENERATIONS; done++) {
      for (long last = show.frameAt(now).generation(); show.frameAt(now).generation() == last; ) {
        loop.draw(now += 5 * MS);
        if (!finished.isEmpty()) {
          playlist.finished(finished.remove());
        }
      }
      if (done % GENERATIONS_PER_SEARCH == 0) {
        search.get().run();
      }
      if (done % (GENERATIONS / 10) == 0) {
        ManagementFactory.getMemoryMXBean().gc();
        System.out.printf(
            "Soak: %,d generations, %d KB of live heap%n",
            done, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024);
      }
    }
  }
}
