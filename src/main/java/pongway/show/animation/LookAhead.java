package pongway.show.animation;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import pongway.life.Seed;
import pongway.life.ahead.Fate;

/**
 * The threads that work out a pattern's fate and the camera's next shot, so that no frame waits.
 * Asking for a fate cancels the one before, so every animator needs its own. They may share
 * threads.
 */
public final class LookAhead {
  final Executor cameraThread;
  private final Executor fateThread;
  private CompletableFuture<Fate> fate = new CompletableFuture<>();

  public LookAhead(Executor fateThread, Executor cameraThread) {
    this.fateThread = fateThread;
    this.cameraThread = cameraThread;
  }

  /** Films on the caller's thread and never learns a fate, so a seed is never restarted. */
  public static LookAhead withoutFates() {
    return new LookAhead(task -> {}, Runnable::run);
  }

  /** The seed is fetched on the other thread too, because gathering a large one is slow. */
  CompletableFuture<Fate> foretell(Supplier<Seed> seed) {
    fate.cancel(false);
    fate = CompletableFuture.supplyAsync(() -> Fate.of(seed.get()), fateThread);
    return fate;
  }
}
