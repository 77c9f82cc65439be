package pongway.service.cues;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.life.World;
import pongway.seed.Clock;
import pongway.seed.Drawing;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.folder.SeedLibrary.Loaded;
import pongway.seed.soup.Soup;
import pongway.show.playlist.Cue;
import pongway.show.playlist.CueMaker;
import pongway.show.playlist.CueSettings;
import pongway.show.playlist.Entry;
import pongway.show.playlist.Programme;

/** Makes the player's cues from seed files and soups, on a thread that no frame waits for. */
public final class CueLoader implements CueMaker {
  private static final Logger LOG = LoggerFactory.getLogger(CueLoader.class);

  /** A playlist's faults are logged once each, and no more than this many. */
  private static final int MAX_COMPLAINTS = 10;

  /** The search for a SEED such as "soup:mirror". */
  private record Search(String seed, World world, CompletableFuture<Loaded> soup) {
    boolean isFor(String otherSeed, World otherWorld) {
      return seed.equals(otherSeed) && world.equals(otherWorld);
    }
  }

  private final SeedLibrary library;
  private final @Nullable String only;
  private final Executor thread;
  private final Executor searches;
  private final Runnable onLoaded;
  private final Set<Fault> complaints = ConcurrentHashMap.newKeySet();
  private final AtomicReference<@Nullable Search> lastSearch = new AtomicReference<>();
  private @Nullable CueSettings settings;
  private Programme programme = Programme.NONE;

  /** Takes the command line's SEED, if it has one, which may be a path. */
  public CueLoader(
      SeedLibrary library,
      @Nullable String only,
      Executor thread,
      Executor searches,
      Runnable onLoaded) {
    this.library = library;
    this.only = only;
    this.thread = thread;
    this.onLoaded = onLoaded;
    this.searches = searches;
  }

  @Override
  public void apply(CueSettings newSettings, Programme newProgramme) {
    if (!newProgramme.equals(programme)) {
      complaints.clear();
    }
    settings = newSettings;
    programme = newProgramme;
  }

  @Override
  public CompletableFuture<Optional<Cue>> load(List<Entry> choices, boolean waitForSoup) {
    Programme wanted = programme;
    return inBackground(cues -> loadFirst(choices, waitForSoup, wanted, cues));
  }

  @Override
  public CompletableFuture<Optional<Cue>> place(Entry entry, String name, Drawing drawing) {
    return inBackground(
        cues -> {
          try {
            if (Clock.isClock(name)) {
              return cue(entry, library.load(name, cues.placementOf(entry).world()), cues);
            }
            // A soup belongs to one size of board. Its number gives another on the new one.
            return drawing.isGenerated() && !drawing.box().size().equals(cues.wall())
                ? soup(entry, name, cues)
                : cue(entry, new Loaded(name, drawing), cues);
          } catch (BadInputException e) {
            complain(e.fault.between("Skipping a seed: ", ""));
            return completedFuture(Optional.empty());
          }
        });
  }

  private CompletableFuture<Optional<Cue>> inBackground(
      Function<CueSettings, CompletableFuture<Optional<Cue>>> work) {
    var result = completedFuture(requireNonNull(settings)).thenComposeAsync(work, thread);
    var unused = result.whenComplete((cue, failure) -> onLoaded.run());
    return result;
  }

  private CompletableFuture<Optional<Cue>> loadFirst(
      List<Entry> choices, boolean waitForSoup, Programme wanted, CueSettings cues) {
    Entry unfinishedSoup = null;
    Entry unsuited = null;
    for (Entry entry : new LinkedHashSet<>(choices)) {
      try {
        if (Soup.isSoup(entry.seed())) {
          if (waitForSoup || isFound(entry.seed(), cues.placementOf(entry).world())) {
            return soup(entry, entry.seed(), cues);
          }
          unfinishedSoup = requireNonNullElse(unfinishedSoup, entry);
          continue;
        }
        Loaded seed = read(entry, cues).orElse(null);
        if (seed == null) {
          continue;
        }
        boolean chosen = choices.size() == 1 || wanted.names(entry);
        if (chosen || seed.drawing().suitsShuffle(cues.wall(), cues.ruleIsSet())) {
          return cue(entry, seed, cues);
        } else if (seed.drawing().settings().shuffle() != Drawing.Shuffle.NEVER) {
          unsuited = requireNonNullElse(unsuited, entry);
        }
      } catch (BadInputException e) {
        complain(e.fault.between("Skipping a seed: ", ""));
      }
    }
    if (unfinishedSoup == null && unsuited != null) {
      return loadFirst(List.of(unsuited), false, wanted, cues);
    }
    // With nothing else that works, there is always soup.
    Entry soup = requireNonNullElse(unfinishedSoup, new Entry(Soup.FRESH));
    return soup(soup, soup.seed(), cues);
  }

  /** The watcher reports the folder's bad files, so those are passed over in silence. */
  private Optional<Loaded> read(Entry entry, CueSettings cues) {
    World world = cues.placementOf(entry).world();
    if (entry.seed().equals(only)) {
      return Optional.of(library.loadArgument(entry.seed(), world));
    }
    return entry.isCue() || Clock.isClock(entry.seed())
        ? Optional.of(library.load(entry.seed(), world))
        : library.loadIfGood(entry.seed(), cues.placement());
  }

  private CompletableFuture<Optional<Cue>> soup(Entry entry, String seed, CueSettings cues) {
    Search search = search(seed, cues.placementOf(entry).world());
    return search
        .soup()
        .thenCompose(
            soup -> {
              if (Soup.isFresh(seed)) {
                // The next to ask for a soup with no number gets another.
                lastSearch.compareAndSet(search, null);
              }
              return cue(entry, soup, cues);
            });
  }

  /** Starts a search in place of the last one, unless that is for the same soup. */
  private Search search(String seed, World world) {
    Search last = lastSearch.get();
    if (last != null && last.isFor(seed, world)) {
      return last;
    } else if (last != null) {
      last.soup().cancel(false);
    }
    Search search =
        new Search(seed, world, supplyAsync(() -> library.loadArgument(seed, world), searches));
    lastSearch.set(search);
    return search;
  }

  private boolean isFound(String seed, World world) {
    Search last = lastSearch.get();
    return last != null && last.isFor(seed, world) && last.soup().isDone();
  }

  private CompletableFuture<Optional<Cue>> cue(Entry entry, Loaded seed, CueSettings cues) {
    complain(seed.drawing().noticeOn(cues.wall()));
    return completedFuture(Optional.of(Cue.of(entry, seed.name(), seed.drawing(), cues)));
  }

  private void complain(@Nullable Fault message) {
    if (message != null && complaints.size() < MAX_COMPLAINTS && complaints.add(message)) {
      LOG.warn("{}", message);
    }
  }

  @Override
  public void prepare(List<Entry> choices) {
    CueSettings cues = requireNonNull(settings);
    Entry soup = choices.stream().filter(each -> Soup.isSoup(each.seed())).findFirst().orElse(null);
    try {
      if (soup != null) {
        World world = cues.placementOf(soup).world();
        thread.execute(() -> search(soup.seed(), world));
      }
    } catch (BadInputException reportedInItsTurn) {
      // Its rule and edges don't go together.
    }
  }
}
