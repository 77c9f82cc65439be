package pongway.service.cues;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import pongway.io.BadInputException;
import pongway.life.World;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.folder.SeedLibrary.Loaded;
import pongway.seed.soup.Soup;
import pongway.show.playlist.CueSettings;
import pongway.show.playlist.Entry;

/** Searches for soups in the background, and keeps them until they are wanted. */
final class SoupSearches {
  private record Search(String seed, World world) {}

  private final SeedLibrary library;
  private final Executor background;
  private final Map<Search, CompletableFuture<Loaded>> searches = new ConcurrentHashMap<>();

  SoupSearches(SeedLibrary library, Executor background) {
    this.library = library;
    this.background = background;
  }

  /**
   * Starts the search for a SEED such as "soup:mirror". Any other that is unfinished is dropped.
   */
  private CompletableFuture<Loaded> find(String seed, World world) {
    Search wanted = new Search(seed, world);
    searches
        .entrySet()
        .removeIf(other -> !other.getKey().equals(wanted) && other.getValue().cancel(false));
    return searches.computeIfAbsent(
        wanted, any -> supplyAsync(() -> library.loadArgument(seed, world), background));
  }

  boolean isReady(String seed, World world) {
    CompletableFuture<Loaded> search = searches.get(new Search(seed, world));
    return search != null && search.isDone();
  }

  /** As {@link #find}, for playing: the next to ask for a soup with no number gets another. */
  CompletableFuture<Loaded> take(String seed, World world) {
    CompletableFuture<Loaded> search =
        isReady(seed, world)
            ? requireNonNull(searches.get(new Search(seed, world)))
            : find(seed, world);
    return search.whenComplete(
        (soup, failure) -> {
          if (Soup.isFresh(seed)) {
            searches.remove(new Search(seed, world), search);
          }
        });
  }

  /** Forgets the soups that are not to come, and starts the search for the first that is. */
  void prepare(List<Entry> choices, CueSettings cues) {
    List<String> seeds = choices.stream().map(Entry::seed).toList();
    searches
        .keySet()
        .removeIf(
            search ->
                !search.world().size().equals(cues.wall())
                    || !seeds.contains(search.seed())
                    || searches.size() > seeds.size());
    try {
      var unused =
          choices.stream()
              .filter(entry -> Soup.isSoup(entry.seed()))
              .findFirst()
              .map(soup -> find(soup.seed(), cues.placementOf(soup).world()));
    } catch (BadInputException reportedInItsTurn) {
      // Its rule and edges don't go together.
    }
  }
}
