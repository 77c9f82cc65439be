package pongway.service;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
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
import pongway.show.Ticket;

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

  /** Gives way to the command line's SEED. */
  private final @Nullable Entry stayAtStart;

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
    stayAtStart = store.current().stay().orElse(null);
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
    // One seed that was asked for by name is not dressed up unasked.
    List<String> round =
        only == null || config.choosesLooks()
            ? config.lookRound()
            : config.lookRound().subList(0, 1);
    CueSettings now =
        new CueSettings(
            store.placement(),
            config.timing(),
            backdrops.palettes(config),
            round,
            config.integer(Key.SHOW_LINGER_GENERATIONS));
    if (!now.equals(settings)) {
      settings = now;
      threads.player().execute(player::revise);
      soupFound();
    }
    Programme wanted =
        only != null
            ? new Programme(
                only,
                List.of(new Entry(only)),
                List.of(),
                false,
                config.stay().filter(stay -> !stay.equals(stayAtStart)).orElse(null))
            : new Programme(
                config.seedFolder().path().toString(),
                config.entries(),
                library.index().files().stream().map(SeedIndex.File::name).toList(),
                config.isTrue(Key.SHOW_SHUFFLE),
                config.stay().orElse(null));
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
  public void load(Player player, Ticket ticket, List<Entry> choices, boolean patient) {
    threads.own().execute(() -> loadFirst(player, ticket, choices, patient));
  }

  private void loadFirst(Player player, Ticket ticket, List<Entry> choices, boolean patient) {
    awaitingSoup = null;
    Entry unready = null;
    for (Entry entry : new LinkedHashSet<>(choices)) {
      try {
        Optional<Cue> cue =
            Soup.isSoup(entry.seed()) ? takeSoup(ticket, entry) : read(ticket, entry);
        if (cue.isPresent()) {
          threads.player().execute(() -> player.take(cue.get()));
          return;
        } else if (unready == null && Soup.isSoup(entry.seed())) {
          unready = entry;
          if (patient || entry.isCue()) {
            break;
          }
        }
      } catch (BadInputException e) {
        complain("Skipping a seed: " + e.getMessage());
      }
    }
    // With nothing else that works, there is always soup.
    Entry soup = requireNonNullElse(unready, FRESH_SOUP);
    awaitingSoup = () -> loadFirst(player, ticket, List.of(soup), true);
    search(soup);
  }

  private void soupFound() {
    if (awaitingSoup != null) {
      awaitingSoup.run();
    }
  }

  private void search(Entry soup) {
    try {
      soups.start(soup.seed(), settings().placementOf(soup).world());
    } catch (BadInputException reportedInItsTurn) {
      // Its rule and edges don't go together.
    }
  }

  private Optional<Cue> takeSoup(Ticket ticket, Entry entry) {
    return soups
        .take(entry.seed(), settings().placementOf(entry).world())
        .map(soup -> Cue.of(ticket, entry, soup.origin(), soup, settings()));
  }

  private Optional<Cue> read(Ticket ticket, Entry entry) {
    boolean given = entry.seed().equals(only);
    SeedIndex.File file =
        given ? library.index().locate(entry.seed()) : library.index().get(entry.seed());
    // The watcher reports the folder's bad files.
    if (!given && !entry.isCue() && library.fault(file, settings().placement()).isPresent()) {
      return Optional.empty();
    }
    Drawing drawing = Drawing.read(file.path());
    complain(drawing.notice());
    return Optional.of(Cue.of(ticket, entry, file.name(), drawing, settings()));
  }

  private void complain(@Nullable String message) {
    if (message != null && complaints.size() < MAX_COMPLAINTS && complaints.add(message)) {
      LOG.warn("{}", message);
    }
  }

  @Override
  public void place(Player player, Ticket ticket, Entry entry, String name, Drawing drawing) {
    threads
        .own()
        .execute(
            () -> {
              if (drawing.format() == Format.SOUP
                  && !drawing.box().size().equals(settings().placement().world().size())) {
                // A soup belongs to one size of board. Its number gives another on the new one.
                threads.player().execute(() -> player.replace(ticket.id(), entry.endless(name)));
                return;
              }
              try {
                complain(drawing.notice());
                Cue cue = Cue.of(ticket, entry, name, drawing, settings());
                threads.player().execute(() -> player.take(cue));
              } catch (BadInputException e) {
                complain("Skipping a seed: " + e.getMessage());
                threads.player().execute(() -> player.miss(ticket.id()));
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
                soups.keepOnly(
                    choices.stream().map(Entry::seed).toList(),
                    settings().placement().world().size());
                choices.stream()
                    .filter(entry -> Soup.isSoup(entry.seed()))
                    .findFirst()
                    .ifPresent(this::search);
              }
            });
  }

  Optional<String> problem() {
    return backdrops.problem();
  }
}
