package pongway.service;

import static pongway.Fixtures.MS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import pongway.led.Fixture;
import pongway.output.LedOutput;
import pongway.output.SpiStrip;
import pongway.pi.IdleBus;

/** A million generations of the shipped playlist on a virtual clock, watching the heap. */
final class Soak {
  private static final int GENERATIONS = 1_000_000;

  /** The playlist passes over a soup that isn't ready, so searching rarely keeps the soak short. */
  private static final int GENERATIONS_PER_SEARCH = 20_000;

  private Soak() {}

  /** A wall on an SPI bus that takes no time, with its files in a new folder. */
  static SteppedWall wall(String toml, Path seeds) throws IOException {
    return new SteppedWall(
        Files.createTempDirectory("pongway"),
        "show.seed_folder = '" + seeds.toAbsolutePath() + "'\n" + toml,
        (settings, size) -> {
          Fixture fixture = new Fixture(size, settings.wiring());
          try {
            return new LedOutput(new SpiStrip(IdleBus.open(), fixture), fixture);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        false);
  }

  static void run() throws IOException {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
    SteppedWall rig = wall("show.generation_ms = 20\nshow.seed_pause_ms = 20", Path.of("seeds"));
    for (int done = 1; done <= GENERATIONS; done++) {
      for (int frame = 0; frame < 4; frame++) {
        SteppedWall.drain(rig.cues);
        rig.loop.draw(rig.now += 5 * MS);
      }
      if (done % GENERATIONS_PER_SEARCH == 0) {
        SteppedWall.drain(rig.soups);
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
