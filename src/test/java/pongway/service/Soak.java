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
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import pongway.config.ConfigFile;
import pongway.config.ConfigStore;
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
import pongway.show.Animator;
import pongway.show.Cue;
import pongway.show.Palette;
import pongway.show.Player;
import pongway.show.Show;
import pongway.show.Timing;

/** A million generations of the shipped playlist on a virtual clock, watching the heap. */
final class Soak {
  private static final int GENERATIONS = 1_000_000;

  /** The playlist passes over a soup that isn't ready, so searching rarely keeps the soak short. */
  private static final int GENERATIONS_PER_SEARCH = 20_000;

  private Soak() {}

  /** A player with one seed, which it never leaves. */
  static Player playing(Seed seed, Timing timing, Palette palette) {
    Player player =
        new Player(
            (asker, ticket, choices, patient) ->
                asker.take(Cue.of(ticket.id(), seed, palette, timing)),
            new Random(1));
    player.next();
    return player;
  }

  static FrameLoop loop(Player player, Show.Oracle oracle, Output output, Light light) {
    OutputSettings settings =
        new OutputSettings(OutputSettings.Kind.SPI, MAXFIELD, Path.of(""), 0, 0, "");
    FrameLoop loop =
        new FrameLoop(
            player,
            new Animator(WALL, player, oracle),
            new OutputKeeper((any, size) -> output, settings, false),
            new Systemd(message -> () -> {}, false),
            () -> {});
    loop.configure(settings, light, true);
    return loop;
  }

  static void run() throws IOException {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
    ConfigStore store =
        new ConfigStore(
            ConfigFile.find(Path.of("pongway.toml")),
            Map.of(Key.SHOW_GENERATION_MS, 20, Key.SHOW_SEED_PAUSE_MS, 20),
            null,
            () -> 0);
    Queue<Runnable> answers = new ArrayDeque<>();
    AtomicReference<Runnable> search = new AtomicReference<>();
    FileCueLoader loader =
        new FileCueLoader(
            store,
            new SeedLibrary(store.current().seedFolder()),
            null,
            new FileCueLoader.Executors(Runnable::run, answers::add, search::set));
    Player player = new Player(loader, new Random(1));
    FrameLoop loop =
        loop(
            player,
            seed -> {
              Fate fate = Fate.of(seed);
              return () -> fate;
            },
            new LedOutput(new SpiStrip(IdleBus.open(), 145), new Mapper(WALL, MAXFIELD)),
            store.current().light());
    loader.update(player);
    long now = 0;
    for (int done = 1; done <= GENERATIONS; done++) {
      for (int frame = 0; frame < 4; frame++) {
        while (!answers.isEmpty()) {
          answers.remove().run();
        }
        loop.draw(now += 5 * MS);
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
