package pongway.led;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pongway.Fixtures.MAXFIELD;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.endless;
import static pongway.Fixtures.palette;
import static pongway.Fixtures.picture;
import static pongway.Fixtures.seed;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pongway.Fixtures;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.animation.Animator;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

class PipelineTest {
  private static final int NO_LIMIT = 100_000;
  private static final Size ONE = new Size(1, 1);

  private static int[] levels(byte[] chain) {
    return IntStream.range(0, chain.length).map(i -> chain[i] & 0xFF).toArray();
  }

  private static int[] still(int colour, Wiring wiring, Light light) {
    return levels(
        new Pipeline(new Fixture(ONE, wiring), true).render(picture(ONE, ball -> colour), light));
  }

  /** The chain, every 5 ms. */
  private static List<int[]> film(
      Seed seed, Timing timing, Palette palette, Light light, int frames) {
    Animator show = endless(seed, timing, palette);
    Pipeline pipeline = new Pipeline(new Fixture(seed.board().size(), Wiring.RASTER), true);
    return IntStream.range(0, frames)
        .mapToObj(n -> levels(pipeline.render(show.frameAt(5 * MS * n), light)))
        .toList();
  }

  @Test
  void appliesGammaAndBrightnessAndLeavesTheHiddenPixelBlack() {
    assertThat(still(0xFF8000, MAXFIELD, new Light(100, NO_LIMIT)))
        .containsExactly(0, 0, 0, 55, 255, 0);
    assertThat(still(0xFF8000, MAXFIELD, new Light(20, NO_LIMIT)))
        .containsExactly(0, 0, 0, 11, 51, 0);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "...")
  void sendsTheColoursInEachOrder(Wiring.ColorOrder order) {
    Wiring wiring = new Wiring(Wiring.Corner.TOP_LEFT, Wiring.Direction.ROWS, false, 0, order);
    Map<Integer, String> channel = Map.of(255, "R", 55, "G", 0, "B");
    assertThat(
            IntStream.of(still(0xFF8000, wiring, new Light(100, NO_LIMIT)))
                .mapToObj(channel::get)
                .collect(Collectors.joining()))
        .isEqualTo(order.name());
  }

  @Test
  void aLiveCellNeverRoundsToBlackWhileThereIsAnyBrightness() {
    assertThat(still(Frame.LIVE | 0x000310, Wiring.RASTER, new Light(1, NO_LIMIT)))
        .containsExactly(0, 0, 1);
    assertThat(still(0x000310, Wiring.RASTER, new Light(1, NO_LIMIT))).containsOnly(0);
    assertThat(still(Frame.LIVE | 0xFFFFFF, Wiring.RASTER, new Light(0, NO_LIMIT))).containsOnly(0);
  }

  @Property(seed = "7", tries = 100)
  void noFrameExceedsThePowerLimit(
      @ForAll FadeMode mode,
      @ForAll @IntRange(max = 100) int brightness,
      @ForAll @IntRange(min = 145, max = 2000) int limit,
      @ForAll Random random) {
    int[] colours = random.ints(6, 0, 1 << 24).toArray();
    Palette palette =
        Fixtures.palette(
            Palette.Scheme.STATES,
            colours[0],
            colours[1],
            colours[2],
            colours[3],
            colours[4],
            colours[5],
            Backdrop.NONE);
    Animator show =
        endless(
            new Seed("", new Board(WALL, (x, y) -> random.nextBoolean()), TORUS),
            new Timing(mode, 200, 0),
            palette);
    Pipeline pipeline = new Pipeline(new Fixture(WALL, MAXFIELD), true);
    for (int n = 0; n < 200; n++) {
      Light light = new Light(brightness, n < 110 ? limit : Math.max(145, limit / 2));
      double drawn =
          145
              + IntStream.of(levels(pipeline.render(show.frameAt(5 * MS * n), light))).sum()
                  * 20.0
                  / 255;
      assertThat(drawn).isLessThanOrEqualTo(light.maxMilliamps());
      assertThat(pipeline.milliamps()).isEqualTo((int) Math.ceil(drawn));
    }
  }

  @Test
  void thePowerLimitDoesNotPumpAStillLifeBesideAnOscillator() {
    // The beacon has 8 cells and 6 in turn.
    Seed seed = seed("OO..OO../OO..OO../......OO/......OO", Edges.DEAD);
    List<int[]> frames =
        film(
            seed,
            new Timing(FadeMode.CROSSFADE, 100, 0),
            palette(0xFFFFFF, 0, 0),
            new Light(100, 300),
            400);
    assertThat(frames.stream().skip(20).map(chain -> chain[0]).distinct())
        .singleElement()
        .matches(level -> level > 80 && level < 100);
  }

  @Test
  void aDimFadeAveragesToTheIdealCurveAndThenRests() {
    // A lone cell, whose 5 levels fade away over frames 140 to 700.
    List<int[]> frames =
        film(
            seed("O", Edges.DEAD),
            new Timing(FadeMode.CROSSFADE, 4000, 0),
            palette(0xFF0000, 0, 0),
            new Light(2, NO_LIMIT),
            790);
    for (int start = 150; start < 480; start += 8) {
      double ideal =
          IntStream.range(start, start + 8)
              .mapToDouble(n -> (n - 140) / 560.0)
              .map(t -> 5 * Math.pow(1 - t * t * (3 - 2 * t), 3))
              .average()
              .orElseThrow();
      assertThat(
              frames.subList(start, start + 8).stream()
                  .mapToInt(chain -> chain[0])
                  .average()
                  .orElseThrow())
          .isCloseTo(ideal, within(0.16));
    }
    assertThat(frames.get(140)).containsExactly(5, 0, 0);
    // From here on there is less than an eighth of a level, which would sparkle.
    assertThat(frames.subList(510, 790)).allSatisfy(chain -> assertThat(chain).containsOnly(0));
  }

  @Test
  void ballsOfOneColourDoNotAllBlinkInTheSameFrame() {
    Seed full = new Seed("", new Board(WALL, (x, y) -> true), TORUS);
    List<int[]> frames =
        film(
            full,
            new Timing(FadeMode.CROSSFADE, 4000, 0),
            palette(0xFF0000, 0, 0),
            new Light(2, NO_LIMIT),
            480);
    for (int n = 150; n < 480; n++) {
      assertThat(IntStream.of(frames.get(n)).sum())
          .isCloseTo(IntStream.of(frames.get(n - 1)).sum(), within(20));
    }
  }
}
