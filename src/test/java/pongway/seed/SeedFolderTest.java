package pongway.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Edges;
import pongway.life.Fate;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;

class SeedFolderTest {
  private static final SeedFolder SHIPPED = new SeedFolder(Path.of("seeds"));

  @TempDir Path path;

  private SeedFolder with(String... files) {
    Stream.of(files).forEach(file -> write(path.resolve(file), "3o!"));
    return new SeedFolder(path);
  }

  @Test
  void listsTheGliderFirstAndPassesOverLitter() {
    assertThat(
            with(
                    "b.rle",
                    "A.txt",
                    "glider.txt",
                    "b.rle~",
                    ".b.rle.swp",
                    "#b.rle#",
                    "b.bak",
                    "sub/c.txt")
                .list()
                .keySet())
        .containsExactly("glider", "A", "b");
  }

  @Test
  void aNameThatFitsTwoFilesIsRefused() {
    SeedFolder folder = with("a.rle", "a.txt");
    assertThat(folder.list()).containsOnlyKeys("a.rle", "a.txt");
    assertThat(folder.get("a.rle")).hasFileName("a.rle");
    assertThatThrownBy(() -> folder.get("a")).hasMessageContainingAll("a.rle", "a.txt");
  }

  @Test
  void savesOverTheSeedOfThatNameOrElseAsTxt() throws IOException {
    with("a.rle").save("a", "o!");
    with().save("new one", "2o!");
    assertThat(path.toFile().list()).containsExactlyInAnyOrder("a.rle", "new one.txt");
    assertThat(path.resolve("a.rle")).hasContent("o!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "../up", ".hidden", "soup", "soup:1", "two\nlines"})
  void refusesANameThatCouldNotBePlayed(String name) {
    assertThatThrownBy(() -> with().save(name, "o!")).hasMessageContaining("can't name a seed");
    assertThat(path).isEmptyDirectory();
  }

  @Test
  void theBuiltInSeedsStandInForAMissingFolderAndOutliveTheFirstSave() throws IOException {
    SeedFolder missing = new SeedFolder(path.resolve("none"));
    assertThat(missing.list().keySet()).containsExactlyElementsOf(SHIPPED.list().keySet());
    missing.save("mine", "o!");
    assertThat(missing.list()).containsKeys("mine", "glider");
  }

  @Test
  void eachShippedSeedDoesWhatItsCommentSaysAndTheCyclesSurviveAWideWall() {
    Placement wide =
        new Placement(new World(new Size(32, 8), Edges.WRAP, Rule.CONWAY), false, false);
    assertThat(SHIPPED.files())
        .hasSize(60)
        .allSatisfy(
            file -> {
              Drawing drawing = Drawing.read(file);
              Fate fate = Fate.of(new Placement(TORUS, false, false).asPlayed("", drawing));
              assertThat(fate.cycles() || fate.settlesAt() > 50).isTrue();
              assertThat(drawing.comment()).isNotEmpty();
              if (fate.kind() != Fate.Kind.UNSETTLED && fate.kind() != Fate.Kind.SPACESHIP) {
                assertThat(drawing.comment())
                    .containsAnyOf(
                        "period " + fate.period(),
                        " " + fate.period() + " generations",
                        " " + fate.settlesAt() + " generations");
              }
              Seed onWide = wide.asPlayed("", drawing);
              assertThat(Fate.of(onWide).cyclesFromTheStart())
                  .isEqualTo(fate.cyclesFromTheStart() && !file.endsWith("period-162.txt"));
            });
  }

  @Test
  void maxfieldsGliderStandsWhereHeTypedIt() {
    assertThat(
            Drawing.read(SHIPPED.get("glider"))
                .place("", TORUS, false)
                .board()
                .rows()
                .subList(7, 10))
        .containsExactly(".O..........", "..O.........", "OOO.........");
  }
}
