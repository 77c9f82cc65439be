package pongway.life.ahead;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.Transition;
import pongway.life.Universe;
import pongway.life.View;
import pongway.life.World;

/**
 * Plays a camera's shots as a running world. Births and deaths are worked out before the camera
 * moves, so a cell that only slides into view is not shown as a birth.
 */
public final class CameraView implements View {
  private final Size wall;
  private final Universe cells;
  private final Rule rule;
  private Supplier<@Nullable Shot> shots;
  private @Nullable HeldCamera held;
  private Shot shot;
  private @Nullable Shot next;

  /**
   * The supplier gives each later generation in turn, or null while it has yet to be worked out.
   */
  public CameraView(Rule rule, Shot opening, Supplier<@Nullable Shot> shots) {
    this.rule = rule;
    this.shots = shots;
    shot = opening;
    wall = opening.wall();
    cells = new Universe(new World(opening.cells().size(), Edges.DEAD, rule), opening.cells());
  }

  /** Holds the camera too, because the shots that it has taken ahead are now wrong. */
  @Override
  public void set(int x, int y, boolean alive) {
    heldCamera().set(x, y, alive);
    cells.set(x + Shot.BORDER, y + Shot.BORDER, alive);
  }

  /** Keeps the camera where it is until {@link #release}, and returns this generation's shot. */
  public Shot hold() {
    return heldCamera().copy();
  }

  private HeldCamera heldCamera() {
    if (held == null) {
      held = new HeldCamera(rule, shot);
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
    shot = held != null ? held.next() : requireNonNull(isReady() ? next : null);
    next = null;
    cells.initializeUniverse(shot.cells());
  }

  @Override
  public Size size() {
    return wall;
  }

  @Override
  public boolean wraps() {
    return false;
  }

  /** The outermost cells of a shot lack some of their neighbours. */
  @Override
  public int border() {
    return Shot.BORDER - 1;
  }

  @Override
  public long left() {
    return shot.left();
  }

  @Override
  public long top() {
    return shot.top();
  }

  @Override
  public boolean alive(int x, int y) {
    return cells.alive(x + Shot.BORDER, y + Shot.BORDER);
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
