package pongway.service;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.control.WallState;
import pongway.io.Chore;
import pongway.io.Fault;
import pongway.io.Outage;
import pongway.life.Seed;
import pongway.pi.Systemd;

/** Tells the log, systemd and the remotes what is on show and what is wrong. */
final class Status {
  private static final Logger LOG = LoggerFactory.getLogger(Status.class);

  /** How often a remote that has a problem is tried again. */
  private static final long RETRY_MS = 2_000;

  private final ConfigStore store;
  private final Systemd systemd;
  private final Controls wall;
  private final Chore reporting;
  private final Outage hours = new Outage("The hours are good again");
  private volatile List<Remote> remotes = List.of();
  private @Nullable Seed logged;

  Status(ConfigStore store, Systemd systemd, Controls wall, Chore.Scheduler thread) {
    this.store = store;
    this.systemd = systemd;
    this.wall = wall;
    reporting = new Chore(thread, this::round);
  }

  /** Gives the first status and says that the service is up, before the slow remotes are made. */
  synchronized void start(Supplier<List<Remote>> maker) {
    announce(store.current());
    systemd.ready();
    remotes = maker.get();
  }

  /** Has everyone told soon. Any thread may call it. */
  void report() {
    reporting.wake();
  }

  private long round() {
    Config config = store.current();
    hours.update(config.hoursProblem().map(Fault::of));
    updateRemotes(config);
    announce(config);
    return remotes.stream().anyMatch(remote -> remote.problem().isPresent())
        ? RETRY_MS
        : Chore.UNTIL_WOKEN;
  }

  private void announce(Config config) {
    WallState now = wall.state();
    Seed seed = now.caption().seed();
    if (seed != null && !isLogged(seed)) {
      logged = seed;
      LOG.info("Showing {}", seed.name());
    }
    String doing = now.dark().map(why -> describe(why, config)).orElse("Showing ");
    systemd.status(
        now.problem().map(text -> text + ". ").orElse("")
            + (seed == null ? "Starting" : doing + seed.name()));
  }

  private boolean isLogged(Seed seed) {
    return logged != null
        && seed.name().equals(logged.name())
        && seed.board().equals(logged.board());
  }

  private synchronized void updateRemotes(Config config) {
    remotes.forEach(remote -> remote.follow(config));
  }

  private static String describe(WallState.Darkness why, Config config) {
    return switch (why) {
      case OFF -> "Switched off, at ";
      case NIGHT -> "Dark for the night, at ";
      case BRIGHTNESS -> config.hasPower() ? "Switched off by a brightness of 0, at " : "Dark, at ";
    };
  }

  /** What is wrong with the remotes and the config. Any thread may ask. */
  Stream<Optional<Fault>> problems() {
    return Stream.concat(
        remotes.stream().map(remote -> remote.problem().map(Fault::of)),
        Stream.of(store.problem(), hours.fault()));
  }

  synchronized void stop() {
    remotes.forEach(Remote::stop);
    remotes = List.of();
  }
}
