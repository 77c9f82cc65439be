package pongway.life.ahead;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.Supplier;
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
  private final World world;
  private final Stepper cells;
  private Supplier<@Nullable Shot> shots;
  private Shot shot;
  private @Nullable Shot next;

  /** While the camera is held, this generation's whole plane, with room for any touch. */
  private @Nullable Plane held;

  private long generationsHeld;

  /** The supplier gives each later generation in turn, or null while that is being worked out. */
  public CameraView(Rule rule, Shot opening, Supplier<@Nullable Shot> shots) {
    this.shots = shots;
    shot = opening;
    world = new World(opening.window().size(), Edges.PLANE, rule);
    cells = new Stepper(new World(opening.cells().size(), Edges.DEAD, rule), opening.cells());
  }

  /** Holds the camera too, because the shots that it has taken ahead are now wrong. */
  @Override
  public void set(int x, int y, boolean alive) {
    heldPlane().set(left() + x, top() + y, alive);
    cells.set(x + Shot.BORDER, y + Shot.BORDER, alive);
  }

  /** Holds the camera until {@link #release}. Any thread may keep the shot of this generation. */
  public Shot hold() {
    return Shot.of(heldPlane().copy(Box.EMPTY), shot.window());
  }

  private Plane heldPlane() {
    if (held == null) {
      held = shot.plane().copy(shot.window());
      generationsHeld = 0;
      next = null;
    }
    return held;
  }

  /** Lets the camera move again. The function gives the shots that follow this generation's. */
  public void release(Function<Shot, Supplier<@Nullable Shot>> film) {
    shot = hold();
    held = null;
    shots = film.apply(shot);
  }

  /** A held camera moves only to keep all of a small pattern, such as a lone glider. */
  private Shot stepHeld(Plane plane) {
    Box window = shot.window();
    Box reach = window.grown(1);
    plane.stepFrom(plane, world.rule(), reach);
    plane.keepNear(window, ++generationsHeld);
    Box live = plane.box();
    boolean follows = !live.isEmpty() && reach.contains(live) && size().holds(live.size());
    return Shot.of(plane, follows ? window.movedOver(live) : window);
  }

  @Override
  public boolean isReady() {
    if (held == null && next == null) {
      next = shots.get();
    }
    return held != null || next != null;
  }

  @Override
  public void evaluateNextGeneration() {
    cells.evaluateNextGeneration();
  }

  /** Needs {@link #isReady}. */
  @Override
  public void updateCurrentGeneration() {
    shot = held != null ? stepHeld(held) : requireNonNull(isReady() ? next : null);
    next = null;
    cells.start(shot.cells());
  }

  @Override
  public World world() {
    return world;
  }

  /** The outermost cells of a shot lack some of their neighbours. */
  @Override
  public int border() {
    return Shot.BORDER - 1;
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
    return cells.alive(x + Shot.BORDER, y + Shot.BORDER);
  }

  /** No Generations rule runs on the plane. */
  @Override
  public int rest(int x, int y) {
    return 0;
  }

  @Override
  public int neighbours(int x, int y) {
    return cells.neighbours(x + Shot.BORDER, y + Shot.BORDER);
  }

  @Override
  public Transition transition(int x, int y) {
    return cells.transition(x + Shot.BORDER, y + Shot.BORDER);
  }
}
