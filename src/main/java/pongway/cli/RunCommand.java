package pongway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.LastGood;
import pongway.config.keys.Key;
import pongway.control.Buttons;
import pongway.control.Keys;
import pongway.control.mqtt.Mqtt;
import pongway.control.web.WebServer;
import pongway.io.BadInputException;
import pongway.io.Threads;
import pongway.life.Size;
import pongway.output.Output;
import pongway.output.OutputKind;
import pongway.output.OutputSettings;
import pongway.output.TerminalOutput;
import pongway.pi.GpioButtons;
import pongway.pi.Stdio;
import pongway.pi.Systemd;
import pongway.pi.boot.Machine;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.folder.SeedLibrary.Loaded;
import pongway.seed.soup.Soup;
import pongway.service.Wall;

@CommandLine.Command(
    description = "Runs the show: on the LEDs if they are there, else in the terminal.")
final class RunCommand extends BaseCommand {
  private static final Logger LOG = LoggerFactory.getLogger(RunCommand.class);

  /** How long a signal waits for the wall to go dark and the settings to be saved. */
  private static final long EXIT_MS = 4000;

  @Option(
      names = "--seed",
      paramLabel = "SEED",
      description = "Shows this instead of the playlist.")
  private @Nullable String seed;

  @Option(
      names = "--output",
      paramLabel = "KIND",
      description = "Overrides output.kind: auto, spi, ws281x, ddp or terminal.")
  private @Nullable String output;

  private final CountDownLatch ended = new CountDownLatch(1);
  private @Nullable Wall wall;
  private volatile boolean crashed;

  @Override
  public Integer call() {
    Map<Key, Object> flags = flags();
    if (output != null) {
      flags.put(Key.OUTPUT_KIND, Key.OUTPUT_KIND.read(output));
    }
    Systemd systemd = Systemd.fromEnvironment();
    LOG.info("Config: {}", configFile().describe());
    ConfigStore store =
        new ConfigStore(configFile(), flags, LastGood.ofService().orElse(null), System::nanoTime);
    if (!systemd.supervises()) {
      checkFiles(store);
    }
    Wall running =
        new Wall(store, seed, (settings, size) -> open(settings, size, store, systemd), systemd);
    wall = running;
    stopWhateverHappens(running);
    if (systemd.supervises()) {
      Signals.register("HUP", running::reload);
    }
    try {
      running.run(
          () ->
              List.of(
                  // First, so that they don't wait for the web server to load.
                  new Buttons(running, store, new GpioButtons()),
                  new WebServer(running, store, System::nanoTime),
                  new Mqtt(running, store, running::reportStatus)));
    } finally {
      ended.countDown();
    }
    return crashed ? Main.FAILURE : 0;
  }

  /** An owner at the keyboard hears of these now. A running show only logs them. */
  private void checkFiles(ConfigStore store) {
    Config config = store.current();
    if (config.seedFolderProblem().isPresent()) {
      throw new BadInputException(config.seedFolderProblem().get());
    }
    config.backgroundImages().forEach(config::readBackdrop);
    if (seed != null && Soup.isSoup(seed)) {
      Soup.name(seed);
    } else if (seed != null) {
      Loaded loaded = new SeedLibrary(config::seedFolder).loadArgument(seed, config.world());
      store.placement().asWritten(seed, loaded.drawing());
    }
  }

  private void stopWhateverHappens(Wall running) {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, bug) -> {
          crashed = true;
          running.stop();
          LOG.error("Stopping, because of a bug in Pongway", bug);
        });
    Runnable stop =
        () -> {
          running.stop();
          Threads.await(ended, EXIT_MS);
        };
    Runtime.getRuntime().addShutdownHook(new Thread(stop));
  }

  private Output open(OutputSettings settings, Size size, ConfigStore store, Systemd systemd) {
    boolean auto = settings.kind() == OutputKind.AUTO;
    // A service has no terminal, and its generations must not fill the journal.
    if (settings.resolvedKind() != OutputKind.TERMINAL || (auto && systemd.supervises())) {
      return settings.openWall(size, Machine.THIS, systemd.supervises());
    }
    Wall running = requireNonNull(wall);
    Output terminal =
        Stdio.outputIsTerminal()
            ? new TerminalOutput(
                new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8),
                new RawTerminal(new Keys(running, store, running::stop), running, store))
            : new PlainOutput(System.out, running::caption, running::stop);
    if (auto && Machine.THIS.model().isPresent()) {
      LOG.info(
          "Using the terminal, because {} does not exist. For the LEDs, run sudo pongway setup and"
              + " reboot",
          settings.spiDevice());
    }
    return terminal;
  }
}
