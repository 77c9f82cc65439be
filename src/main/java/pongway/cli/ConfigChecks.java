package pongway.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.keys.Key;
import pongway.io.BadInputException;
import pongway.io.Places;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.output.OutputSettings;
import pongway.pi.DeviceException;
import pongway.pi.boot.Finding;
import pongway.pi.boot.Login;
import pongway.seed.Placement;
import pongway.seed.folder.SeedFolder;
import pongway.seed.folder.SeedIndex;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;
import pongway.show.playlist.Entry;

/** Doctor's checks of the config file, and of the seeds and the power that it asks for. */
final class ConfigChecks {
  private final ConfigFile file;
  private final Map<Key, Object> flags;
  private final List<String> mistakes = new ArrayList<>();
  private final Config config;

  ConfigChecks(ConfigFile file, Map<Key, Object> flags) {
    this.file = file;
    this.flags = flags;
    config = file.salvage(fault -> mistakes.add(fault.getMessage())).with(flags);
  }

  /** Runs a check that throws. Empty if it passes. */
  static Optional<Finding> failureOf(Runnable check) {
    try {
      check.run();
      return Optional.empty();
    } catch (BadInputException | DeviceException e) {
      return Optional.of(Finding.fault(String.valueOf(e.getMessage())));
    }
  }

  /** The settings that could be read. */
  Config config() {
    return config;
  }

  List<Finding> settings() {
    List<Finding> found = new ArrayList<>();
    found.add(failureOf(() -> file.read(flags)).orElse(Finding.ok("Config: " + file.describe())));
    if (Files.exists(file.path()) && !Files.isReadable(file.path())) {
      found.add(
          Finding.warning(
              "The checks below assume the default settings, which may not be the wall's", ""));
    }
    // Reading the file has reported the first mistake.
    mistakes.stream().skip(1).map(Finding::fault).forEach(found::add);
    config.nightProblem().map(Finding::fault).ifPresent(found::add);
    if (!config.isTrue(Key.SHOW_ON) || config.light().brightness() == 0) {
      String change = config.isTrue(Key.SHOW_ON) ? "light.brightness 30" : "show.on true";
      found.add(Finding.fault("The wall is switched off", "Run pongway config set " + change));
    }
    config
        .backgroundImages()
        .forEach(image -> failureOf(() -> config.readBackdrop(image)).ifPresent(found::add));
    return found;
  }

  /** Checks that every seed can be played, and by the service too if this is its config. */
  List<Finding> seeds(Login service, Path serviceConfig) {
    List<Finding> faults = new ArrayList<>();
    SeedFolder folder = config.seedFolder();
    config.seedFolderProblem().map(Finding::fault).ifPresent(faults::add);
    failureOf(() -> faults.addAll(unplayable(folder.index()))).ifPresent(faults::add);
    if (folder.exists() && Places.same(config.file(), serviceConfig)) {
      failureOf(() -> hiddenFrom(service, folder, serviceConfig).ifPresent(faults::add))
          .ifPresent(faults::add);
    }
    if (!faults.isEmpty()) {
      return faults;
    }
    String where = folder.exists() ? " in " + folder.path() : " built in";
    return List.of(
        Finding.ok("Seeds: " + folder.files().size() + where + ", and all can be played"));
  }

  private List<Finding> unplayable(SeedIndex index) {
    // The edges may clash with the rule, which has been reported.
    Placement placement = config.with(Map.of(Key.BOARD_RULE, "Life")).placement(Set.of());
    List<Finding> faults = new ArrayList<>();
    for (SeedIndex.File seed : index.files()) {
      failureOf(() -> placement.asWritten(seed.name(), Readers.read(seed.path())))
          .ifPresent(faults::add);
    }
    for (String name : config.everyEntry().map(Entry::seed).distinct().toList()) {
      if (!Soup.isSoup(name)) {
        failureOf(() -> index.get(name)).ifPresent(faults::add);
      }
    }
    return faults;
  }

  private Optional<Finding> hiddenFrom(Login service, SeedFolder folder, Path serviceConfig) {
    List<Path> hidden =
        Stream.concat(Stream.of(config.file(), folder.path()), folder.files().stream())
            .filter(path -> !service.mayRead(path))
            .toList();
    String more = hidden.size() > 1 ? " and " + (hidden.size() - 1) + " more" : "";
    String remedy = "Run sudo chown -R pongway: " + serviceConfig.getParent();
    return hidden.stream()
        .findFirst()
        .map(
            path ->
                Finding.fault("The service's user, pongway, can't read " + path + more, remedy));
  }

  /** Empty if the LEDs are another controller's, or the limit has been reported as too low. */
  Optional<Finding> powerBudget() {
    int pixels = config.chainLength();
    int limit = config.light().maxMilliamps();
    if (config.output().kind() == OutputSettings.Kind.DDP || limit < Light.milliamps(pixels, 0)) {
      return Optional.empty();
    }
    long allWhite = 3L * 255 * new Fixture(config.size(), config.wiring()).balls().length;
    int brightest = Light.milliamps(pixels, allWhite * config.light().brightness() / 100);
    int most = Light.milliamps(pixels, 255L * config.wiring().colorOrder().channels() * pixels);
    String dimmed = brightest > limit ? ", so crowded boards may be dimmed" : "";
    String budget =
        "Power: the limit is %s mA, and the brightest picture at this brightness would draw %s"
            + " mA%s. Fuse and wire must bear %s mA";
    return Optional.of(Finding.ok(budget.formatted(limit, brightest, dimmed, most)));
  }
}
