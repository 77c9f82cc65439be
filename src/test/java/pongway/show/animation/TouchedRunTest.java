package pongway.show.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.onWall;
import static pongway.Fixtures.palette;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pongway.Fixtures;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.led.Pipeline;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.Universe;
import pongway.life.World;
import pongway.show.Frame;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

/** What a touch does to the cells, the colours and the fades. */
class TouchedRunTest {
  private static final int RED = 0xFF0000;
  private static final int GREEN = 0x00FF00;
  private static final int BLUE = 0x0000FF;
  private static final Palette PALETTE = palette(BLUE, 0x0000C0, 0x000080);
  private static final Timing FAST = new Timing(FadeMode.HALF_GENERATION, 100, 0);

  /** An animator on a virtual clock, at 200 frames a second. */
  private static final class Stage {
    final Animator animator;
    int fates;
    long now;

    Stage(Seed seed, Timing timing) {
      // The fates are counted, and never worked out, so no seed ends here.
      LookAhead lookAhead = new LookAhead(task -> fates++, Runnable::run);
      animator = new Animator(Cue.of(seed, WALL, PALETTE, timing), lookAhead);
      after(5);
    }

    Snapshot after(int millis) {
      for (int i = 0; i < millis; i += 5) {
        animator.frameAt(now += 5 * MS);
      }
      return Snapshot.of(animator.frameAt(now), animator.caption());
    }

    Snapshot at(long generation) {
      while (after(0).generation() < generation) {
        after(5);
      }
      return after(0);
    }

    Snapshot step() {
      animator.step();
      return after(1100);
    }

    void touch(boolean alive, Integer colour, int... xy) {
      animator.touch(
          new Touch(
              IntStream.range(0, xy.length / 2)
                  .mapToObj(n -> new Touch.Cell(xy[2 * n], xy[2 * n + 1]))
                  .toList(),
              alive,
              colour));
    }

    void restyle(Seed seed, Palette palette) {
      animator.continueAs(Cue.of(seed, WALL, palette, animator.caption().cue().timing()));
    }
  }

  private static Seed empty(Edges edges, String rule) {
    return new Seed(
        "empty", new Board(WALL, (x, y) -> false), new World(WALL, edges, Rule.parse(rule)));
  }

  private static Stage paused(Seed seed) {
    Stage stage = new Stage(seed, new Timing(FadeMode.HALF_GENERATION, 100, 1000));
    stage.animator.setPaused(true);
    stage.after(1000);
    return stage;
  }

  @ParameterizedTest
  @CsvSource({
    "WRAP,B3/S23",
    "DEAD,B3/S23",
    "ALIVE,B36/S23",
    "WRAP,B03/S23",
    "WRAP,345/2/4",
    "DEAD,/2/3"
  })
  void theRuleRunsOnFromTheTouchedBoardInEitherHalfOfAGeneration(Edges edges, String rule) {
    Seed seed = empty(edges, rule);
    Stage stage = new Stage(seed, FAST);
    Random random = new Random(1);
    for (int n = 0; n < 200; n++) {
      Snapshot before = stage.after(5 * random.nextInt(20));
      int x = random.nextInt(11);
      int y = random.nextInt(12);
      boolean alive = random.nextInt(3) > 0;
      stage.touch(alive, n % 2 == 0 ? RED : null, x, y, x + 1, y);
      Board wanted =
          Board.ofStates(
              WALL,
              (i, j) ->
                  j == y && (i == x || i == x + 1) ? (alive ? 1 : 0) : before.board().state(i, j));
      assertThat(stage.after(0).board()).isEqualTo(wanted);
      Universe fresh = new Universe(seed.world(), wanted);
      fresh.run(1);
      assertThat(stage.at(before.generation() + 1).board()).isEqualTo(fresh.board());
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"OPEN", "PLANE"})
  void withoutEdgesCellsLandInView(Edges edges) {
    Stage stage = new Stage(onWall(GLIDER, edges), FAST);
    long generation = stage.at(150).generation();
    stage.touch(
        false, null, IntStream.range(0, 144).flatMap(n -> IntStream.of(n % 12, n / 12)).toArray());
    stage.touch(true, null, 4, 5, 5, 5, 6, 5);
    Board blinker = stage.after(0).board();
    assertThat(blinker.rows().get(5)).isEqualTo("....OOO.....");
    assertThat(stage.at(generation + 400).board()).isEqualTo(blinker);
  }

  @Test
  void theCameraStaysWithThePlayersAndThenFindsWhatWasOutOfView() {
    Size size = new Size(100, 12);
    Board twoBlinkers = new Board(size, (x, y) -> y == 5 && (x < 3 || x > 96));
    Seed seed = new Seed("two", twoBlinkers, new World(size, Edges.PLANE, Rule.CONWAY));
    Stage stage = new Stage(empty(Edges.PLANE, "B3/S23"), FAST);
    stage.animator.play(Cue.of(seed, WALL, PALETTE, FAST));
    stage.after(5);
    assertThat(stage.at(40).board().population()).isEqualTo(3);
    stage.touch(
        false, null, IntStream.range(0, 144).flatMap(n -> IntStream.of(n % 12, n / 12)).toArray());
    assertThat(stage.after(29_000).board().population()).isZero();
    assertThat(stage.after(3000).board().population()).isEqualTo(3);
  }

  @Test
  void aLoneGliderIsFollowedAndKeepsItsColour() {
    Stage stage = new Stage(empty(Edges.PLANE, "B3/S23"), new Timing(FadeMode.OFF, 100, 0));
    stage.touch(true, RED, 1, 0, 2, 1, 0, 2, 1, 2, 2, 2);
    for (int seconds : new int[] {10, 30}) {
      Snapshot shown = stage.after(1000 * seconds);
      assertThat(
              IntStream.range(0, 144)
                  .map(n -> shown.colour(n % 12, n / 12))
                  .filter(colour -> colour != 0))
          .containsExactly(RED, RED, RED, RED, RED);
    }
  }

  @Test
  void theHalfGenerationIsWorkedOutAgain() {
    Stage stage = paused(empty(Edges.WRAP, "B3/S23"));
    assertThat(stage.step().halfway()).isTrue();
    stage.touch(true, null, 4, 5, 5, 5, 6, 5);
    Snapshot shown = stage.after(1100);
    assertThat(shown.colour(5, 4)).isEqualTo(PALETTE.comingAlive());
    assertThat(shown.colour(4, 5)).isEqualTo(PALETTE.dying());
  }

  @ParameterizedTest
  @EnumSource
  void aTouchLightsAtOnceAndLeavesASlowFadeAlone(FadeMode mode) {
    Timing slow = new Timing(mode, 20_000, 0);
    Stage touched = new Stage(onWall("OOO", Edges.WRAP), slow);
    Stage untouched = new Stage(onWall("OOO", Edges.WRAP), slow);
    touched.after(4000);
    untouched.after(4000);
    touched.touch(true, RED, 0, 0, 1, 0, 0, 1, 1, 1);
    assertThat(touched.after(0).colour(0, 0) >> 16).isBetween(1, 20);
    for (int millis = 5; millis < 30_000; millis += 5) {
      Snapshot shown = touched.after(5);
      Snapshot wanted = untouched.after(5);
      assertThat(shown.rgb().position(3 * 24)).isEqualTo(wanted.rgb().position(3 * 24));
      if (millis >= 250) {
        assertThat(shown.colour(0, 0)).isEqualTo(RED);
      }
    }
  }

  @Test
  void touchesLeaveTheDitherOfOtherBallsAlone() {
    Timing slow = new Timing(FadeMode.CROSSFADE, 4000, 0);
    Stage touched = new Stage(onWall("OOO", Edges.WRAP), slow);
    Stage untouched = new Stage(onWall("OOO", Edges.WRAP), slow);
    Fixture fixture = new Fixture(WALL, Fixtures.MAXFIELD);
    Pipeline one = new Pipeline(fixture, true);
    Pipeline other = new Pipeline(fixture, true);
    Light dim = new Light(5, 5000);
    for (int n = 0; n < 1000; n++) {
      touched.touch(true, (n % 256) << 16, 0, 0, 1, 0, 0, 1, 1, 1);
      byte[] shown = one.render(touched.animator.frameAt(touched.now += 5 * MS), dim);
      byte[] wanted = other.render(untouched.animator.frameAt(untouched.now += 5 * MS), dim);
      // Each pixel's third LED is blue, which only the untouched balls use.
      assertThat(
              IntStream.range(0, shown.length)
                  .filter(led -> shown[led] != wanted[led] && led % 3 == 2))
          .isEmpty();
    }
  }

  @Test
  void nobodyCanStrobeABall() {
    Stage stage = paused(empty(Edges.WRAP, "B3/S23"));
    IntSummaryStatistics reds = new IntSummaryStatistics();
    for (int n = 0; n < 100; n++) {
      stage.touch(n % 2 == 0, RED, 5, 5);
      int red = stage.after(50).colour(5, 5) >> 16;
      if (n >= 20) {
        reds.accept(red);
      }
    }
    assertThat(reds.getMax() - reds.getMin()).isLessThan(32);
  }

  @ParameterizedTest
  @EnumSource(names = {"WRAP", "PLANE"})
  void aStreamOfTouchesKeepsTheBeatAndAsksForOneFate(Edges edges) {
    Stage stage = new Stage(onWall(GLIDER, edges), FAST);
    Random random = new Random(1);
    for (int n = 0; n < 2000; n++) {
      stage.touch(true, n, random.nextInt(12), random.nextInt(12));
      stage.after(5);
    }
    assertThat(stage.after(2000).generation())
        .isEqualTo(new Stage(onWall(GLIDER, edges), FAST).after(12_000).generation());
    assertThat(stage.fates).isEqualTo(2);
  }

  @Test
  void aBirthTakesTheColourOfMostOfItsColouredParents() {
    Stage stage = paused(empty(Edges.WRAP, "B3/S23"));
    stage.touch(true, GREEN, 1, 2, 3, 2, 7, 2);
    stage.touch(true, RED, 2, 2);
    stage.touch(true, null, 8, 2, 9, 2, 4, 8, 5, 8, 6, 8);
    stage.step();
    Snapshot shown = stage.step();
    assertThat(
            List.of(
                shown.colour(2, 1),
                shown.colour(2, 2),
                shown.colour(8, 1),
                shown.colour(8, 2),
                shown.colour(5, 7)))
        .containsExactly(GREEN, RED, GREEN, BLUE, BLUE);
  }

  @ParameterizedTest
  @EnumSource
  void aColourOutlastsAChangeOfLookAndOfEdges(Palette.Scheme scheme) {
    Stage stage = paused(empty(Edges.WRAP, "B3/S23"));
    stage.touch(true, RED, 4, 5, 5, 5, 6, 5);
    stage.restyle(
        empty(Edges.PLANE, "B3/S23"),
        Fixtures.palette(scheme, GREEN, 0, GREEN, GREEN, GREEN, 0, Backdrop.NONE));
    stage.step();
    stage.touch(true, null, 0, 0, 1, 0, 0, 1);
    Snapshot shown = stage.step();
    assertThat(shown.colour(5, 4)).isEqualTo(RED);
    assertThat(shown.colour(1, 1)).isNotIn(0, RED);
  }

  @Test
  void aRestingCellKeepsItsColonysHue() {
    Stage stage = paused(empty(Edges.WRAP, "/2/5"));
    stage.touch(true, RED, 5, 5);
    int last = RED;
    for (int half = 0; half < 7; half++) {
      int colour = stage.step().colour(5, 5);
      assertThat(colour & 0xFFFF).isZero();
      assertThat(colour).isBetween(1, last - 1);
      last = colour;
    }
  }

  @Test
  void aTouchLandsOnACoveredBoardAndCellsOffTheWallAreIgnored() {
    Stage stage = paused(empty(Edges.WRAP, "B3/S23"));
    stage.touch(true, RED, 3, 3, 12, 0, 0, -1);
    assertThat(stage.animator.caption().board().population()).isOne();
    stage.animator.resumeFrom(new Frame(WALL));
    assertThat(stage.after(1000).colour(3, 3)).isEqualTo(RED);
  }
}
