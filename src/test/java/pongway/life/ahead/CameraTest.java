package pongway.life.ahead;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GUN;
import static pongway.Fixtures.WALL;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.View;
import pongway.life.World;
import pongway.seed.Placement;
import pongway.seed.format.Readers;

class CameraTest {
  private record Cell(long x, long y) {}

  private static Seed onPlane(String text) {
    return new Placement(new World(WALL, Edges.PLANE, Rule.CONWAY), false, true)
        .asPlayed("", Readers.parse("", text));
  }

  private static Set<Cell> cells(Board board, long left, long top) {
    int width = board.size().width();
    return IntStream.range(0, board.size().cells())
        .filter(n -> board.alive(n % width, n / width))
        .mapToObj(n -> new Cell(left + n % width, top + Math.floorDiv(n, width)))
        .collect(Collectors.toSet());
  }

  /** The plane, in the plainest way. */
  private static Set<Cell> step(Set<Cell> live, Rule rule) {
    Map<Cell, Integer> counts = new HashMap<>();
    for (Cell cell : live) {
      for (int place = 0; place < 9; place++) {
        counts.merge(
            new Cell(cell.x() + place % 3 - 1, cell.y() + Math.floorDiv(place, 3) - 1),
            place == 4 ? 0 : 1,
            Integer::sum);
      }
    }
    counts
        .entrySet()
        .removeIf(cell -> !rule.livesNext(live.contains(cell.getKey()), cell.getValue()));
    return counts.keySet();
  }

  private static void expectTheRealPlane(Seed seed, int generations) {
    View view = Views.of(seed, WALL);
    Set<Cell> live = cells(seed.board(), 0, 0);
    for (int n = 0; n < generations; n++) {
      Box window = Box.at(view.left(), view.top(), WALL);
      assertThat(cells(view.board(), view.left(), view.top()))
          .isEqualTo(
              live.stream()
                  .filter(cell -> window.contains(cell.x(), cell.y()))
                  .collect(Collectors.toSet()));
      view.run(1);
      live = step(live, seed.world().rule());
    }
  }

  @Property(seed = "5", tries = 60)
  void showsTheRealPlaneUnderAnyRule(@ForAll Random random) {
    Rule rule = new Rule(random.nextInt(256) << 1, random.nextInt(512));
    Size size = new Size(1 + random.nextInt(140), 1 + random.nextInt(6));
    expectTheRealPlane(
        new Seed(
            "",
            new Board(size, (x, y) -> random.nextInt(4) > 0),
            new World(size, Edges.PLANE, rule)),
        8);
  }

  @ParameterizedTest
  @ValueSource(strings = {GUN, "bo$3bo$2o2b3o!"})
  void showsTheRealPlaneForOver300Generations(String pattern) {
    expectTheRealPlane(onPlane(pattern), 340);
  }

  private static List<Cell> path(View view, int generations) {
    List<Cell> path = new ArrayList<>();
    for (int n = 0; n < generations; n++) {
      path.add(new Cell(view.left(), view.top()));
      view.run(1);
    }
    return path;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"3o!", "3o$3o$3o$3b3o$3b3o$3b3o!", "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"})
  void neverMovesForAnOscillatorThatFits(String pattern) {
    assertThat(Set.copyOf(path(Views.of(onPlane(pattern), WALL), 100))).hasSize(1);
  }

  @Test
  void followsASpaceshipWholeAndACellAtATime() {
    View view = Views.of(onPlane("bo2bo$o$o3bo$4o!"), WALL);
    for (int n = 0; n < 3000; n++) {
      long left = view.left();
      assertThat(view.board().population()).isEqualTo(n % 2 == 0 ? 9 : 12);
      view.run(1);
      assertThat(left - view.left()).isBetween(0L, 1L);
    }
    assertThat(view.left()).isBetween(-1510L, -1490L);
  }

  @Test
  void staysWithAGunLongAfterItsFirstGlidersHaveBeenErased() {
    assertThat(path(Views.of(onPlane(GUN), WALL), 4000))
        .allMatch(at -> at.x() > -12 && at.x() < 36 && Math.abs(at.y()) < 12);
  }

  @Test
  void cutsOnceWhenTheActionHasGoneElsewhere() {
    // A diehard, and a blinker far away.
    View view = Views.of(onPlane("6bo$2o$bo3b3o100b3o!"), WALL);
    List<Cell> path = path(view, 160);
    assertThat(
            IntStream.range(1, 160)
                .filter(n -> Math.abs(path.get(n).x() - path.get(n - 1).x()) > 1))
        .hasSize(1);
    assertThat(view.board().population()).isEqualTo(3);
  }

  @Test
  void erasingAtTheHorizonLeavesNoWreck() {
    Plane plane = new Plane(Readers.parse("", "2o60bo$2o61bo$61b3o!").cells());
    plane.keepWithin(new Box(-100, -100, 63, 100));
    assertThat(plane.box()).isEqualTo(new Box(0, 0, 2, 2));
  }

  @ParameterizedTest
  @CsvSource({
    "o!, EMPTY, 1, 1",
    "2o$o!, STILL, 1, 1",
    "10o!, OSCILLATOR, 2, 15",
    "bo$2bo$3o!, SPACESHIP, 0, 4",
    GUN + ", UNSETTLED, 1000, 0"
  })
  void theFateIsThatOfTheWholePattern(String pattern, Fate.Kind kind, int settlesAt, int period) {
    assertThat(Fate.of(onPlane(pattern))).isEqualTo(new Fate(kind, settlesAt, period));
  }
}
