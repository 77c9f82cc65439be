package pongway.show.look;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.Fixtures;
import pongway.config.ConfigFile;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.Universe;
import pongway.life.View;
import pongway.life.World;
import pongway.show.Frame;
import pongway.show.Srgb;

class RampTest {
  private static final Size SIZE = new Size(5, 5);

  private static Palette palette(
      Palette.Scheme scheme, Backdrop backdrop, int afterglow, @Nullable Integer resting) {
    return new Palette(
        scheme, 0xFFFFFF, 0, 0xFFFFFF, 0xFFFFFF, 0xFF0080, 0, backdrop, 0xFFFFFF, 0xFFFFFF,
        0xFF0080, afterglow, resting);
  }

  private static View loneCell(int states, int state) {
    return new Universe(
        new World(SIZE, Edges.WRAP, Rule.parse("/2/" + states)),
        Board.ofStates(SIZE, (x, y) -> x + y == 0 ? state : 0));
  }

  /** A lone cell's colour in each half-generation: alive, dying, resting, and at last dead. */
  private static List<Integer> story(Palette palette, int states) {
    CellHistory cells = new CellHistory(loneCell(states, 1));
    Painter painter = new Painter(cells, palette);
    List<Integer> colours = new ArrayList<>();
    for (int generation = 1; generation < states; generation++) {
      colours.add(painter.colour(0, 0, false));
      cells.evaluate();
      colours.add(painter.colour(0, 0, true));
      cells.update();
    }
    colours.add(painter.colour(0, 0, false));
    return colours;
  }

  /** The sum of a colour's three LED levels, on a wall whose white is the given level. */
  private static int levels(int colour, int white) {
    return IntStream.range(0, 3).map(led -> Math.round(white * Srgb.light(colour, led))).sum();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 8, 24, 256})
  void noStepIsBrighterThanTheLastInAnyBuiltInLook(int states, @TempDir Path folder) {
    Map<String, Palette> looks =
        ConfigFile.find(Fixtures.write(folder.resolve("pongway.toml"), ""))
            .read(Map.of())
            .palettes(file -> Backdrop.NONE);
    assertThat(looks)
        .hasSize(14)
        .allSatisfy(
            (name, look) -> {
              List<Integer> story = story(look, states);
              for (int white : new int[] {3, 26, 77, 255}) {
                assertThat(story.stream().map(colour -> levels(colour, white)).toList())
                    .as(name)
                    .isSortedAccordingTo(Comparator.reverseOrder());
              }
              assertThat(story.subList(0, story.size() - 1))
                  .as(name)
                  .allMatch(colour -> colour > Frame.LIVE);
              assertThat(story).endsWith(look.dead());
            });
  }

  @ParameterizedTest
  @EnumSource(Palette.Scheme.class)
  void eachHalfGenerationHasItsOwnColourAndNoAfterglowFollows(Palette.Scheme scheme) {
    assertThat(story(palette(scheme, Backdrop.NONE, 4, null), 6))
        .doesNotHaveDuplicates()
        .endsWith(0);
  }

  @Test
  void theRampEndsInTheLooksRestingColour() {
    assertThat(story(palette(Palette.Scheme.STATES, Backdrop.NONE, 0, 0x000060), 5))
        .endsWith(Frame.LIVE | 0x000060, 0);
  }

  @Test
  void aRestingColourThatIsTooBrightIsDimmed() {
    assertThat(
            palette(Palette.Scheme.STATES, Backdrop.NONE, 0, 0x00FFFF).ramp(6).stream()
                .map(colour -> levels(colour, 255))
                .toList())
        .doesNotHaveDuplicates()
        .isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void aRestingCellIsDimmerThanALiveOneEvenIfADyingOneIsNot() {
    Palette dim =
        Fixtures.palette(
            Palette.Scheme.STATES, 0x000080, 0, 0x000080, 0xFFFFFF, 0xFF0000, 0, Backdrop.NONE);
    assertThat(dim.ramp(8))
        .hasSize(6)
        .allMatch(colour -> levels(colour, 255) < levels(dim.alive(), 255));
  }

  @ParameterizedTest
  @EnumSource(Palette.Scheme.class)
  void aRestingCellIsNeverDarkerThanThePictureBehindIt(Palette.Scheme scheme) {
    Backdrop picture = new Backdrop(SIZE, Collections.nCopies(SIZE.cells(), 0x204020));
    assertThat(story(palette(scheme, picture, 0, 0x000010), 8))
        .endsWith(0x204020)
        .allMatch(colour -> levels(colour, 255) >= levels(0x204020, 255));
  }

  @Test
  void aCellThatRestsInTheSeedInheritsAColourAndIsNotGrey() {
    View view = loneCell(4, 2);
    int colour =
        new Painter(new CellHistory(view), palette(Palette.Scheme.INHERIT, Backdrop.NONE, 0, null))
            .colour(0, 0, false);
    assertThat(List.of(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF))
        .contains(0)
        .anyMatch(led -> led > 0x60);
  }
}
