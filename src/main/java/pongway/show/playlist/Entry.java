package pongway.show.playlist;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.show.playlist.Timing.FadeMode;

/**
 * One entry of the playlist, as its owner wrote it. What is null is left to the settings.
 *
 * @param maxGenerations a limit that the show sets on its own soups. Unlike {@code generations}, it
 *     is not filled if the soup ends sooner
 */
public record Entry(
    String seed,
    @Nullable String look,
    @Nullable Integer generations,
    @Nullable Integer generationMs,
    @Nullable FadeMode fade,
    @Nullable Edges edges,
    @Nullable Rule rule,
    @Nullable Integer maxGenerations) {
  public Entry(String seed) {
    this(seed, null, null, null, null, null, null, null);
  }

  /** The same look, pace and world for a seed, with no end set. */
  public Entry endless(String name) {
    return new Entry(name, look, null, generationMs, fade, edges, rule, null);
  }

  public Entry withSeed(String name) {
    return new Entry(name, look, generations, generationMs, fade, edges, rule, maxGenerations);
  }

  Entry withLook(String name) {
    return new Entry(seed, name, generations, generationMs, fade, edges, rule, maxGenerations);
  }

  /** Whether it is more than a seed's name. */
  public boolean isCue() {
    return !equals(new Entry(seed));
  }

  public Entry renamed(UnaryOperator<String> newName) {
    return withSeed(newName.apply(seed));
  }
}
