package pongway.life.ahead;

import java.util.ArrayList;
import java.util.List;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;

/**
 * Decides which wall-sized part of the plane is seen. It looks where most is about to change,
 * stands still unless moving gains much, and cuts only when the action has gone elsewhere.
 */
public final class Camera {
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

  private final Activity activity = new Activity();
  private Box window;
  private long generation;
  private long cutAt = -GENERATIONS_BETWEEN_CUTS;

  /** Starts where {@link #opening} has put the camera, or goes on from a later shot. */
  public Camera(Rule rule, Shot start) {
    this.rule = rule;
    window = start.window();
    ahead.add(start.plane());
  }

  /** Generation 0: the middle of the seed's board, unless another place is much better. */
  public static Shot opening(Seed seed, Size wall) {
    Box middle = centred(wall, Box.at(0, 0, seed.board().size()));
    Box reach = reachWithin(wall, seed);
    Plane plane = new Plane(seed.board());
    if (wall.holds(reach.size())) {
      return new Shot(middle.contains(reach) ? middle : centred(wall, reach), plane);
    }
    Camera camera = new Camera(seed.world().rule(), new Shot(middle, plane));
    camera.lookAhead(LOOK_AHEAD);
    Box best = camera.bestWithin(FAR);
    return new Shot(camera.keepingWhole(camera.isWorthMovingTo(best) ? best : middle), plane);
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
      plane = plane.next(seed.world().rule());
      reach = reach.union(plane.box());
    }
    return reach;
  }

  /** The next generation. */
  public Shot next() {
    generation++;
    lookAhead(LOOK_AHEAD + 1);
    ahead.remove(0);
    aim();
    return new Shot(window, ahead.get(0));
  }

  private void lookAhead(int generations) {
    while (ahead.size() <= generations) {
      Plane newest = ahead.get(ahead.size() - 1).next(rule);
      newest.keepNear(window, generation);
      ahead.add(newest);
    }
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
