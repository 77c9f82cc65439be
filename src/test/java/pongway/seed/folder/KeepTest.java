package pongway.seed.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Placement;

class KeepTest {
  private static final Size WALL = new Size(12, 9);
  private static final Rule LIFE = Rule.parse("Life");
  @TempDir Path folder;
  private final SeedLibrary library = new SeedLibrary(() -> new SeedFolder(folder, List.of()));

  @ParameterizedTest
  @CsvSource({
    "12, 9, WRAP, HighLife",
    "12, 9, ALIVE, Star Wars",
    "12, 9, DEAD, /2/256",
    "12, 9, OPEN, Life",
    "12, 9, PLANE, Life",
    "256, 256, PLANE, HighLife"
  })
  void aKeptSeedReadsBackExactlyWhateverTheBoardsSettings(
      int width, int height, Edges edges, String rule) {
    World world = new World(new Size(width, height), edges, Rule.parse(rule));
    Random random = new Random(1);
    Board board =
        Board.ofStates(
            world.size(),
            (x, y) -> width == 12 && (x < 3 || y > 6) ? 0 : random.nextInt(world.rule().states()));
    String name = library.changes().keep(new Seed("a", board, world), 5, WALL);
    Placement other = new Placement(new World(WALL, Edges.DEAD, Rule.parse("Maze")), false, false);
    assertThat(other.asPlayed(name, library.load(name).drawing()))
        .isEqualTo(new Seed("a-at-5", board, world));
  }

  @Test
  void onlyTheCellsCountTowardsTheLimit() {
    World world = new World(new Size(300, 9), Edges.PLANE, LIFE);
    Seed fits = new Seed("a", new Board(world.size(), (x, y) -> x < 256), world);
    assertThat(library.changes().keep(fits, 0, WALL)).isEqualTo("a-at-0");
    Seed wide = new Seed("a", new Board(world.size(), (x, y) -> x <= 256), world);
    assertThatThrownBy(() -> library.changes().keep(wide, 0, WALL))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("257x9");
  }
}
