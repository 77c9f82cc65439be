package pongway.service;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.io.BadInputException;
import pongway.seed.Drawing;
import pongway.seed.Format;
import pongway.seed.SeedIndex;
import pongway.seed.SeedLibrary;
import pongway.seed.Soup;
import pongway.show.Cue;
import pongway.show.CueLoader;
import pongway.show.CueSettings;
import pongway.show.Entry;
import pongway.show.Player;
import pongway.show.Programme;

/**
 * Makes the player's cues from the settings, the seed files and soups. It works on a thread of its
 * own, and its answers reach the player in the order that it gave them.
 */
final class FileCueLoader implements CueLoader {
  private static final Logger LOG = LoggerFactory.getLogger(FileCueLoader.class);
  private static final Entry FRESH_SOUP = new Entry(Soup.FRESH);

  /** A playlist's faults are logged once each, and no more than this many. */
  private static final int MAX_COMPLAINTS = 10;

  /** The threads that it uses: its own, the player's, and one for searches. */
  record Executors(Executor own, Executor player, Executor searches) {}

  private final ConfigStore store;
  private final SeedLibrary library;
  private final @Nullable String only;
  private final Executors threads;
  private final SoupSearches soups;
  private final Backdrops backdrops = new Backdrops();
  private final Set<String> complaints = new HashSet<>();
  private @Nullable CueSettings settings;
  private @Nullable Programme programme;

  /** Asks again for the cue that waits for a soup, if one does. */
  private @Nullable Runnable awaitingSoup;

  /** Takes the command line's SEED, if it has one, which replaces the playlist. */
  FileCueLoader(ConfigStore store, SeedLibrary library, @Nullable String only, Executors threads) {
    this.store = store;
    this.library = library;
    this.only = only;
    this.threads = threads;
    soups = new SoupSearches(threads.searches(), () -> threads.own().execute(this::soupFound));
  }

  /**
   * Tells the player of any change in the settings or the folder. Call it on the loader's thread.
   */
  void update(Player player) {
    Config config = store.current();
    if (!config.seedFolder().equals(library.index().folder())) {
      library.refresh(config.seedFolder());
    }
    CueSettings now =
        new CueSettings(store.placement(), config.timing(), config.palette(backdrops.of(config)));
    if (!now.equals(settings)) {
      settings = now;
      threads.player().execute(player::revise);
      soupFound();
    }
    Programme wanted =
        only != null
            ? new Programme(only, List.of(new Entry(only)), List.of())
            : new Programme(
                config.seedFolder().path().toString(),
                config.playlist().stream().map(Entry::new).toList(),
                library.index().files().stream().map(SeedIndex.File::name).toList());
    if (!wanted.equals(programme)) {
      programme = wanted;
      complaints.clear();
      threads.player().execute(() -> player.follow(wanted));
    }
  }

  private CueSettings settings() {
    return requireNonNull(settings);
  }

  @Override
  public void load(Player player, long id, List<Entry> choices) {
    threads.own().execute(() -> loadFirst(player, id, choices));
  }

  private void loadFirst(Player player, long id, List<Entry> choices) {
    awaitingSoup = null;
    for (Entry entry : choices) {
      Optional<Cue> cue = read(id, entry);
      if (cue.isPresent()) {
        threads.player().execute(() -> player.take(cue.get()));
        return;
      }
    }
    // With nothing else that works, there is always soup.
    Entry soup = firstSoup(choices).orElse(FRESH_SOUP);
    awaitingSoup = () -> loadFirst(player, id, List.of(soup));
    soups.start(soup.seed(), settings().world());
  }

  private void soupFound() {
    if (awaitingSoup != null) {
      awaitingSoup.run();
    }
  }

  private static Optional<Entry> firstSoup(List<Entry> choices) {
    return choices.stream().filter(entry -> Soup.isValid(entry.seed())).findFirst();
  }

  private Optional<Cue> read(long id, Entry entry) {
    try {
      if (Soup.isSoup(entry.seed())) {
        return soups
            .take(entry.seed(), settings().world())
            .map(soup -> Cue.of(id, entry, soup.origin(), soup, settings()));
      }
      SeedIndex.File file =
          entry.seed().equals(only)
              ? library.index().locate(entry.seed())
              : library.index().get(entry.seed());
      // The watcher reports bad files.
      if (library.fault(file, settings().placement()).isPresent() && only == null) {
        return Optional.empty();
      }
      Drawing drawing = Drawing.read(file.path());
      complain(drawing.notice());
      return Optional.of(Cue.of(id, entry, file.name(), drawing, settings()));
    } catch (BadInputException e) {
      complain("Skipping a seed: " + e.getMessage());
      return Optional.empty();
    }
  }

  private void complain(@Nullable String message) {
    if (message != null && complaints.size() < MAX_COMPLAINTS && complaints.add(message)) {
      LOG.warn("{}", message);
    }
  }

  @Override
  public void place(Player player, long id, Entry entry, String name, Drawing drawing) {
    threads
        .own()
        .execute(
            () -> {
              if (drawing.format() == Format.SOUP
                  && !drawing.box().size().equals(settings().world().size())) {
                // A soup belongs to one size of board. Its number gives another on the new one.
                threads.player().execute(() -> player.replace(id, new Entry(name)));
                return;
              }
              try {
                complain(drawing.notice());
                Cue cue = Cue.of(id, entry, name, drawing, settings());
                threads.player().execute(() -> player.take(cue));
              } catch (BadInputException e) {
                complain("Skipping a seed: " + e.getMessage());
                threads.player().execute(() -> player.miss(id));
              }
            });
  }

  @Override
  public void prepare(List<Entry> choices) {
    threads
        .own()
        .execute(
            () -> {
              if (awaitingSoup == null) {
                soups.keepOnly(choices.stream().map(Entry::seed).toList(), settings().world());
                firstSoup(choices).ifPresent(soup -> soups.start(soup.seed(), settings().world()));
              }
            });
  }

  Optional<String> problem() {
    return backdrops.problem();
  }
}
