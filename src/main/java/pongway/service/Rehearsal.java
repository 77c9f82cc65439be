package pongway.service;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.life.ahead.Fate;
import pongway.seed.folder.SeedLibrary;
import pongway.show.Frame;
import pongway.show.animation.Caption;
import pongway.show.animation.Show;

/** The show as the wall would play it, but all on the caller's thread and by the caller's clock. */
public final class Rehearsal {
  private final LifeShow show;

  /** Plays even if the wall is switched off, or dark for the night. */
  public Rehearsal(ConfigStore store, Random shuffler) {
    Config config = store.current();
    SeedLibrary library = new SeedLibrary(config::seedFolder);
    Backdrops backdrops = new Backdrops();
    backdrops.refresh(config);
    Show.Oracle oracle =
        seed -> {
          Fate fate = Fate.of(seed);
          return () -> fate;
        };
    show =
        new LifeShow(
            config.size(),
            new FileCueLoader(library, null, Runnable::run, Runnable::run, () -> {}),
            oracle,
            shuffler);
    Lighting lighting = new Lighting(() -> ZonedDateTime.now(ZoneId.systemDefault()));
    new SettingsPublisher(
            store,
            library,
            backdrops,
            lighting,
            null,
            settings -> {
              show.apply(settings);
              return CompletableFuture.completedFuture(null);
            })
        .publish();
    show.player.setOn(true);
  }

  public Frame frameAt(long nanos) {
    return show.frameAt(nanos);
  }

  public Caption caption() {
    return show.caption();
  }

  public long nanosUntilChange() {
    return show.nanosUntilChange();
  }
}
