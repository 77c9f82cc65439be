package pongway.show.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.endless;
import static pongway.Fixtures.onWall;
import static pongway.Fixtures.palette;
import static pongway.Fixtures.seed;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.life.ahead.Camera;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Shot;
import pongway.show.Frame;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.FadeMode;
import pongway.show.playlist.Timing;

class ShowTest {
  private static final int ALIVE = 0xFFFFFF;
  private static final int BORN = 0x0000FF;
  private static final int DYING = 0xFF0000;
  private static final Palette PALETTE = palette(ALIVE, BORN, DYING);
  private static final Seed BLINKER = seed("...../...../.OOO./...../.....", Edges.WRAP);

  private final List<Seed> finished = new ArrayList<>();
  private Show show;
  private long now;

  /** Leaves the clock at the moment when generation 0 ends. */
  private void start(Seed seed, FadeMode mode) {
    show =
        new Show(
            seed.board().size(),
            new Timing(mode, 1000, 2000),
            PALETTE,
            each -> {
              Fate fate = Fate.of(each);
              return () -> fate;
            },
            finished::add);
    show.play(seed);
    while (show.frameAt(now).mix() < 1) {
      now += MS;
    }
    assertThat(after(1999).board()).isEqualTo(seed.board());
    assertThat(show.nanosUntilChange()).isBetween(1L, 2 * MS);
    now += show.nanosUntilChange();
    show.frameAt(now);
  }

  private Snapshot after(int millis) {
    for (int i = 0; i < millis; i++) {
      show.frameAt(now += MS);
    }
    return Snapshot.of(show.frameAt(now), show.caption());
  }

  /** What a ball does through one generation, as the share of the time for each thing in turn. */
  private String story(int x, int y) {
    Map<Integer, String> names = Map.of(0, "dead", ALIVE, "alive", BORN, "born", DYING, "dying");
    List<String> moments = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      int colour = after(25).colour(x, y);
      moments.add(show.nanosUntilChange() == 0 ? "fading" : names.get(colour));
      after(25);
    }
    List<String> story = new ArrayList<>();
    for (int i = 0, start = 0; i < 20; i++) {
      if (i == 19 || !moments.get(i).equals(moments.get(i + 1))) {
        story.add(moments.get(i) + " " + 5 * (i + 1 - start));
        start = i + 1;
      }
    }
    return String.join("; ", story);
  }

  @ParameterizedTest
  @CsvSource({
    "OFF, alive 100, dead 100",
    "STEPPED, born 50; alive 50, dying 50; dead 50",
    "CROSSFADE, fading 70; alive 30, fading 70; dead 30",
    "HALF_GENERATION, fading 35; born 15; fading 35; alive 15, fading 35; dying 15; fading 35; dead"
        + " 15"
  })
  void eachModeDividesAGenerationInItsOwnWay(FadeMode mode, String birth, String death) {
    start(BLINKER, mode);
    assertThat(story(2, 1)).isEqualTo(birth);
    assertThat(story(2, 1)).isEqualTo(death);
  }

  @Test
  void aFadeIsEvenToTheEye() {
    start(BLINKER, FadeMode.CROSSFADE);
    // Oklab's mid grey is an eighth of white's light.
    assertThat(after(350).colour(2, 1)).isEqualTo(0x636363);
  }

  @ParameterizedTest
  @EnumSource
  void noGenerationIsSkippedHoweverLateTheFramesAre(FadeMode mode) {
    show = endless(BLINKER, new Timing(mode, 20, 0), PALETTE);
    List<Long> held = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      Frame frame = show.frameAt(now += 5000 * MS);
      if (frame.mix() == 1 && !show.caption().halfway()) {
        held.add(show.caption().generation());
      }
    }
    assertThat(held.stream().distinct()).startsWith(0L, 1L, 2L, 3L, 4L, 5L);
  }

  @Test
  void theBeatDoesNotDriftWithTheFrameRate() {
    start(BLINKER, FadeMode.HALF_GENERATION);
    show.encore();
    for (long end = now + 500_100 * MS; now < end; ) {
      show.frameAt(now += 7 * MS);
    }
    assertThat(after(0).generation()).isEqualTo(500);
  }

  @ParameterizedTest
  @CsvSource({"O, 1", "OO/OO, 8", "OO/O., 9", "OOO, 8", ".O./..O/OOO, 48"})
  void movesOnAfterOnePeriodAndAtLeastEightGenerations(String picture, int last) {
    start(onWall(picture, Edges.WRAP), FadeMode.CROSSFADE);
    assertThat(after(60_000).generation()).isEqualTo(last);
    assertThat(finished).hasSize(1);
  }

  @Test
  void movesOnAfter2000GenerationsAtTheLatest() {
    show =
        new Show(WALL, new Timing(FadeMode.OFF, 20, 0), PALETTE, seed -> () -> null, finished::add);
    show.play(onWall(GLIDER, Edges.WRAP));
    assertThat(after(50_000).generation()).isEqualTo(2000);
    assertThat(finished).hasSize(1);
  }

  @Test
  void aLoneOscillatorRunsOnAndALoneStillLifeRestarts() {
    start(BLINKER, FadeMode.OFF);
    after(9000);
    show.encore();
    assertThat(after(20_000).generation()).isGreaterThan(25);
    start(onWall("OO/O.", Edges.WRAP), FadeMode.OFF);
    after(10_000);
    show.encore();
    assertThat(after(1).generation()).isZero();
  }

  @Test
  void aNewSeedIsFadedToFromWhateverIsOnTheWall() {
    start(BLINKER, FadeMode.CROSSFADE);
    Snapshot before = after(300);
    show.play(seed("OO.../OO.../...../...../.....", Edges.WRAP));
    assertThat(after(0).rgb()).isEqualTo(before.rgb());
    assertThat(after(350).colour(0, 0)).isStrictlyBetween(0, ALIVE);
    assertThat(after(400).colour(0, 0)).isEqualTo(ALIVE);
  }

  @Test
  void pausesOnAHeldPictureAndStepsByHalves() {
    start(BLINKER, FadeMode.CROSSFADE);
    after(100);
    show.obey(Command.PAUSE);
    assertThat(after(5000).generation()).isOne();
    assertThat(show.nanosUntilChange()).isEqualTo(Long.MAX_VALUE);
    show.obey(Command.STEP);
    assertThat(after(5000).colour(2, 1)).isEqualTo(DYING);
    show.obey(Command.STEP);
    assertThat(after(5000).generation()).isEqualTo(2);
    show.obey(Command.RESTART);
    assertThat(after(0).generation()).isZero();
    show.obey(Command.TOGGLE_PAUSE);
    assertThat(after(3000).generation()).isOne();
  }

  @Test
  void switchedOffItIsBlackAndTimeStands() {
    start(BLINKER, FadeMode.CROSSFADE);
    after(1800);
    show.setOn(false);
    assertThat(after(9000).rgb()).isEqualTo(ByteBuffer.allocate(75));
    show.setOn(true);
    assertThat(after(800))
        .extracting(Snapshot::generation, each -> each.colour(1, 2))
        .containsExactly(2L, ALIVE);
  }

  @Test
  void newStyleAndEdgesApplyWithoutARestart() {
    start(BLINKER, FadeMode.HALF_GENERATION);
    after(2900);
    show.restyle(new Timing(FadeMode.OFF, 100, 2000), palette(0x00FF00, BORN, DYING));
    show.moveTo(new World(new Size(5, 5), Edges.DEAD, Rule.CONWAY));
    assertThat(after(0))
        .extracting(Snapshot::generation, each -> each.colour(2, 2))
        .containsExactly(3L, 0x00FF00);
    assertThat(after(300).generation()).isEqualTo(6);
  }

  @Test
  void aBackdropShowsBehindDeadCellsAlone() {
    Backdrop backdrop = new Backdrop(new Size(5, 5), Collections.nCopies(25, 0x102030));
    show =
        endless(
            BLINKER,
            new Timing(FadeMode.OFF, 1000, 2000),
            new Palette(Palette.Scheme.STATES, ALIVE, 0, ALIVE, BORN, DYING, 0, backdrop));
    assertThat(after(1))
        .extracting(each -> each.colour(0, 0), each -> each.colour(2, 2))
        .containsExactly(0x102030, ALIVE);
  }

  @Test
  void nextAsksTheCallerForAnotherSeed() {
    start(BLINKER, FadeMode.OFF);
    show.encore();
    show.obey(Command.NEXT);
    assertThat(finished).containsExactly(BLINKER);
  }

  @Test
  void onThePlaneBirthsAndDeathsAreTheRealOnesWhileTheCameraMoves() {
    show = endless(onWall(GLIDER, Edges.PLANE), new Timing(FadeMode.STEPPED, 20, 10), PALETTE);
    for (int n = 0; n < 200; n++) {
      Snapshot shown = after(10);
      List<Integer> colours =
          IntStream.range(0, 144).mapToObj(ball -> shown.colour(ball % 12, ball / 12)).toList();
      assertThat(
              Stream.of(ALIVE, BORN, DYING).map(colour -> Collections.frequency(colours, colour)))
          .isEqualTo(shown.halfway() ? List.of(3, 2, 2) : List.of(5, 0, 0));
    }
  }

  @Test
  void aCameraThatIsLateHoldsThePictureAndNoFrame() {
    Queue<Shot> shots = new ArrayDeque<>();
    Seed seed = onWall(GLIDER, Edges.PLANE);
    show =
        new Show(
            WALL,
            new Timing(FadeMode.OFF, 20, 0),
            PALETTE,
            new Show.Oracle() {
              @Override
              public Supplier<Fate> foretell(Seed any) {
                return () -> null;
              }

              @Override
              public Supplier<Shot> film(Seed any, Shot opening) {
                return shots::poll;
              }
            },
            finished::add);
    show.play(seed);
    assertThat(after(100).generation()).isZero();
    shots.add(new Camera(seed, Camera.opening(seed, WALL)).next());
    assertThat(after(100).generation()).isOne();
  }

  @Test
  void anUnsettledPatternOnThePlaneGets200Generations() {
    start(onWall(".O...../...O.../OO..OOO", Edges.PLANE), FadeMode.OFF);
    assertThat(after(210_000).generation()).isEqualTo(200);
  }
}
