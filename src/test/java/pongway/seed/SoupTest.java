package pongway.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.TORUS;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
}
