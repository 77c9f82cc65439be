package pongway.life.ahead;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.onWall;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.Transition;
import pongway.life.Universe;
import pongway.life.View;
import pongway.life.World;

class StepperTest {
  /** The smallest, the wall's, those at which a row needs another word, and the largest. */
  private static final List<Integer> WIDTHS = List.of(1, 2, 3, 12, 61, 62, 63, 64, 65, 127, 256);

  private record Cell(int state, int neighbours, Transition transition) {}

  private static <T> T anyOf(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Cell> cells(View view, Size size, int offset) {
    return IntStream.range(0, size.cells())
        .mapToObj(
            n -> {
              int x = offset + n % size.width();
              int y = offset + n / size.width();
              return new Cell(view.state(x, y), view.neighbours(x, y), view.transition(x, y));
            })
        .toList();
  }

  private static int count(List<Cell> cells, Transition transition) {
    return (int) cells.stream().filter(cell -> cell.transition() == transition).count();
  }

  /** Touches and runs both. The stepper's [0,0] is the universe's [offset,offset]. */
  private static void expectTheSame(Stepper stepper, Universe universe, int offset, Random random) {
    Size size = stepper.size();
    for (int generation = 0; generation < 12; generation++) {
      int x = random.nextInt(size.width());
      int y = random.nextInt(size.height());
      if (generation % 4 == 3) {
        boolean alive = random.nextBoolean();
        stepper.set(x, y, alive);
        universe.set(x + offset, y + offset, alive);
      }
      stepper.evaluateNextGeneration();
      universe.evaluateNextGeneration();
      List<Cell> wanted = cells(universe, size, offset);
      assertThat(cells(stepper, size, 0)).isEqualTo(wanted);
      assertThat(stepper.census())
          .isEqualTo(
              new Stepper.Census(
                  count(wanted, Transition.STAYING_ALIVE) + count(wanted, Transition.DYING),
                  (int) wanted.stream().filter(cell -> cell.state() > 1).count(),
                  count(wanted, Transition.COMING_ALIVE),
                  count(wanted, Transition.DYING)));
      stepper.updateCurrentGeneration();
      universe.updateCurrentGeneration();
    }
  }

  @Property(seed = "26", tries = 400)
  void agreesWithTheUniverseUnderAnyRuleEdgesAndSize(@ForAll Random random) {
    int states = anyOf(List.of(2, 2, 2, 3, 4, 6, 9, 256), random);
    Rule rule = new Rule(random.nextInt(512), random.nextInt(512), states);
    Size size = new Size(anyOf(WIDTHS, random), 1 + random.nextInt(9));
    World world =
        new World(size, anyOf(List.of(Edges.WRAP, Edges.DEAD, Edges.ALIVE), random), rule);
    Board seed = Board.ofStates(size, (x, y) -> random.nextInt(random.nextBoolean() ? 2 : states));
    // What was run before must leave no trace.
    Stepper stepper = new Stepper(world, new Board(size, (x, y) -> random.nextBoolean()));
    stepper.run(3);
    stepper.start(seed);
    expectTheSame(stepper, new Universe(world, seed), 0, random);
  }

  @Test
  void agreesWithTheUniverseOnTheLargestBoard() {
    Random random = new Random(26);
    World world = new World(new Size(256, 256), Edges.WRAP, Rule.parse("Star Wars"));
    Board seed = new Board(world.size(), (x, y) -> random.nextBoolean());
    expectTheSame(new Stepper(world, seed), new Universe(world, seed), 0, random);
  }

  @Property(seed = "27", tries = 60)
  void openEdgesAgreeWithTheMiddleOfALargerUniverse(@ForAll Random random) {
    Rule rule = new Rule(random.nextInt(256) << 1, random.nextInt(512));
    Size size = new Size(1 + random.nextInt(80), 1 + random.nextInt(9));
    Board seed = new Board(size, (x, y) -> random.nextBoolean());
    Size larger = new Size(size.width() + 30, size.height() + 30);
    Board middle = new Board(larger, (x, y) -> seed.alive(x - 15, y - 15));
    expectTheSame(
        new Stepper(new World(size, Edges.OPEN, rule), seed),
        new Universe(new World(larger, Edges.DEAD, rule), middle),
        15,
        random);
  }

  /** Under B2 the pattern grows at the speed of light, which is the hardest case. */
  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B36/S23", "B2/S"})
  void openEdgesShowTheInfinitePlaneFor200Generations(String name) {
    Rule rule = Rule.parse(name);
    Random random = new Random(2);
    Board seed = new Board(WALL, (x, y) -> random.nextBoolean());
    View window = new Stepper(new World(WALL, Edges.OPEN, rule), seed);
    Size vast = new Size(414, 414);
    View plane =
        new Stepper(
            new World(vast, Edges.DEAD, rule),
            new Board(vast, (x, y) -> seed.alive(x - 201, y - 201)));
    for (int generation = 0; generation <= 200; generation++) {
      assertThat(window.board())
          .isEqualTo(new Board(WALL, (x, y) -> plane.alive(x + 201, y + 201)));
      window.run(1);
      plane.run(1);
    }
  }

  @Test
  void aGliderSailsOffOpenEdgesForGood() {
    View view = Views.of(onWall(GLIDER, Edges.OPEN), WALL);
    view.run(40);
    for (int generation = 0; generation < 3000; generation++) {
      assertThat(view.board().population()).isZero();
      view.run(1);
    }
  }
}
