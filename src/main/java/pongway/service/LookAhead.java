package pongway.service;

import static java.util.Objects.requireNonNull;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.io.Chore;
import pongway.io.Threads;
import pongway.io.Worker;
import pongway.life.Seed;
import pongway.life.ahead.Camera;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Shot;
import pongway.show.animation.PlaneOracle;

/** Works out fates, and the camera's next shots, on threads that no frame waits for. */
final class LookAhead implements PlaneOracle {
  /** Well within the shots that the camera keeps, because a touch reads the one on the wall. */
  private static final int SHOTS_AHEAD = Camera.SHOTS_KEPT / 2;

  private final Executor fates;

  /** Only the newest request waits here. Others share the thread, so it must drop none itself. */
  private final AtomicReference<@Nullable Runnable> nextFate = new AtomicReference<>();

  private final Worker cameraThread = new Worker(Threads.named("camera"));
  private final Chore camera = new Chore(cameraThread, this::shoot);
  private volatile @Nullable Film film;

  /** The shots of one run. Only the camera's thread adds to them. */
  private static final class Film {
    final Queue<Shot> shots = new ConcurrentLinkedQueue<>();
    final Seed seed;
    final Shot opening;
    @Nullable Camera camera;

    Film(Seed seed, Shot opening) {
      this.seed = seed;
      this.opening = opening;
    }
  }

  LookAhead(Executor fates) {
    this.fates = fates;
  }

  void stop() {
    cameraThread.stop();
  }

  @Override
  public Supplier<@Nullable Fate> foretell(Seed seed) {
    return fateOf(() -> seed);
  }

  @Override
  public Supplier<@Nullable Fate> foretell(Seed seed, Shot from) {
    return fateOf(() -> from.asSeed(seed));
  }

  private Supplier<@Nullable Fate> fateOf(Supplier<Seed> seed) {
    AtomicReference<@Nullable Fate> fate = new AtomicReference<>();
    if (nextFate.getAndSet(() -> fate.set(Fate.of(seed.get()))) == null) {
      fates.execute(() -> requireNonNull(nextFate.getAndSet(null)).run());
    }
    return fate::get;
  }

  @Override
  public Supplier<@Nullable Shot> film(Seed seed, Shot opening) {
    Film started = new Film(seed, opening);
    film = started;
    camera.wake();
    return () -> {
      Shot shot = started.shots.poll();
      camera.wake();
      return shot;
    };
  }

  private long shoot() {
    Film now = film;
    if (now == null || now.shots.size() >= SHOTS_AHEAD) {
      return Chore.UNTIL_WOKEN;
    }
    if (now.camera == null) {
      now.camera = new Camera(now.seed, now.opening);
    }
    now.shots.add(now.camera.next());
    return 0;
  }
}
