package pongway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerationsCommandsTest {
  @TempDir Path folder;

  /** Runs a command on a live cell beside a resting one, under Star Wars. */
  private Outcome pongway(String words) {
    Path seed = write(folder.resolve("pair.rle"), "x = 2, y = 1, rule = 345/2/4\nAC!\n");
    return Outcome.of(
        Stream.concat(Stream.of(words.split(" ")), Stream.of(seed, "--size", "4x1")).toArray());
  }

  @Test
  void inspectAddsTheStates() {
    assertThat(pongway("inspect --json").out().replace('"', '\''))
        .contains("'rule':'B2/S345/C4'", "'board':['.O..'],'states':[[0,1,3,0]]");
    assertThat(pongway("inspect --edges dead --at 1").out())
        .contains("\n....\n", "\n0 2 0 0\n", "died out at generation 3");
  }

  @Test
  void printWritesOnlyLiveCellsToAFile() {
    assertThat(pongway("print --generations 0").out()).startsWith("Generation 0\n x  \n");
  }

  @ParameterizedTest
  @CsvSource({
    "print --edges open, with open edges",
    "inspect --edges plane, with plane edges",
    "print --rule Life, pair.rle:2: a cell here has state 3"
  })
  void whatCannotRunIsRefusedByName(String words, String message) {
    Outcome outcome = pongway(words);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
  }
}
