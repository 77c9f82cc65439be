package pongway.seed.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.life.ahead.Fate;
import pongway.seed.Drawing;
import pongway.seed.Placement;
import pongway.seed.format.Readers;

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
        .hasSize(69)
        .allSatisfy(
            file -> {
              Drawing drawing = Readers.read(file);
              Fate fate = Fate.of(new Placement(TORUS, false, false).asPlayed("", drawing));
              assertThat(
                      fate.cycles()
                          || fate.settlesAt() > 50
                          || drawing.comment().contains("still life"))
                  .isTrue();
              assertThat(drawing.comment()).isNotEmpty();
              if (fate.kind() != Fate.Kind.UNSETTLED && fate.kind() != Fate.Kind.SPACESHIP) {
                assertThat(drawing.comment())
                    .containsAnyOf(
                        fate.period() == 1 && fate.settlesAt() == 0
                            ? "still life"
                            : "period " + fate.period(),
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
            Readers.read(SHIPPED.get("glider"))
                .place("", TORUS, false)
                .board()
                .rows()
                .subList(7, 10))
        .containsExactly(".O..........", "..O.........", "OOO.........");
  }

  @Test
  void theConfigAndItsFilesAreNeverSeeds() throws IOException {
    with(
        "a.txt",
        "wall.conf",
        "wall.conf.1",
        "map.json",
        "other.TOML",
        "other.toml.2",
        "sub/far.toml");
    Path config = path.resolve("wall.conf");
    Files.createLink(path.resolve("hard.txt"), config);
    Files.createSymbolicLink(path.resolve("soft.txt"), config);
    Files.createSymbolicLink(path.resolve("far.txt"), path.resolve("sub/far.toml"));
    SeedFolder folder =
        new SeedFolder(path, List.of(config, path.resolve("map.json"), path.resolve("absent.txt")));
    assertThat(folder.list()).containsOnlyKeys("a");
    for (String name : List.of("wall.conf", "hard", "soft", "far", "absent", "other.TOML")) {
      assertThatThrownBy(() -> folder.save(name, "o!")).hasMessageContaining("choose another name");
      assertThatThrownBy(() -> folder.rename("a", name))
          .hasMessageContaining("choose another name");
      assertThatThrownBy(() -> folder.delete(name)).hasMessageContaining("there is no seed");
    }
    assertThatThrownBy(() -> folder.locate(config.toString())).hasMessageContaining("is a config");
    assertThat(config).hasContent("3o!");
  }

  @Test
  void aCopyOfTheBuiltInSeedsThatFailsHalfWayLeavesNothing() {
    List<Path> files = List.of(SHIPPED.get("glider"), path.resolve("unreadable.txt"));
    assertThatThrownBy(() -> BuiltInSeeds.copyAll(files, path.resolve("seeds")))
        .isInstanceOf(IOException.class);
    assertThat(path).isEmptyDirectory();
  }

  @Test
  void theFirstSaveAfterAPowerCutStartsTheCopyAgain() throws IOException {
    with(".seeds.pongway-draft/half.txt");
    SeedFolder folder = new SeedFolder(path.resolve("seeds"));
    folder.save("mine", "o!");
    assertThat(folder.files()).hasSize(SHIPPED.files().size() + 1);
    assertThat(path.toFile().list()).containsExactly("seeds");
  }

  @Test
  void aChmodMakesTheLibraryLookAtASeedAgain() throws IOException {
    SeedLibrary library = new SeedLibrary(with("a.txt"));
    SeedIndex before = library.index();
    assertThat(library.refresh(with())).isSameAs(before);
    Files.setPosixFilePermissions(
        path.resolve("a.txt"), PosixFilePermissions.fromString("rwx------"));
    assertThat(library.refresh(with()).holds(before.get("a"))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "mine.txt,yours,yours.txt",
    "mine.txt,Mine,Mine.txt",
    "mine,mine.rle,mine.rle",
    "mine.txt,yours.rle,yours.rle",
    "mine.txt,v1.2,v1.2.txt",
    "mine.txt,mine,mine.txt"
  })
  void bothNamesWorkWhileTheConfigIsSaved(String file, String wanted, String result)
      throws IOException {
    SeedFolder folder = with(file);
    SeedRename rename = new SeedRename(folder.index(), "mine", wanted);
    rename.run(
        () ->
            assertThat(List.of("mine", file, rename.newName()))
                .allSatisfy(name -> assertThat(folder.get(name)).hasContent("3o!")));
    assertThat(path.toFile().list()).containsExactly(result);
    assertThat(folder.list()).containsOnlyKeys(rename.newName());
  }

  @ParameterizedTest
  @CsvSource({
    "pulsar,glider.rle",
    "pulsar,GLIDER",
    "pulsar,glider.cells",
    "pulsar,glider.txt",
    "mine,mine.old",
    "mine,mine~",
    "mine,mine.toml"
  })
  void aRefusedRenameMovesNothing(String name, String wanted) {
    SeedFolder folder = with("glider.txt", "pulsar.rle", "mine");
    assertThatThrownBy(() -> folder.rename(name, wanted))
        .hasMessageContaining("choose another name");
    assertThat(path.toFile().list()).containsExactlyInAnyOrder("glider.txt", "pulsar.rle", "mine");
  }

  @Test
  void aNewSeedMayNotTakeAnothersName() {
    assertThatThrownBy(() -> with("a.txt.rle").save("a", "o!"))
        .hasMessageContaining("already a seed \"a.txt\"");
  }

  @Test
  void aRenameMayNotBreakALinkToTheSeed() throws IOException {
    Files.createSymbolicLink(path.resolve("b.txt"), Path.of("a.txt"));
    assertThatThrownBy(() -> with("a.txt").rename("a", "c")).hasMessageContaining("b.txt");
    with().rename("b", "d");
    assertThat(with().list()).containsOnlyKeys("a", "d");
  }

  @ParameterizedTest
  @CsvSource({
    "foo,foo.txt",
    "foo.rle,foo.rle",
    "foo.CELLS,foo.CELLS",
    "foo.txt,foo.txt",
    "v1.2,v1.2.txt"
  })
  void aNewSeedKeepsAKnownExtension(String name, String fileName) throws IOException {
    with().save(name, "o!");
    assertThat(path.toFile().list()).containsExactly(fileName);
  }

  @Test
  void aNewExtensionBreaksOnlyTheOldFileName() throws IOException {
    SeedRename rename = new SeedRename(with("mine.txt").index(), "mine", "mine.rle");
    rename.run(() -> assertThat(with().get("mine")).hasContent("3o!"));
    assertThat(path.toFile().list()).containsExactly("mine.rle");
    assertThat(rename.breaks("mine")).isFalse();
    assertThat(rename.breaks("mine.txt")).isTrue();
  }

  @Test
  void filesWhoseNamesDifferOnlyByASpaceAreToldApart() throws IOException {
    SeedFolder folder = with("boat.txt", "boat .txt", "ship .txt", "soup .txt");
    assertThat(folder.list()).containsOnlyKeys("boat", "boat .txt", "ship", "soup .txt");
    folder.list().forEach((name, file) -> assertThat(folder.get(name)).isEqualTo(file));
  }
}
