package pongway.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.PENTADECATHLON;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.WALL;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.World;
import pongway.seed.format.Readers;

class PlacementTest {
  @ParameterizedTest
  @CsvSource({
    "bo$2bo$3o!, WRAP, false, WRAP, WRAP",
    "bo$3bo$2o2b3o!, WRAP, false, WRAP, WRAP",
    "13o!, DEAD, false, PLANE, PLANE",
    PENTADECATHLON + ", WRAP, false, WRAP, PLANE",
    PENTADECATHLON + ", DEAD, false, DEAD, DEAD",
    PENTADECATHLON + ", WRAP, true, WRAP, WRAP",
    "#C edges: wrap;" + PENTADECATHLON + ", WRAP, false, WRAP, WRAP",
    "#C edges: plane;3o!, WRAP, false, PLANE, PLANE",
    "#C edges: plane;3o!, DEAD, true, DEAD, DEAD"
  })
  void eachSeedGetsTheEdgesThatItNeeds(
      String text, Edges board, boolean flag, Edges written, Edges played) {
    Placement placement = new Placement(new World(WALL, board, Rule.CONWAY), false, flag);
    Drawing drawing = Readers.parse("f", text.replace(';', '\n'));
    assertThat(placement.asWritten("", drawing).world().edges()).isEqualTo(written);
    assertThat(placement.asPlayed("", drawing).world().edges()).isEqualTo(played);
  }

  @Test
  void anArrayOfTheBoardsSizeStaysOnTheTorus() {
    Placement placement = new Placement(TORUS, false, false);
    Board board = placement.asWritten("", Readers.parse("f", PENTADECATHLON)).board();
    assertThat(
            placement
                .asPlayed("", Readers.parse("f", String.join("\n", board.rows('0', '1', '0'))))
                .world())
        .isEqualTo(TORUS);
  }

  @Test
  void aPatternThatNeitherFitsNorCanRunOnThePlaneSaysSo() {
    assertThatThrownBy(
            () ->
                new Placement(TORUS, false, false)
                    .asWritten("", Readers.parse("f", "x = 13, y = 1, rule = B0/S\n13o!")))
        .hasMessageContainingAll("13x1", "too large", "B0");
  }
}
