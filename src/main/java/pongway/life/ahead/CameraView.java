package pongway.life.ahead;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Transition;
import pongway.life.View;
import pongway.life.World;

/**
 * Plays a camera's shots as a running world. Births and deaths are worked out before the camera
 * moves, so a cell that only slides into view is not shown as a birth.
 *
 * <p>While people change its cells it is <em>held</em>: it stays where they are playing and steps
 * the plane itself. That costs one step a touch, where a {@link Camera} would start again with 16.
 */
public final class CameraView implements View {
  /** Enough for cells to keep their colours through a short time off the wall. */
  private static final int BORDER = 11;

  private final World world;
  private final Executor thread;
  private Camera camera;
  private Shot shot;

  /** Null while the camera is held. */
  private @Nullable CompletableFuture<Shot> next;

  private long generationsHeld;

  /** The thread takes each shot while the one before it is on the wall. */
  public CameraView(Rule rule, Shot opening, Executor thread) {
    this.thread = thread;
    world = new World(opening.window().size(), Edges.PLANE, rule);
    shot = opening;
    camera = new Camera(rule, opening);
    next = CompletableFuture.supplyAsync(camera::next, thread);
  }

  /** Holds the camera too, because the generations that it has looked ahead to are now wrong. */
  @Override
  public void set(int x, int y, boolean alive) {
    hold();
    shot.plane().set(left() + x, top() + y, alive);
  }

  /** Holds the camera until {@link #release}. */
  public void hold() {
    if (next != null) {
      next = null;
      shot = shot.copy();
      generationsHeld = 0;
    }
  }

  /** Lets the camera move again. */
  public void release() {
    camera = new Camera(world.rule(), snapshot());
    next = CompletableFuture.supplyAsync(camera::next, thread);
  }

  /** This generation, for any thread to keep. */
  public Shot snapshot() {
    return shot.copy();
  }

  @Override
  public boolean isReady() {
    return next == null || next.isDone();
  }

  @Override
  public void evaluateNextGeneration() {
    // Each transition is worked out when it is asked for.
  }

  /** Waits, unless it {@link #isReady}. */
  @Override
  public void updateCurrentGeneration() {
    if (next == null) {
      shot = nextHeldShot();
    } else {
      shot = next.join();
      next = CompletableFuture.supplyAsync(camera::next, thread);
    }
  }

  /** A held camera moves only to keep all of a small pattern, such as a lone glider. */
  private Shot nextHeldShot() {
    Box window = shot.window();
    Plane plane = shot.plane().next(world.rule());
    plane.keepNear(window, ++generationsHeld);
    Box live = plane.box();
    boolean follows =
        !live.isEmpty() && window.grown(1).contains(live) && size().holds(live.size());
    return new Shot(follows ? window.movedOver(live) : window, plane).copy();
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public int border() {
    return BORDER;
  }

  @Override
  public long left() {
    return shot.window().left();
  }

  @Override
  public long top() {
    return shot.window().top();
  }

  @Override
  public boolean alive(int x, int y) {
    return shot.plane().alive(left() + x, top() + y);
  }

  @Override
  public Transition transition(int x, int y) {
    return Transition.of(alive(x, y), world.rule().livesNext(alive(x, y), neighbours(x, y)));
  }
}
