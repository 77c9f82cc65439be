package pongway.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.WALL;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.ahead.Fate;

class GenerationsTest {
  /** Rows of state numbers, with / between them. */
  private static Board states(String picture) {
    String[] rows = picture.split("/", -1);
    return Board.ofStates(
        new Size(rows[0].length(), rows.length), (x, y) -> rows[y].charAt(x) - '0');
  }

  private static Seed onTorus(String rule, String picture) {
    Board board = states(picture);
    return new Seed("", board, new World(board.size(), Edges.WRAP, Rule.parse(rule)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"345/2/4", "B2/S345/C4", "b2/s345/4", "B2/S345/G4", "g4b2s345", "Star Wars"})
  void readsEverySpelling(String typed) {
    assertThat(Rule.parse(typed)).hasToString("B2/S345/C4");
  }

  @Test
  void twoStatesAreThePlainRuleAndOthersAreRefusedByName() {
    assertThat(Rule.parse("23/3/2")).isEqualTo(Rule.CONWAY);
    assertThat(Rule.parse("Brian's Brain")).hasToString("B2/S/C3");
    assertThatThrownBy(() -> Rule.parse("23/3/257")).hasMessageContaining("2 to 256 states");
    assertThatThrownBy(() -> Rule.parse("345/2/4H")).hasMessageContaining("hexagonal");
    assertThatThrownBy(() -> Rule.parse("B2a/S34/C4")).hasMessageContaining("non-totalistic");
    assertThatThrownBy(() -> new World(WALL, Edges.PLANE, Rule.parse("Lava")))
        .hasMessageContaining("Generations rule");
  }

  @Test
  void aBoardIsEmptyOnlyWhenNothingRests() {
    assertThat(Fate.of(onTorus("Transers", "000/010/000")))
        .isEqualTo(new Fate(Fate.Kind.EMPTY, 4, 1));
  }

  @Test
  void aSpaceshipCarriesItsRestingCellsAlong() {
    assertThat(Fate.of(onTorus("Brian's Brain", "00000/02100/02100/00000/00000/00000")))
        .isEqualTo(new Fate(Fate.Kind.SPACESHIP, 0, 5));
  }

  @Property(seed = "18")
  void agreesWithCountingEveryCellAfresh(@ForAll Random random) {
    Rule rule = new Rule(random.nextInt(512), random.nextInt(512), 3 + random.nextInt(4));
    Size size = new Size(3 + random.nextInt(9), 3 + random.nextInt(9));
    Edges edges = List.of(Edges.WRAP, Edges.DEAD, Edges.ALIVE).get(random.nextInt(3));
    Board board =
        Board.ofStates(size, (x, y) -> random.nextBoolean() ? 0 : random.nextInt(rule.states()));
    Universe universe = new Universe(new World(size, edges, rule), board);
    for (int generation = 0; generation < 20; generation++) {
      board = step(board, rule, edges);
      universe.run(1);
      assertThat(universe.board().states()).isEqualTo(board.states());
    }
  }

  private static Board step(Board board, Rule rule, Edges edges) {
    return Board.ofStates(
        board.size(),
        (x, y) -> {
          int count =
              (int)
                  IntStream.range(0, 9)
                      .filter(n -> n != 4 && alive(board, edges, x + n % 3 - 1, y + n / 3 - 1))
                      .count();
          int state = board.state(x, y);
          boolean lives =
              state < 2 && (((state == 1 ? rule.survival() : rule.birth()) >> count) & 1) == 1;
          return lives ? 1 : state == 0 ? 0 : (state + 1) % rule.states();
        });
  }

  private static boolean alive(Board board, Edges edges, int x, int y) {
    int column = Math.floorMod(x, board.size().width());
    int row = Math.floorMod(y, board.size().height());
    return (edges == Edges.WRAP || (column == x && row == y))
        ? board.alive(column, row)
        : edges == Edges.ALIVE;
  }
}
