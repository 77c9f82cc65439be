package pongway.service;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.life.Rule;
import pongway.seed.Placement;
import pongway.seed.folder.SeedIndex;
import pongway.seed.folder.SeedLibrary;
import pongway.service.files.Backdrops;
import pongway.show.playlist.CueSettings;
import pongway.show.playlist.Entry;
import pongway.show.playlist.Programme;
import pongway.show.playlist.SoupRound;

/**
 * The one route from the config to the frame thread. It makes {@link Settings} from what is already
 * in memory, so that switching the wall off never waits for the disk.
 */
final class SettingsPublisher {
  private final ConfigStore store;
  private final SeedLibrary library;
  private final Backdrops backdrops;
  private final Lighting lighting;
  private final Function<Settings, CompletableFuture<Void>> frameThread;

  /** The command line's SEED, which replaces the playlist and the stay that the file had. */
  private final @Nullable String only;

  private final @Nullable Entry stayAtStart;
  private @Nullable Settings last;
  private CompletableFuture<Void> drawn = new CompletableFuture<>();

  SettingsPublisher(
      ConfigStore store,
      SeedLibrary library,
      Backdrops backdrops,
      Lighting lighting,
      @Nullable String only,
      Function<Settings, CompletableFuture<Void>> frameThread) {
    this.store = store;
    this.library = library;
    this.backdrops = backdrops;
    this.lighting = lighting;
    this.only = only;
    this.frameThread = frameThread;
    stayAtStart = store.current().stay().orElse(null);
  }

  /** Hands over the settings as they are now, unless nothing has changed. */
  synchronized void publish() {
    Config config = store.inForce();
    Settings now =
        new Settings(
            config, config.output(), lighting.update(config), cues(config), programme(config));
    if (!now.equals(last)) {
      last = now;
      drawn = frameThread.apply(now);
    }
  }

  synchronized Settings latest() {
    return requireNonNull(last);
  }

  /** Completes when the latest settings have been drawn. */
  synchronized CompletableFuture<Void> drawn() {
    return drawn.copy();
  }

  private CueSettings cues(Config config) {
    Placement flags = store.placement();
    List<String> looks = config.lookRound();
    return new CueSettings(
        new Placement(config.world(), flags.overridesRule(), flags.overridesEdges()),
        config.isSet(Key.BOARD_RULE),
        config.timing(),
        config.palettes(backdrops::lastRead),
        // A seed on the command line keeps the first look, unless the owner has set show.looks.
        only == null || config.choosesLooks() ? looks : looks.subList(0, 1),
        config.integer(Key.SHOW_LINGER_GENERATIONS),
        store.clock());
  }

  private Programme programme(Config config) {
    SeedIndex index = library.index();
    if (only != null) {
      return new Programme(
          only,
          List.of(new Entry(only)),
          List.of(),
          false,
          config.stay().filter(stay -> !stay.equals(stayAtStart)).orElse(null),
          SoupRound.CONWAY);
    } else if (last != null && !index.folder().equals(config.seedFolder())) {
      // The new folder has yet to be listed.
      return last.programme();
    }
    return new Programme(
        config.seedFolder().path().toString(),
        config.entries(),
        unhidden(index, config.texts(Key.SHOW_HIDDEN)),
        config.isTrue(Key.SHOW_SHUFFLE),
        config.stay().orElse(null),
        SoupRound.of(
            config.texts(Key.SHOW_RULES).stream().map(Rule::parse).toList(), config.world()));
  }

  /** A seed may be hidden by its name or by its file's, in any letter case. */
  private static List<String> unhidden(SeedIndex index, List<String> names) {
    Set<String> hidden = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    hidden.addAll(names);
    return index.files().stream()
        .filter(file -> !hidden.contains(file.name()))
        .filter(file -> !hidden.contains(String.valueOf(file.path().getFileName())))
        .map(SeedIndex.File::name)
        .toList();
  }
}
