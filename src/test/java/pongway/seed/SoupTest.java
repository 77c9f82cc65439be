package pongway.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.TORUS;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Fate;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;

class SoupTest {
  private static Seed soup(String name, World world) {
    return Soup.search(name, world).place(name, world, false);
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
        Soup.search(Soup.name("SOUP:" + kind + ":7"), world).place("", world, false).board();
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
    assertThat(Soup.search(name, TORUS).place("", TORUS, false).board().toString())
        .startsWith(topRows);
  }
}
