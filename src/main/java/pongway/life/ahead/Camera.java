package pongway.life.ahead;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;

/**
 * Decides which wall-sized part of the plane is seen. It looks where most is about to change,
 * stands still unless moving gains much, and cuts only when the action has gone elsewhere.
 */
public final class Camera {
  /** A shot's whole plane can be read until this many more shots have been taken. */
  public static final int SHOTS_KEPT = 8;

  private static final int LOOK_AHEAD = 16;
  private static final double GAIN_TO_MOVE = 1.15;
  private static final double GAIN_TO_CUT = 2;
  private static final int GENERATIONS_BETWEEN_CUTS = 50;
  private static final int GENERATIONS_BETWEEN_SEARCHES = 8;

  /** The camera pans to a better window up to NEAR cells away, and jumps to one up to FAR. */
  private static final int NEAR = 12;

  private static final int FAR = Size.MAX_SIDE + 24;

  private final Rule rule;

  /** This generation, and those to come. */
  private final List<Plane> ahead = new ArrayList<>();

  /** The last few generations, which the wall may still be showing. */
  private final Queue<Plane> behind = new ArrayDeque<>();

  private final Activity activity = new Activity();
  private Box window;
  private long generation;
  private long cutAt = -GENERATIONS_BETWEEN_CUTS;

  /** Starts where {@link #opening} has put the camera, or goes on from a later shot. */
  public Camera(Seed seed, Shot opening) {
    this(seed.world().rule(), opening.plane().copy(Box.EMPTY), opening.window());
  }

  private Camera(Rule rule, Plane first, Box window) {
    this.window = window;
    this.rule = rule;
    ahead.add(first);
    for (int n = 1; n <= LOOK_AHEAD; n++) {
      ahead.add(new Plane());
      ahead.get(n).stepFrom(ahead.get(n - 1), rule, Box.EMPTY);
    }
  }

  /** Generation 0: the middle of the seed's board, unless another place is much better. */
  public static Shot opening(Seed seed, Size wall) {
    Box middle = centred(wall, Box.at(0, 0, seed.board().size()));
    Box reach = reachWithin(wall, seed);
    if (wall.holds(reach.size())) {
      return Shot.of(
          new Plane(seed.board()), middle.contains(reach) ? middle : centred(wall, reach));
    }
    Camera camera = new Camera(seed.world().rule(), new Plane(seed.board()), middle);
    Box best = camera.bestWithin(FAR);
    return Shot.of(
        camera.ahead.get(0), camera.keepingWhole(camera.isWorthMovingTo(best) ? best : middle));
  }

  private static Box centred(Size wall, Box on) {
    return Box.at(
        on.left() + (on.width() - wall.width()) / 2,
        on.top() + (on.height() - wall.height()) / 2,
        wall);
  }

  /**
   * The box round every cell that the pattern ever touches. Stops early once that is larger than
   * the wall.
   */
  private static Box reachWithin(Size wall, Seed seed) {
    Plane plane = new Plane(seed.board());
    Box reach = plane.box();
    for (int n = 0; n < Fate.PLANE_LIMIT && wall.holds(reach.size()); n++) {
      plane.step(seed.world().rule());
      reach = reach.union(plane.box());
    }
    return reach;
  }

  /** The next generation. */
  public Shot next() {
    behind.add(ahead.remove(0));
    Plane newest = behind.size() > SHOTS_KEPT ? behind.remove() : new Plane();
    newest.stepFrom(ahead.get(LOOK_AHEAD - 1), rule, Box.EMPTY);
    newest.keepNear(window, ++generation);
    ahead.add(newest);
    aim();
    return Shot.of(ahead.get(0), window);
  }

  private void aim() {
    Box near = bestWithin(NEAR);
    int nearby = activity.in(near);
    Box target = keepingWhole(isWorthMovingTo(near) ? near : window);
    boolean quiet = nearby < LOOK_AHEAD * LOOK_AHEAD / 2;
    boolean mayCut = generation - cutAt >= (quiet ? LOOK_AHEAD : GENERATIONS_BETWEEN_CUTS);
    if (nearby == 0 || (mayCut && (quiet || generation % GENERATIONS_BETWEEN_SEARCHES == 0))) {
      Box far = bestWithin(FAR);
      if (activity.in(far) > GAIN_TO_CUT * nearby) {
        window = far;
        cutAt = generation;
        return;
      }
    }
    window = window.steppedTowards(target);
  }

  private Box bestWithin(int distance) {
    Box cells = ahead.stream().map(Plane::box).reduce(window, Box::union);
    activity.score(ahead, cells.within(window.grown(distance)));
    return activity.best(window);
  }

  private boolean isWorthMovingTo(Box other) {
    return activity.in(other) > GAIN_TO_MOVE * activity.in(window);
  }

  /** A pattern that fits the wall is shown whole, and with its next births if those fit too. */
  private Box keepingWhole(Box wanted) {
    Box now = ahead.get(0).box();
    Box withBirths = now.union(ahead.get(1).box());
    Box whole = wanted.size().holds(withBirths.size()) ? withBirths : now;
    return !whole.isEmpty() && wanted.size().holds(whole.size()) ? wanted.movedOver(whole) : wanted;
  }
}
