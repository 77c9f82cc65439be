package pongway.service;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Drawing;
import pongway.seed.Soup;

/** Searches for soups in the background, and keeps them until they are wanted. */
final class SoupSearches {
  private record Search(String seed, World world) {}

  private final Executor background;
  private final Runnable onFound;
  private final Map<Search, Drawing> found = new ConcurrentHashMap<>();

  SoupSearches(Executor background, Runnable onFound) {
    this.background = background;
    this.onFound = onFound;
  }

  /** Starts the search for a soup's SEED. */
  void start(String seed, World world) {
    Search search = new Search(seed, world);
    background.execute(
        () -> {
          if (!found.containsKey(search)) {
            found.put(search, Soup.search(Soup.name(seed), world));
          }
          onFound.run();
        });
  }

  /** The soup, if it has been found. A fresh one is given once, and a numbered one is kept. */
  Optional<Drawing> take(String seed, World world) {
    Search search = new Search(seed, world);
    return Optional.ofNullable(Soup.isFresh(seed) ? found.remove(search) : found.get(search));
  }

  /** Forgets the soups that are not to come. */
  void keepOnly(List<String> seeds, Size size) {
    found
        .keySet()
        .removeIf(
            search ->
                !search.world().size().equals(size)
                    || !seeds.contains(search.seed())
                    || found.size() > seeds.size());
  }
}
