package pongway.service;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Drawing;
import pongway.seed.soup.Soup;

/** Searches for soups in the background, and keeps them until they are wanted. */
final class SoupSearches {
  private record Search(String seed, World world) {}

  private final Executor background;
  private final Map<Search, CompletableFuture<Drawing>> searches = new ConcurrentHashMap<>();

  SoupSearches(Executor background) {
    this.background = background;
  }

  /**
   * Starts the search for a SEED such as "soup:mirror". Any other that is unfinished is dropped.
   */
  CompletableFuture<Drawing> find(String seed, World world) {
    Search wanted = new Search(seed, world);
    searches
        .entrySet()
        .removeIf(other -> !other.getKey().equals(wanted) && other.getValue().cancel(false));
    return searches.computeIfAbsent(
        wanted,
        any ->
            CompletableFuture.supplyAsync(
                () ->
                    Soup.isFresh(seed)
                        ? Soup.searchLively(seed, world)
                        : Soup.search(Soup.name(seed), world),
                background));
  }

  boolean isReady(String seed, World world) {
    CompletableFuture<Drawing> search = searches.get(new Search(seed, world));
    return search != null && search.isDone();
  }

  /** As {@link #find}, for playing: the next to ask for a soup with no number gets another. */
  CompletableFuture<Drawing> take(String seed, World world) {
    CompletableFuture<Drawing> search =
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

  /** Forgets the soups that are not to come. */
  void keepOnly(List<String> seeds, Size size) {
    searches
        .keySet()
        .removeIf(
            search ->
                !search.world().size().equals(size)
                    || !seeds.contains(search.seed())
                    || searches.size() > seeds.size());
  }
}
