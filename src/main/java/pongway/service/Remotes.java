package pongway.service;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pongway.config.ConfigStore;
import pongway.control.Remote;
import pongway.io.Sleeper;

/**
 * Keeps the ways in up to date with the settings and the show, on a thread that otherwise sleeps.
 */
final class Remotes {
  private static final long RETRY_MS = 2_000;

  private final ConfigStore store;
  private final Runnable onProblem;
  private final Sleeper thread = new Sleeper("remotes", this::follow);
  private volatile List<Remote> remotes = List.of();
  private volatile boolean stopped;

  Remotes(ConfigStore store, Runnable onProblem) {
    this.store = store;
    this.onProblem = onProblem;
  }

  synchronized void start(Supplier<List<Remote>> maker) {
    if (!stopped) {
      remotes = maker.get();
      thread.start();
    }
  }

  void wake() {
    thread.wake();
  }

  private long follow() {
    List<String> before = problems();
    remotes.forEach(remote -> remote.follow(store.current()));
    List<String> after = problems();
    if (!after.equals(before)) {
      onProblem.run();
    }
    return after.isEmpty() ? Sleeper.UNTIL_WOKEN : RETRY_MS;
  }

  List<String> problems() {
    return remotes.stream().map(Remote::problem).flatMap(Optional::stream).toList();
  }

  synchronized void stop() {
    stopped = true;
    thread.stop();
    remotes.forEach(Remote::stop);
  }
}
