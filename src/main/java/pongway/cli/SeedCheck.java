package pongway.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pongway.config.Config;
import pongway.config.Key;
import pongway.io.Places;
import pongway.pi.boot.Machine;
import pongway.seed.Placement;
import pongway.seed.folder.SeedFolder;
import pongway.seed.folder.SeedIndex;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;
import pongway.show.playlist.Entry;

/** Doctor's check that every seed can be read and played. */
record SeedCheck(Findings findings, Machine machine, Path serviceConfig) {
  void run(Config config) {
    int before = findings.faults();
    config.seedFolderProblem().ifPresent(findings::fault);
    // The edges may clash with the rule, which has been reported.
    Placement placement = config.with(Map.of(Key.BOARD_RULE, "Life")).placement(Set.of());
    SeedFolder folder = config.seedFolder();
    findings.passes(
        () -> {
          SeedIndex index = folder.index();
          index
              .files()
              .forEach(
                  file ->
                      findings.passes(
                          () -> placement.asWritten(file.name(), Readers.read(file.path()))));
          config
              .everyEntry()
              .map(Entry::seed)
              .distinct()
              .filter(entry -> !Soup.isSoup(entry))
              .forEach(entry -> findings.passes(() -> index.get(entry)));
        });
    if (folder.exists() && Places.same(config.file(), serviceConfig)) {
      findings.passes(
          () ->
              checkServiceMayRead(
                  Stream.concat(Stream.of(config.file(), folder.path()), folder.files().stream())));
    }
    if (findings.faults() == before) {
      findings.ok(
          "Seeds: "
              + folder.files().size()
              + (folder.exists() ? " in " + folder.path() : " built in")
              + ", and all can be played");
    }
  }

  private void checkServiceMayRead(Stream<Path> files) {
    List<Path> hidden = files.filter(file -> !machine.mayRead("pongway", file)).toList();
    if (!hidden.isEmpty()) {
      findings.fault(
          "The service's user, pongway, can't read "
              + hidden.get(0)
              + (hidden.size() > 1 ? " and " + (hidden.size() - 1) + " more" : "")
              + ". Run sudo chown -R pongway: "
              + serviceConfig.getParent());
    }
  }
}
