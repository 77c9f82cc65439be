package pongway.show;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.function.UnaryOperator;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import pongway.life.Edges;
import pongway.life.Rule;

/** One entry of the playlist, as its owner wrote it. What is null is left to the settings. */
public record Entry(
    String seed,
    @Nullable String look,
    @Nullable Integer generations,
    @Nullable Integer generationMs,
    @Nullable FadeMode fade,
    @Nullable Edges edges,
    @Nullable Rule rule) {
  public Entry(String seed) {
    this(seed, null, null, null, null, null, null);
  }

  /** The same look, pace and world for a seed, with no end set. */
  public Entry endless(String name) {
    return new Entry(name, look, null, generationMs, fade, edges, rule);
  }

  public Entry withSeed(String name) {
    return new Entry(name, look, generations, generationMs, fade, edges, rule);
  }

  /** Whether it is more than a seed's name. */
  public boolean isCue() {
    return !equals(new Entry(seed));
  }

  @API(status = INTERNAL)
  public Entry renamed(UnaryOperator<String> newName) {
    return withSeed(newName.apply(seed));
  }
}
