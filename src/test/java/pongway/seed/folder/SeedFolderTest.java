package pongway.seed.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.ANY_VERSION;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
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
  private static final SeedFolder SHIPPED = new SeedFolder(Path.of("seeds"), List.of());

  @TempDir Path path;

  private SeedFolder with(String... files) {
    Stream.of(files).forEach(file -> write(path.resolve(file), "3o!"));
    return new SeedFolder(path, List.of());
  }

  private static List<String> names(SeedFolder folder) {
    return folder.index().files().stream().map(SeedIndex.File::name).toList();
  }

  private static Path get(SeedFolder folder, String name) {
    return folder.index().get(name).path();
  }

  private static void save(SeedFolder folder, String name, String text) {
    new SeedLibrary(() -> folder).changes().save(name, text, ANY_VERSION);
  }

  /** Takes the seeds that a config names which can't be saved. */
  private static void rename(SeedFolder folder, String name, String wanted, String... stuck) {
    new SeedLibrary(() -> folder)
        .changes()
        .rename(name, wanted, ANY_VERSION, newName -> List.of(stuck));
  }

  @Test
  void listsTheGliderFirstAndPassesOverLitter() {
    assertThat(
            names(
                with(
                    "b.rle",
                    "A.txt",
                    "glider.txt",
                    "b.rle~",
                    ".b.rle.swp",
                    "#b.rle#",
                    "b.bak",
                    "sub/c.txt")))
        .containsExactly("glider", "A", "b");
  }

  @Test
  void aNameThatFitsTwoFilesIsRefused() {
    SeedFolder folder = with("a.rle", "a.txt");
    assertThat(names(folder)).containsExactlyInAnyOrder("a.rle", "a.txt");
    assertThat(get(folder, "a.rle")).hasFileName("a.rle");
    assertThatThrownBy(() -> get(folder, "a")).hasMessageContainingAll("a.rle", "a.txt");
  }

  @Test
  void savesOverTheSeedOfThatNameOrElseAsTxt() throws IOException {
    save(with("a.rle"), "a", "o!");
    save(with(), "new one", "2o!");
    assertThat(path.toFile().list()).containsExactlyInAnyOrder(".trash", "a.rle", "new one.txt");
    assertThat(path.resolve("a.rle")).hasContent("o!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "../up", ".hidden", "soup", "soup:1", "two\nlines"})
  void refusesANameThatCouldNotBePlayed(String name) {
    assertThatThrownBy(() -> save(with(), name, "o!")).hasMessageContaining("can't name a seed");
    assertThat(path).isEmptyDirectory();
  }

  @Test
  void theBuiltInSeedsStandInForAMissingFolderAndOutliveTheFirstSave() throws IOException {
    SeedFolder missing = new SeedFolder(path.resolve("none"), List.of());
    assertThat(names(missing)).containsExactlyElementsOf(names(SHIPPED));
    save(missing, "mine", "o!");
    assertThat(names(missing)).contains("mine", "glider");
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
                          || drawing.about().comment().contains("still life"))
                  .isTrue();
              assertThat(drawing.about().comment()).isNotEmpty();
              if (fate.kind() != Fate.Kind.UNSETTLED && fate.kind() != Fate.Kind.SPACESHIP) {
                assertThat(drawing.about().comment())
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
            new Placement(TORUS, false, true)
                .asWritten("", Readers.read(get(SHIPPED, "glider")))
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
    assertThat(names(folder)).containsExactlyInAnyOrder("a");
    for (String name : List.of("wall.conf", "hard", "soft", "far", "absent", "other.TOML")) {
      assertThatThrownBy(() -> save(folder, name, "o!"))
          .hasMessageContaining("choose another name");
      assertThatThrownBy(() -> rename(folder, "a", name))
          .hasMessageContaining("choose another name");
      assertThatThrownBy(() -> new SeedLibrary(() -> folder).changes().delete(name, ANY_VERSION))
          .hasMessageContaining("there is no seed");
    }
    assertThatThrownBy(() -> folder.index().locate(config.toString()))
        .hasMessageContaining("is a config");
    assertThat(config).hasContent("3o!");
  }

  @Test
  void aCopyOfTheBuiltInSeedsThatFailsHalfWayLeavesNothing() {
    List<Path> files = List.of(get(SHIPPED, "glider"), path.resolve("unreadable.txt"));
    assertThatThrownBy(() -> BuiltInSeeds.copyAll(files, path.resolve("seeds")))
        .isInstanceOf(IOException.class);
    assertThat(path).isEmptyDirectory();
  }

  @Test
  void theFirstSaveAfterAPowerCutStartsTheCopyAgain() throws IOException {
    with(".seeds.pongway-draft/half.txt");
    SeedFolder folder = new SeedFolder(path.resolve("seeds"), List.of());
    save(folder, "mine", "o!");
    assertThat(folder.files()).hasSize(SHIPPED.files().size() + 1);
    assertThat(path.toFile().list()).containsExactly("seeds");
  }

  @Test
  void aChmodMakesTheLibraryLookAtASeedAgain() throws IOException {
    SeedLibrary library = new SeedLibrary(() -> new SeedFolder(path, List.of()));
    with("a.txt");
    SeedIndex before = library.index();
    assertThat(library.refresh()).isSameAs(before);
    Files.setPosixFilePermissions(
        path.resolve("a.txt"), PosixFilePermissions.fromString("rwx------"));
    assertThat(library.refresh().holds(before.get("a"))).isFalse();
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
    String renamed =
        new SeedLibrary(() -> folder)
            .changes()
            .rename(
                "mine",
                wanted,
                ANY_VERSION,
                newName -> {
                  assertThat(List.of("mine", file, newName.apply("mine")))
                      .allSatisfy(name -> assertThat(get(folder, name)).hasContent("3o!"));
                  return List.of();
                });
    assertThat(path.toFile().list()).containsExactly(result);
    assertThat(names(folder)).containsExactly(renamed);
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
    assertThatThrownBy(() -> rename(folder, name, wanted))
        .hasMessageContaining("choose another name");
    assertThat(path.toFile().list()).containsExactlyInAnyOrder("glider.txt", "pulsar.rle", "mine");
  }

  @Test
  void aNewSeedMayNotTakeAnothersName() {
    assertThatThrownBy(() -> save(with("a.txt.rle"), "a", "o!"))
        .hasMessageContaining("already a seed \"a.txt\"");
  }

  @Test
  void aRenameMayNotBreakALinkToTheSeed() throws IOException {
    Files.createSymbolicLink(path.resolve("b.txt"), Path.of("a.txt"));
    assertThatThrownBy(() -> rename(with("a.txt"), "a", "c")).hasMessageContaining("b.txt");
    rename(with(), "b", "d");
    assertThat(names(with())).containsExactlyInAnyOrder("a", "d");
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
    save(with(), name, "o!");
    assertThat(path.toFile().list()).containsExactly(fileName);
  }

  @Test
  void aNewExtensionBreaksOnlyTheOldFileName() throws IOException {
    assertThatThrownBy(() -> rename(with("mine.txt"), "mine", "mine.rle", "mine.txt"))
        .hasMessageContaining("keeps its name");
    assertThat(path.toFile().list()).containsExactly("mine.txt");
    rename(with(), "mine", "mine.rle", "mine");
    assertThat(path.toFile().list()).containsExactly("mine.rle");
  }

  @Test
  void aRenameFollowsEverySpellingOfItsSeedAndNoOther() {
    SeedFolder folder = with("mine.txt", "MINE.rle");
    List<String> named = new ArrayList<>(List.of("mine", "mine.txt", "Mine.TXT", "MINE", "other"));
    new SeedLibrary(() -> folder)
        .changes()
        .rename(
            "mine",
            "yours",
            ANY_VERSION,
            newName -> {
              named.replaceAll(newName);
              return named;
            });
    assertThat(named).containsExactly("yours", "yours", "yours", "MINE", "other");
  }

  @Test
  void aSeedIsLoadedAsItIsOnTheDiskWithoutWaitingForTheWatcher() throws IOException {
    SeedFolder folder = with("old.txt");
    SeedLibrary library = new SeedLibrary(() -> folder);
    library.refresh();
    Files.move(path.resolve("old.txt"), path.resolve("new.txt"));
    assertThatThrownBy(() -> library.load("old")).hasMessageContaining("there is no seed");
    with("Newer.rle");
    assertThat(library.load("newer").name()).isEqualTo("Newer");
  }

  @Test
  void filesWhoseNamesDifferOnlyByASpaceAreToldApart() throws IOException {
    SeedFolder folder = with("boat.txt", "boat .txt", "ship .txt", "soup .txt");
    assertThat(names(folder)).containsExactlyInAnyOrder("boat", "boat .txt", "ship", "soup .txt");
    folder
        .index()
        .files()
        .forEach(file -> assertThat(get(folder, file.name())).isEqualTo(file.path()));
  }
}
