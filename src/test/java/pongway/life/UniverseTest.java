package pongway.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.board;
import static pongway.Fixtures.onWall;
import static pongway.Fixtures.seed;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import pongway.life.ahead.Views;

class UniverseTest {
  private static Universe universe(Seed seed) {
    return new Universe(seed.world(), seed.board());
  }

  private static Board after(int generations, String picture, Edges edges) {
    Seed seed = seed(picture, edges);
    View view = Views.of(seed, seed.board().size());
    view.run(generations);
    return view.board();
  }

  /** Life by its definition, with nothing clever in it. */
  private static Board plainStep(Board board, Edges edges, Rule rule) {
    int width = board.size().width();
    int height = board.size().height();
    return new Board(
        board.size(),
        (x, y) -> {
          int neighbours = 0;
          for (int place : new int[] {0, 1, 2, 3, 5, 6, 7, 8}) {
            int i = x + place % 3 - 1;
            int j = y + place / 3 - 1;
            boolean inside = i >= 0 && i < width && j >= 0 && j < height;
            boolean alive =
                (inside || edges == Edges.WRAP)
                    ? board.alive(Math.floorMod(i, width), Math.floorMod(j, height))
                    : edges == Edges.ALIVE;
            neighbours += alive ? 1 : 0;
          }
          return ((board.alive(x, y) ? rule.survival() : rule.birth()) & (1 << neighbours)) != 0;
        });
  }

  @Test
  void theHalfGenerationHasAllFourTransitionsAndTheOldStates() {
    Universe universe = universe(seed(".../OOO/...", Edges.DEAD));
    universe.evaluateNextGeneration();
    assertThat(universe.transition(1, 1)).isEqualTo(Transition.STAYING_ALIVE);
    assertThat(universe.transition(0, 1)).isEqualTo(Transition.DYING);
    assertThat(universe.transition(1, 0)).isEqualTo(Transition.COMING_ALIVE);
    assertThat(universe.transition(0, 0)).isEqualTo(Transition.STAYING_DEAD);
    assertThat(universe.board()).isEqualTo(board(".../OOO/..."));
    universe.updateCurrentGeneration();
    assertThat(universe.board()).isEqualTo(board(".O./.O./.O."));
  }

  @Test
  void eachEdgeHasItsOwnWayWithABlinkerOnTheRim() {
    String blinker = ".OOO./...../...../...../.....";
    assertThat(after(1, blinker, Edges.WRAP)).isEqualTo(board("..O../..O../...../...../..O.."));
    assertThat(after(2, blinker, Edges.DEAD).population()).isZero();
    assertThat(after(2, blinker, Edges.OPEN)).isEqualTo(board(blinker));
    assertThat(after(1, ".../.../...", Edges.ALIVE)).isEqualTo(board(".O./O.O/.O."));
  }

  @Property(seed = "1")
  void agreesWithTheDefinitionInAnyClosedWorld(
      @ForAll @IntRange(min = 1, max = 14) int width,
      @ForAll @IntRange(min = 1, max = 14) int height,
      @ForAll Edges edges,
      @ForAll Random random) {
    Assume.that(!edges.isBoundless());
    Rule rule =
        random.nextBoolean() ? Rule.CONWAY : new Rule(random.nextInt(512), random.nextInt(512));

    Board board = new Board(new Size(width, height), (x, y) -> random.nextInt(3) == 0);
    Universe universe = new Universe(new World(board.size(), edges, rule), board);
    for (int generation = 0; generation < 30; generation++) {
      Board next = plainStep(board, edges, rule);
      universe.evaluateNextGeneration();
      Board foretold =
          new Board(
              board.size(),
              (x, y) ->
                  universe.transition(x, y) == Transition.COMING_ALIVE
                      || universe.transition(x, y) == Transition.STAYING_ALIVE);
      universe.updateCurrentGeneration();
      assertThat(List.of(foretold, universe.board())).containsOnly(next);
      board = next;
    }
  }

  @Test
  void anArrayOfOnesAndNoughtsIsLifeOnATorus() {
    Universe universe =
        new Universe(
            new int[][] {{1, 1, 0, 0, 1}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}});
    universe.run(1);
    assertThat(universe.board()).hasToString("O..../O..../...../O....");
  }

  @Test
  void refusesRaggedRowsAndEdgesWithCellsBeyondThem() {
    assertThatThrownBy(() -> new Universe(new int[][] {{1, 1}, {1}}))
        .hasMessageContaining("one length");
    assertThatThrownBy(() -> universe(onWall(GLIDER, Edges.OPEN))).hasMessageContaining("WRAP");
  }

  @Test
  void b0IsRefusedOnOpenEdges() {
    assertThatThrownBy(() -> new World(WALL, Edges.OPEN, Rule.parse("B03/S23")))
        .hasMessageContaining("B0");
  }

  @Test
  void anUpdateWithNoEvaluationBeforeItStillMakesTheNextGeneration() {
    Seed blinker = seed(".../OOO/...", Edges.DEAD);
    Universe universe = new Universe(blinker.world(), blinker.board());
    universe.updateCurrentGeneration();
    assertThat(universe.board()).hasToString(".O./.O./.O.");
    universe.run(1);
    assertThat(universe.board()).isEqualTo(blinker.board());
  }
}
