package pongway.service;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import pongway.life.World;
import pongway.seed.Drawing;
import pongway.seed.Soup;

/** Searches for soups in the background, and keeps them until they are wanted. */
final class SoupKitchen {
  private record Order(String seed, World world) {}

  private final Executor searches;
  private final Runnable onReady;
  private final Map<Order, Drawing> ready = new ConcurrentHashMap<>();

  SoupKitchen(Executor searches, Runnable onReady) {
    this.searches = searches;
    this.onReady = onReady;
  }

  /** Starts the search for "soup" or "soup:NUMBER". Throws BadInputException for a bad number. */
  void order(String seed, World world) {
    Order order = new Order(seed, world);
    String name = Soup.name(seed);
    searches.execute(
        () -> {
          if (!ready.containsKey(order)) {
            ready.put(order, Soup.search(name, world));
          }
          onReady.run();
        });
  }

  /** The soup, if it is ready. A fresh one is served once, and a numbered one is kept. */
  Optional<Drawing> take(String seed, World world) {
    Order order = new Order(seed, world);
    return Optional.ofNullable(
        seed.equalsIgnoreCase(Soup.FRESH) ? ready.remove(order) : ready.get(order));
  }

  void keepOnly(List<String> seeds, World world) {
    ready.keySet().removeIf(order -> !order.world().equals(world) || !seeds.contains(order.seed()));
  }
}
