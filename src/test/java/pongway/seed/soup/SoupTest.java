package pongway.seed.soup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.WALL;

import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Stepper;
import pongway.seed.Drawing;
import pongway.seed.Placement;

class SoupTest {
  private static Seed soup(String name, World world) {
    return new Placement(world, false, true).asWritten(name, Soup.search(name, world));
  }

  /** Owners keep these numbers. If this fails, mend the code and leave the picture. */
  @Test
  void aNumberGivesTheSameSoupInEveryRelease() {
    assertThat(soup("soup:1", TORUS).board())
        .hasToString(
            "....OO.....O/...OO....O../.OO....OO..O/....O.O.O.../"
                + "O....O.OOO../.O....O...OO/O..O......O./..OO..OOO.O./"
                + "O...O....OO./..OO..O.O.../OOOO.OOO.O../O...O...O.OO");
  }

  @Test
  void theSearchFindsLongLives() {
    int[] lives =
        IntStream.range(0, 5)
            .map(n -> Fate.of(soup("soup:" + n, TORUS)).settlesAt())
            .sorted()
            .toArray();
    assertThat(lives[2]).isGreaterThanOrEqualTo(400);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1, WRAP, B3/S23",
    "40, 3, DEAD, B/S",
    "12, 12, ALIVE, B2/S",
    "64, 64, WRAP, B3/S23"
  })
  void theSearchEndsInAnyWorld(int width, int height, Edges edges, String rule) {
    World world = new World(new Size(width, height), edges, Rule.parse(rule));
    assertThat(soup("soup:2", world).board().population()).isPositive();
  }

  @Test
  void plainSoupGetsANumberAndABadNumberIsRefused() {
    assertThat(Soup.name("soup")).matches("soup:\\d+");
    assertThat(Soup.name("Soup:007")).isEqualTo("soup:7");
    assertThatThrownBy(() -> Soup.name("soup:x")).hasMessageContaining("soup:NUMBER");
  }

  @ParameterizedTest
  @CsvSource({"mirror, 12", "pinwheel, 12", "pinwheel, 7", "kaleidoscope, 12"})
  void aSymmetricSoupHasItsSymmetry(String kind, int height) {
    World world = new World(new Size(12, height), Edges.WRAP, Rule.CONWAY);
    Board soup =
        new Placement(world, false, true)
            .asWritten("", Soup.search(Soup.name("SOUP:" + kind + ":7"), world))
            .board();
    Board.Cells image =
        switch (kind) {
          case "mirror" -> (x, y) -> soup.alive(11 - x, y);
          case "kaleidoscope" -> (x, y) -> soup.alive(11 - x, y) && soup.alive(x, 11 - y);
          default ->
              height == 12
                  ? (x, y) -> soup.alive(11 - y, x)
                  : (x, y) -> soup.alive(11 - x, height - 1 - y);
        };
    assertThat(soup).isEqualTo(new Board(world.size(), image));
    assertThat(soup.population()).isPositive();
  }

  /** Owners keep these numbers: never change the rows. */
  @ParameterizedTest
  @CsvSource({
    "soup:mirror:1, ...O....O.../.O.OO..OO.O./OO.O....O.OO",
    "soup:pinwheel:1, ..O.O.O..O../......OO..../O.OO...O.O.O",
    "soup:kaleidoscope:1, O..........O/.....OO...../O...OOOO...O"
  })
  void aSymmetricSoupsNumberIsTheSameInEveryRelease(String name, String topRows) {
    assertThat(
            new Placement(TORUS, false, true)
                .asWritten("", Soup.search(name, TORUS))
                .board()
                .toString())
        .startsWith(topRows);
  }

  /** Owners keep these numbers: never change the rows. */
  @ParameterizedTest
  @CsvSource({
    "soup:kaleidoscope:1, Star Wars,"
        + " O....OO....O/............/....O..O..../..O.O..O.O../..O......O..",
    "soup:1, Lava, O..OOOO.O.OO/OO.OOO...O.O/.O....O.OOOO"
  })
  void aNumberGivesTheSameSoupUnderAGenerationsRule(String name, String rule, String topRows) {
    assertThat(soup(name, new World(WALL, Edges.WRAP, Rule.parse(rule))).board().toString())
        .startsWith(topRows);
  }

  @Test
  void aGenerationsSoupIsLivelyAndStaysSymmetric() {
    World world = new World(WALL, Edges.WRAP, Rule.parse("Star Wars"));
    Seed seed = soup("soup:mirror:3", world);
    Stepper view = new Stepper(world, seed.board());
    assertThat(Liveliness.of(view, Fate.of(seed).settlesAt()).lively()).isGreaterThan(170);
    assertThat(view.board().hasRestingCells()).isTrue();
    assertThat(view.board()).isEqualTo(Board.ofStates(WALL, (x, y) -> view.state(11 - x, y)));
  }

  /** Under Life, soup:mirror:5, 6 and 7 are dull, and 6 is the least so. 8 is lively. */
  @ParameterizedTest
  @CsvSource({"8 1, 8", "5 8 1, 8", "5 6 7 8, 6"})
  void aDullNumberIsPassedOver(String numbers, int chosen) {
    Iterator<String> each = List.of(numbers.split(" ")).iterator();
    Drawing found = Soup.firstLively(() -> "soup:mirror:" + each.next(), TORUS);
    assertThat(found).isEqualTo(Soup.search("soup:mirror:" + chosen, TORUS));
  }

  @ParameterizedTest
  @CsvSource({"B3/S23, 1, 0", "B345678/S012345678, 50, 3", "B012345678/S, 50, 0"})
  void anEmptyFullOrBlinkingWallIsNotLively(String rule, int percentAlive, int most) {
    Random random = new Random(1);
    Board start = new Board(WALL, (x, y) -> random.nextInt(200) < percentAlive);
    Liveliness found =
        Liveliness.of(new Stepper(new World(WALL, Edges.WRAP, Rule.parse(rule)), start), 100);
    assertThat(found.lively()).isLessThanOrEqualTo(most);
    assertThat(found.isDull()).isTrue();
  }
}
