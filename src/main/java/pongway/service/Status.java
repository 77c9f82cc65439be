package pongway.service;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.io.Outage;
import pongway.io.Sleeper;
import pongway.life.Seed;
import pongway.show.Snapshot;

/**
 * Tells the log and systemd what is on show and what is wrong, whenever either may have changed.
 */
final class Status {
  private static final Logger LOG = LoggerFactory.getLogger(Status.class);

  private final ConfigStore store;
  private final Systemd systemd;
  private final Supplier<Snapshot> show;
  private final Lighting lighting;
  private final Supplier<Stream<Optional<String>>> otherProblems;
  private final Outage folder = new Outage("The seed folder is there again");
  private final Outage hours = new Outage("The night hours are whole");
  private @Nullable Seed logged;

  Status(
      ConfigStore store,
      Systemd systemd,
      Supplier<Snapshot> show,
      Lighting lighting,
      Supplier<Stream<Optional<String>>> otherProblems) {
    this.store = store;
    this.systemd = systemd;
    this.show = show;
    this.lighting = lighting;
    this.otherProblems = otherProblems;
  }

  long report() {
    Config config = store.current();
    config
        .seedFolderProblem()
        .ifPresentOrElse(
            problem -> folder.report(problem + ". Using the built-in seeds"), folder::clear);
    config.nightProblem().ifPresentOrElse(hours::report, hours::clear);
    Snapshot now = show.get();
    Seed seed = now.seed();
    if (seed != null
        && (logged == null
            || !seed.name().equals(logged.name())
            || !seed.board().equals(logged.board()))) {
      logged = seed;
      LOG.info("Showing {}", seed.name());
    }
    String doing =
        lighting
            .dark()
            .map(
                why ->
                    switch (why) {
                      case OFF -> "Switched off, at ";
                      case NIGHT -> "Dark for the night, at ";
                      case BRIGHTNESS ->
                          config.hasPower()
                              ? "Switched off by a brightness of 0, at "
                              : "Dark, at ";
                    })
            .orElse("Showing ");
    systemd.status(
        problem().map(text -> text + ". ").orElse("")
            + (seed == null ? "Searching for a soup" : doing + seed.name()));
    return Sleeper.UNTIL_WOKEN;
  }

  /** Everything that is wrong. Any thread may ask. */
  Optional<String> problem() {
    return Stream.concat(
            otherProblems.get(), Stream.of(store.problem(), folder.problem(), hours.problem()))
        .flatMap(Optional::stream)
        .reduce((first, second) -> first + ". " + second);
  }
}
