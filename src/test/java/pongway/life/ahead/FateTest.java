package pongway.life.ahead;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.PERIOD_162;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.board;
import static pongway.Fixtures.onWall;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.Universe;
import pongway.life.World;

class FateTest {
  @ParameterizedTest
  @CsvSource({
    "O, WRAP, EMPTY, 1, 1",
    "OO/OO, WRAP, STILL, 0, 1",
    "OO/O., WRAP, STILL, 1, 1",
    "OOO, DEAD, OSCILLATOR, 0, 2",
    ".O./..O/OOO, WRAP, SPACESHIP, 0, 48",
    ".OO/OO./.O., WRAP, EMPTY, 95, 1",
    "OOO, OPEN, OSCILLATOR, 0, 2"
  })
  void knowsWellKnownPatterns(
      String picture, Edges edges, Fate.Kind kind, int settlesAt, int period) {
    assertThat(Fate.of(onWall(picture, edges))).isEqualTo(new Fate(kind, settlesAt, period));
  }

  @Test
  void aGliderEndsAsABlockInADeadCornerAndLeavesAnOpenWindow() {
    assertThat(Fate.of(onWall(GLIDER, Edges.DEAD)).kind()).isEqualTo(Fate.Kind.STILL);
    assertThat(Fate.of(onWall(GLIDER, Edges.OPEN)).kind()).isEqualTo(Fate.Kind.EMPTY);
  }

  @Test
  void findsALongPeriod() {
    assertThat(Fate.of(onWall(PERIOD_162, Edges.WRAP)).period()).isEqualTo(162);
  }

  @Test
  void aGliderWhoseLapOutlastsTheLimitIsUnsettled() {
    Size size = new Size(53, 59);
    Board glider = board(GLIDER);
    Seed seed =
        new Seed("", new Board(size, glider::alive), new World(size, Edges.WRAP, Rule.CONWAY));
    assertThat(Fate.of(seed).describe()).isEqualTo("is still unsettled after 10000 generations");
  }

  @Property(seed = "3")
  void agreesWithRememberingEveryBoard(@ForAll Edges edges, @ForAll Random random) {
    Assume.that(!edges.isBoundless());
    Seed seed =
        new Seed(
            "",
            new Board(WALL, (x, y) -> random.nextInt(3) == 0),
            new World(WALL, edges, Rule.CONWAY));
    Universe universe = new Universe(seed.world(), seed.board());
    Map<Board, Integer> seen = new HashMap<>();
    while (seen.putIfAbsent(universe.board(), seen.size()) == null) {
      universe.run(1);
    }
    int first = seen.get(universe.board());
    assertThat(Fate.of(seed))
        .extracting(Fate::settlesAt, Fate::period)
        .containsExactly(first, seen.size() - first);
  }
}
