package pongway.seed.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Inspection;
import pongway.seed.Placement;
import pongway.seed.format.Readers;

class SearchTest {
  private static final Placement BOARD =
      new Placement(new World(new Size(12, 12), Edges.WRAP, Rule.CONWAY), false, false);
  private static final SeedLibrary SHIPPED =
      new SeedLibrary(() -> new SeedFolder(Path.of("seeds"), List.of()));

  @TempDir Path path;

  private static List<String> search(SeedLibrary library, String query) {
    return library.search(query, BOARD).stream().map(SeedIndex.File::name).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "queen bee|queen-bee-shuttle",
        "BEE, queen|queen-bee-shuttle",
        "queenbee|queen-bee-shuttle",
        "Kok's|koks-galaxy",
        "Kok’s galaxy|koks-galaxy",
        "koks|koks-galaxy",
        "Gosper glider gun|gosper-gun",
        "Gosper's gun|gosper-gun",
        "LWSS|lightweight-spaceship",
        "glider|glider",
        "pulsar|pulsar",
        "star|star",
        "R pentomino|r-pentomino",
        "die hard|diehard",
        "ekstrom|fireship"
      })
  void theBestMatchComesFirst(String query, String name) {
    assertThat(search(SHIPPED, query)).startsWith(name);
  }

  @Test
  void everyShippedSeedIsFoundByItsKind() {
    assertThat(
            Stream.of("oscillator", "spaceship", "gun", "methuselah", "still life", "puffer")
                .flatMap(kind -> search(SHIPPED, kind).stream()))
        .containsAll(search(SHIPPED, ""));
  }

  @Test
  void anyPieceOfANameFindsItButAMissingWordFindsNothing() {
    String name = "achims-p16";
    for (int start = 0; start < name.length(); start++) {
      for (int end = start + 1; end <= name.length(); end++) {
        assertThat(search(SHIPPED, name.substring(start, end))).contains(name);
      }
    }
    assertThat(search(SHIPPED, "glider zebra")).isEmpty();
    assertThat(search(SHIPPED, "???")).isEmpty();
  }

  @Test
  void itFollowsAnEditAndReadsLateCommentsEvenOfABrokenFile() throws IOException {
    write(path.resolve("a.rle"), "#C apple\no!");
    SeedLibrary library = new SeedLibrary(() -> new SeedFolder(path, List.of()));
    assertThat(search(library, "apple")).containsExactly("a");
    write(path.resolve("a.rle"), "#C line\n".repeat(6) + "#C pear\ntypo");
    library.refresh();
    assertThat(search(library, "apple")).isEmpty();
    assertThat(search(library, "pear")).containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#N Toad\n#O Simon Norton\n#C Puffs.\n3o!",
        "!Name: Toad\r\n!Author: Simon Norton\r\nOOO"
      })
  void aSeedHasATitleAndAnAuthor(String text) {
    assertThat(Inspection.of("a", Readers.parse("a", text), BOARD, 0).fields())
        .containsEntry("title", "Toad")
        .containsEntry("author", "Simon Norton");
  }
}
