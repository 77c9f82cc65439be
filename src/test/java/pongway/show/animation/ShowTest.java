package pongway.show.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.MS;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pongway.Fixtures;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.show.Frame;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

class ShowTest {
  private static final int ALIVE = 0xFFFFFF;
  private static final int BORN = 0x0000FF;
  private static final int DYING = 0xFF0000;
  private static final Palette PALETTE = palette(ALIVE, BORN, DYING);
  private static final Seed BLINKER = seed("...../...../.OOO./...../.....", Edges.WRAP);

  private Animator show;
  private boolean stopsWhenOver;
  private long now;

  private static Cue cue(Seed seed, Palette palette, Timing timing) {
    return Cue.of(seed, seed.board().size(), palette, timing);
  }

  /** Leaves the clock at the moment when generation 0 ends. */
  private void start(Seed seed, FadeMode mode) {
    Cue cue = cue(seed, PALETTE, new Timing(mode, 1000, 2000));
    show = new Animator(cue, new LookAhead(Runnable::run, Runnable::run));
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
      frameAt(now += MS);
    }
    return Snapshot.of(frameAt(now), show.caption());
  }

  private Frame frameAt(long time) {
    return stopsWhenOver && show.isOver() ? show.heldFrameAt(time) : show.frameAt(time);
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
    for (long end = now + 500_100 * MS; now < end; ) {
      show.frameAt(now += 7 * MS);
    }
    assertThat(after(0).generation()).isEqualTo(500);
  }

  @ParameterizedTest
  @CsvSource({"O, 1", "OO/OO, 8", "OO/O., 9", "OOO, 8", ".O./..O/OOO, 48"})
  void movesOnAfterOnePeriodAndAtLeastEightGenerations(String picture, int last) {
    stopsWhenOver = true;
    start(onWall(picture, Edges.WRAP), FadeMode.CROSSFADE);
    assertThat(after(60_000).generation()).isEqualTo(last);
    assertThat(show.isOver()).isTrue();
  }

  @Test
  void movesOnAfter2000GenerationsAtTheLatest() {
    stopsWhenOver = true;
    show = endless(onWall(GLIDER, Edges.WRAP), new Timing(FadeMode.OFF, 20, 0), PALETTE);
    assertThat(after(50_000).generation()).isEqualTo(2000);
    assertThat(show.isOver()).isTrue();
  }

  @Test
  void aLoneOscillatorRunsOnAndALoneStillLifeRestarts() {
    start(BLINKER, FadeMode.OFF);
    assertThat(after(29_000).generation()).isGreaterThan(25);
    start(onWall("OO/O.", Edges.WRAP), FadeMode.OFF);
    assertThat(after(8500).generation()).isEqualTo(9);
    assertThat(after(1000).generation()).isZero();
  }

  @Test
  void aNewSeedIsFadedToFromWhateverIsOnTheWall() {
    start(BLINKER, FadeMode.CROSSFADE);
    Snapshot before = after(300);
    Seed block = seed("OO.../OO.../...../...../.....", Edges.WRAP);
    show.play(cue(block, PALETTE, show.caption().cue().timing()));
    assertThat(after(0).rgb()).isEqualTo(before.rgb());
    assertThat(after(350).colour(0, 0)).isStrictlyBetween(0, ALIVE);
    assertThat(after(400).colour(0, 0)).isEqualTo(ALIVE);
  }

  @Test
  void pausesOnAHeldPictureAndStepsByHalves() {
    start(BLINKER, FadeMode.CROSSFADE);
    after(100);
    show.setPaused(true);
    assertThat(after(5000).generation()).isOne();
    assertThat(show.nanosUntilChange()).isEqualTo(Long.MAX_VALUE);
    show.step();
    assertThat(after(5000).colour(2, 1)).isEqualTo(DYING);
    show.step();
    assertThat(after(5000).generation()).isEqualTo(2);
    show.play(show.caption().cue());
    assertThat(after(0).generation()).isZero();
    show.setPaused(false);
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
    Seed walledIn =
        new Seed("test", BLINKER.board(), new World(new Size(5, 5), Edges.DEAD, Rule.CONWAY));
    show.continueAs(
        cue(walledIn, palette(0x00FF00, BORN, DYING), new Timing(FadeMode.OFF, 100, 2000)));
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
            Fixtures.palette(Palette.Scheme.STATES, ALIVE, 0, ALIVE, BORN, DYING, 0, backdrop));
    assertThat(after(1))
        .extracting(each -> each.colour(0, 0), each -> each.colour(2, 2))
        .containsExactly(0x102030, ALIVE);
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
    Queue<Runnable> camera = new ArrayDeque<>();
    Cue cue = cue(onWall(GLIDER, Edges.PLANE), PALETTE, new Timing(FadeMode.OFF, 20, 0));
    show = new Animator(cue, new LookAhead(task -> {}, camera::add));
    assertThat(after(100).generation()).isZero();
    camera.remove().run();
    assertThat(after(100).generation()).isOne();
  }

  @Test
  void anUnsettledPatternOnThePlaneGets200Generations() {
    stopsWhenOver = true;
    start(onWall(".O...../...O.../OO..OOO", Edges.PLANE), FadeMode.OFF);
    assertThat(after(210_000).generation()).isEqualTo(200);
  }
}
