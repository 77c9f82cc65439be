package pongway.show.look;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.seed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pongway.life.Edges;
import pongway.life.View;
import pongway.life.ahead.Views;
import pongway.show.Frame;

class PainterTest {
  private static Painter painter(CellHistory cells, Palette.Scheme scheme, int afterglow) {
    return new Painter(
        cells,
        new Palette(
            scheme,
            0xFFFFFF,
            0,
            2,
            5,
            0xFF0000,
            0,
            Backdrop.NONE,
            0x0000FF,
            3,
            4,
            afterglow,
            null));
  }

  /** A ball's colour in each of some generations. */
  private static List<Integer> story(
      String picture, Palette.Scheme scheme, int afterglow, int x, int y) {
    CellHistory cells = new CellHistory(Views.of(seed(picture, Edges.DEAD), WALL));
    Painter painter = painter(cells, scheme, afterglow);
    List<Integer> colours = new ArrayList<>();
    for (int n = 0; n < 6; n++) {
      colours.add(painter.colour(x, y, false) & ~Frame.LIVE);
      cells.evaluate();
      cells.update();
    }
    return colours;
  }

  @Test
  void aSurvivorsColourMovesOnWithItsAgeAndANewbornsStartsAgain() {
    assertThat(story(".../OOO/...", Palette.Scheme.AGE, 0, 1, 1))
        .startsWith(0xFFFFFF)
        .doesNotHaveDuplicates()
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(story(".../OOO/...", Palette.Scheme.AGE, 0, 0, 1))
        .containsExactly(0xFFFFFF, 0, 0xFFFFFF, 0, 0xFFFFFF, 0);
  }

  @Test
  void aDeadCellGlowsOnForItsGenerationsAndOneThatNeverLivedDoesNot() {
    assertThat(story("O.", Palette.Scheme.STATES, 3, 0, 0))
        .isSortedAccordingTo(Comparator.reverseOrder())
        .filteredOn(colour -> colour > 0)
        .hasSize(4)
        .doesNotHaveDuplicates();
    assertThat(story("O.", Palette.Scheme.STATES, 3, 1, 0)).containsOnly(0);
  }

  @Test
  void theHalfGenerationShowsWhyEachCellLivesOrDies() {
    View view = Views.of(seed("OOO../OO.../....O", Edges.DEAD), WALL);
    view.evaluateNextGeneration();
    Painter painter = painter(new CellHistory(view), Palette.Scheme.NEIGHBOURS, 0);
    assertThat(
            IntStream.of(14, 2, 0, 1, 7)
                .map(ball -> painter.colour(ball % 5, ball / 5, true) & ~Frame.LIVE))
        .containsExactly(0xFF0000, 2, 3, 4, 5);
  }
}
