package pongway.life;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a camera's shots as a running world. Births and deaths are worked out before the camera
 * moves, so a cell that only slides into view is not shown as a birth.
 */
public final class CameraView implements View {
  private final Size wall;
  private final Universe cells;
  private final Supplier<@Nullable Shot> shots;
  private Shot shot;
  private @Nullable Shot next;

  /**
   * The supplier gives each later generation in turn, or null while it has yet to be worked out.
   */
  public CameraView(Rule rule, Shot opening, Supplier<@Nullable Shot> shots) {
    this.shots = shots;
    shot = opening;
    wall = opening.wall();
    cells = new Universe(new World(opening.cells().size(), Edges.DEAD, rule), opening.cells());
  }

  @Override
  public boolean isReady() {
    if (next == null) {
      next = shots.get();
    }
    return next != null;
  }

  @Override
  public void evaluateNextGeneration() {
    cells.evaluateNextGeneration();
  }

  /** Needs {@link #isReady}. */
  @Override
  public void updateCurrentGeneration() {
    shot = requireNonNull(isReady() ? next : null);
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
