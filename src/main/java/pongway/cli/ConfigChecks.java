package pongway.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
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
import pongway.output.OutputKind;
import pongway.pi.DeviceException;
import pongway.pi.boot.Finding;
import pongway.pi.boot.Login;
import pongway.seed.Clock;
import pongway.seed.Placement;
import pongway.seed.folder.SeedFolder;
import pongway.seed.folder.SeedIndex;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;
import pongway.show.playlist.Entry;

/** Doctor's checks of the config file, and of the seeds and the power that it asks for. */
record ConfigChecks(Config config, List<Finding> found) {
  /** Runs a check that throws, and notes its failure as a fault. */
  void attempt(Runnable check) {
    try {
      check.run();
    } catch (BadInputException | DeviceException e) {
      found.add(Finding.fault(String.valueOf(e.getMessage())));
    }
  }

  void checkSettings(ConfigFile file, Map<Key, Object> flags) {
    attempt(
        () -> {
          file.read(flags);
          found.add(Finding.ok("Config: " + file.describe()));
        });
    if (Files.exists(file.path()) && !Files.isReadable(file.path())) {
      String what = "The checks below assume the default settings, which may not be the wall's";
      found.add(Finding.warning(what, ""));
    }
    List<String> mistakes = new ArrayList<>();
    file.salvage(mistake -> mistakes.add(mistake.getMessage()));
    // Reading the file has reported the first mistake.
    mistakes.stream().skip(1).map(Finding::fault).forEach(found::add);
    config.hoursProblem().map(Finding::fault).ifPresent(found::add);
    if (!config.isTrue(Key.SHOW_ON) || config.light().brightness() == 0) {
      String change = config.isTrue(Key.SHOW_ON) ? "light.brightness 30" : "show.on true";
      found.add(Finding.fault("The wall is switched off", "Run pongway config set " + change));
    }
    config.backgroundImages().forEach(image -> attempt(() -> config.readBackdrop(image)));
  }

  /** A backup that was unpacked and zipped again has a folder around it, where nothing is read. */
  void checkRestored(Path serviceConfig) {
    if (!Files.exists(config.file())) {
      return;
    }
    Path folder = config.file().toAbsolutePath().resolveSibling("");
    String owner =
        Places.same(config.file(), serviceConfig) ? " && sudo chown -R pongway: %2$s" : "";
    String remedy =
        "If it is a backup that you meant to restore, run sudo cp -rT %1$s %2$s && sudo rm"
            + " %1$s/pongway.toml";
    File[] copies = folder.toFile().listFiles(each -> new File(each, "pongway.toml").exists());
    for (File copy : requireNonNullElse(copies, new File[0])) {
      found.add(
          Finding.warning(
              "The folder " + copy + " holds a pongway.toml that the wall doesn't read",
              (remedy + owner).formatted(forShell(copy.toPath()), forShell(folder))));
    }
  }

  private static String forShell(Path path) {
    return "'" + path.toString().replace("'", "'\\''") + "'";
  }

  /** Checks that every seed can be played, and by the service too if this is its config. */
  void checkSeeds(Login service, Path serviceConfig) {
    int before = found.size();
    SeedFolder folder = config.seedFolder();
    config.seedFolderProblem().map(why -> Finding.fault(why.error())).ifPresent(found::add);
    attempt(() -> checkPlayable(folder.index()));
    if (folder.exists() && Places.same(config.file(), serviceConfig)) {
      attempt(() -> checkReadable(service, folder, serviceConfig));
    }
    if (found.size() == before) {
      String where = folder.exists() ? " in " + folder.path() : " built in";
      found.add(Finding.ok("Seeds: " + folder.files().size() + where + ", and all can be played"));
    }
  }

  private void checkPlayable(SeedIndex index) {
    // The edges may clash with the rule, which has been reported.
    Placement placement = config.with(Map.of(Key.BOARD_RULE, "Life")).placement(Set.of());
    for (SeedIndex.File seed : index.files()) {
      attempt(() -> placement.asWritten(seed.name(), Readers.read(seed.path())));
    }
    Stream<String> named = config.everyEntry().map(Entry::seed).distinct();
    for (String name : named.filter(name -> !Soup.isSoup(name)).toList()) {
      if (Clock.isClock(name)) {
        attempt(() -> Clock.draw(name, config.size(), LocalTime.NOON));
      } else {
        attempt(() -> index.get(name));
      }
    }
  }

  private void checkReadable(Login service, SeedFolder folder, Path serviceConfig) {
    List<Path> hidden =
        Stream.concat(Stream.of(config.file(), folder.path()), folder.files().stream())
            .filter(path -> !service.mayRead(path))
            .toList();
    if (!hidden.isEmpty()) {
      String more = hidden.size() > 1 ? " and " + (hidden.size() - 1) + " more" : "";
      String what = "The service's user, pongway, can't read " + hidden.get(0) + more;
      found.add(Finding.fault(what, "Run sudo chown -R pongway: " + serviceConfig.getParent()));
    }
  }

  /** Empty if the LEDs are another controller's, or the limit has been reported as too low. */
  Optional<Finding> powerBudget() {
    int pixels = config.chainLength();
    int limit = config.light().maxMilliamps();
    if (config.output().kind() == OutputKind.DDP || limit < Light.milliamps(pixels, 0)) {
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
