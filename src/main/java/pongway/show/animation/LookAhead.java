package pongway.show.animation;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.life.Seed;
import pongway.life.ahead.Camera;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Shot;

/**
 * Works out a pattern's fate, and the camera's next shots, where no frame waits for them. Each
 * request cancels the one before it, so every animator needs its own. They may share the executors.
 */
public final class LookAhead {
  /** Well within the shots that the camera keeps, because a touch reads the one on the wall. */
  private static final int SHOTS_AHEAD = Camera.SHOTS_KEPT / 2;

  private final Executor fateThread;
  private final Executor cameraThread;
  private final Queue<CompletableFuture<Shot>> shots = new ArrayDeque<>();
  private CompletableFuture<Fate> fate = new CompletableFuture<>();
  private CompletableFuture<Camera> camera = new CompletableFuture<>();

  /** The camera's executor must run one task at a time, in order. */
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
    fate = supplyAsync(() -> Fate.of(seed.get()), fateThread);
    return fate;
  }

  /** Gives the shots that follow an opening one, in turn, or null while the next is not ready. */
  Supplier<@Nullable Shot> film(Seed seed, Shot opening) {
    camera.cancel(false);
    shots.forEach(shot -> shot.cancel(false));
    shots.clear();
    camera = supplyAsync(() -> new Camera(seed, opening), cameraThread);
    orderShots();
    return this::nextShot;
  }

  private @Nullable Shot nextShot() {
    if (!shots.element().isDone()) {
      return null;
    }
    Shot shot = shots.remove().join();
    orderShots();
    return shot;
  }

  private void orderShots() {
    CompletableFuture<Camera> filming = camera;
    while (shots.size() < SHOTS_AHEAD) {
      shots.add(supplyAsync(() -> filming.join().next(), cameraThread));
    }
  }
}
