package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;
import pongway.service.cues.CueLoader;
import pongway.service.files.Backdrops;
import pongway.show.animation.Command;
import pongway.show.animation.LookAhead;
import pongway.show.animation.Snapshot;
import pongway.show.playlist.Entry;
import pongway.show.playlist.Player;
import pongway.show.playlist.SoupRound;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

/** The player, its loader and its animator, with each thread's turn in the test's hands. */
class PlaybackTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final Queue<Runnable> loads = new ArrayDeque<>();
  private final Queue<Runnable> answers = new ArrayDeque<>();
  private final Queue<Runnable> searches = new ArrayDeque<>();
  private ConfigStore store;
  private SeedLibrary library;
  private SettingsPublisher settings;
  private Player player;
  private LifeShow show;
  private long now;

  private void start(String toml, String... seeds) {
    Stream.of(seeds).forEach(name -> write(folder.resolve("seeds/" + name + ".rle"), "3o!"));
    store =
        store(
            folder,
            "board.width = 6\n"
                + "board.height = 6\n"
                + "fade.mode = 'off'\n"
                + "show.generation_ms = 20\n"
                + "show.seed_pause_ms = 20\n"
                + toml,
            () -> 0);
    library = new SeedLibrary(() -> store.current().seedFolder());
    show =
        new LifeShow(
            store.current().size(),
            new CueLoader(
                library,
                null,
                loads::add,
                searches::add,
                () -> answers.add(() -> show.frameAt(now))),
            new LookAhead(Runnable::run, Runnable::run),
            new Random(1));
    player = show.player;
    settings =
        new SettingsPublisher(
            store,
            library,
            new Backdrops(),
            new Lighting(() -> ZonedDateTime.parse("2030-06-07T12:00Z")),
            null,
            changed -> CompletableFuture.runAsync(() -> show.apply(changed), answers::add));
    change(Map.of());
  }

  private void change(Map<Key, Object> changes) {
    store.change(changes);
    settings.publish();
    drain(loads, answers);
  }

  @SafeVarargs
  private static void drain(Queue<Runnable>... threads) {
    while (Stream.of(threads).anyMatch(tasks -> !tasks.isEmpty())) {
      Stream.of(threads).filter(tasks -> !tasks.isEmpty()).forEach(tasks -> tasks.remove().run());
    }
  }

  private Snapshot after(int generations) {
    show.frameAt(now);
    for (int n = 0; n < generations; n++) {
      show.frameAt(now += 20 * MS);
      drain(loads, answers);
      show.frameAt(now);
    }
    return Snapshot.of(show.frameAt(now), show.caption());
  }

  private String playing() {
    return after(0).name();
  }

  /** The names of this seed and those that follow, each being ended. */
  private List<String> names(int count) {
    List<String> names = new ArrayList<>();
    for (int n = 0; n < count; n++) {
      drain(loads, answers, searches);
      names.add(playing());
      player.end();
    }
    return names;
  }

  @Test
  void unshuffledPlaysTheFolderGliderFirstWithASoupAfterEveryThird() {
    start("show.shuffle = false\nboard.rule = 'Life'", "a", "b", "c", "glider");
    assertThat(String.join(" ", names(12)))
        .matches(
            "glider a b soup:[a-z]+:\\d+ c glider a soup:[a-z]+:\\d+ b c glider soup:[a-z]+:\\d+");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "show.rules = ['Frogs', 'HighLife'] | B34/S12/C3 B36/S23 B34/S12/C3",
        "board.rule = 'HighLife' | B36/S23 B36/S23 B36/S23",
        "board.rule = 'Life' | B3/S23 B3/S23 B3/S23"
      })
  void theSoupsBetweenSeedsTakeTheRulesInTurn(String toml, String rules) {
    start(toml, "a", "b", "c");
    List<String> seen = new ArrayList<>();
    while (seen.size() < 3) {
      if (Soup.isSoup(names(1).get(0))) {
        seen.add(player.cue().seed().world().rule().toString());
      }
    }
    assertThat(String.join(" ", seen)).isEqualTo(rules);
  }

  @Test
  void aRuleThatCannotRunWithTheEdgesIsPassedOver() {
    List<Rule> rules = List.of(Rule.parse("Lava"), Rule.parse("HighLife"));
    assertThat(SoupRound.of(rules, new World(WALL, Edges.OPEN, Rule.CONWAY)).rules())
        .containsExactly(rules.get(1));
  }

  @Test
  void aHiddenSeedPlaysOnlyWhenItIsAskedFor() {
    start("show.hidden = ['B', 'c.rle']", "a", "b", "c");
    assertThat(names(3)).containsOnly("a");
    change(Map.of(Key.SHOW_PLAYLIST, List.of("b")));
    assertThat(playing()).isEqualTo("b");
  }

  @Test
  void aSoupThatNeverSettlesGetsAFewMinutes() {
    start("show.playlist = [{seed = 'soup:1', rule = '34 Life'}, 'a']", "a");
    change(Map.of(Key.BOARD_WIDTH, 12, Key.BOARD_HEIGHT, 12));
    drain(searches, loads, answers);
    assertThat(List.of(after(199).name(), after(3).name())).containsExactly("soup:1", "a");
  }

  @Test
  void shuffledOpensWithTheGliderAndPlaysEachSeedOnceALapInANewLook() {
    start("", "a", "b", "c", "d", "e", "glider");
    assertThat(after(0))
        .extracting(Snapshot::name, Snapshot::look)
        .containsExactly("glider", "classic");
    List<String> looks = new ArrayList<>();
    List<String> files = new ArrayList<>();
    while (files.size() < 18) {
      names(1).stream().filter(name -> !Soup.isSoup(name)).forEach(files::add);
      looks.add(after(0).look());
    }
    assertThat(List.of(files.subList(0, 6), files.subList(6, 12), files.subList(12, 18)))
        .doesNotHaveDuplicates()
        .allSatisfy(lap -> assertThat(lap).doesNotHaveDuplicates());
    assertThat(looks.subList(0, 10)).doesNotHaveDuplicates();
  }

  @Test
  void aSeedThatIsAddedJoinsThisLap() {
    start("", "a", "b");
    String first = playing();
    write(folder.resolve("seeds/c.rle"), "3o!");
    library.refresh();
    change(Map.of());
    assertThat(names(4)).startsWith(first).doesNotHaveDuplicates().contains("a", "b", "c");
  }

  @Test
  void aCueHasItsOwnLookPaceWorldAndLength() {
    start(
        "looks.mine.alive = 'red'\n"
            + "show.playlist = [{seed = 'a', look = 'mine', generations = 5, edges = 'dead'}, {seed"
            + " = 'soup', rule = 'HighLife', generation_ms = 40, fade = 'stepped'}]",
        "a");
    assertThat(after(5))
        .extracting(
            Snapshot::look,
            Snapshot::generation,
            now -> now.colour(2, 2),
            now -> now.seed().world().edges())
        .containsExactly("mine", 5L, 0xFF0000, Edges.DEAD);
    after(3);
    drain(searches, loads, answers);
    assertThat(after(0).seed().world().rule()).hasToString("B36/S23");
    assertThat(player.cue().timing()).isEqualTo(new Timing(FadeMode.STEPPED, 40, 20));
  }

  @Test
  void aCueThatIsSpentRestartsUntilItsGenerationsAreFilled() {
    write(folder.resolve("seeds/dot.rle"), "o!");
    start("show.playlist = [{seed = 'dot', generations = 20}, 'a']", "a");
    assertThat(IntStream.range(0, 19).mapToObj(n -> after(1)))
        .allMatch(now -> now.name().equals("dot") && now.generation() < 2);
    assertThat(after(4).name()).isEqualTo("a");
  }

  @Test
  void anOscillatorLingersAndAStillLifeDoesNot() {
    write(folder.resolve("seeds/block.rle"), "2o$2o!");
    start("show.playlist = ['a', 'block']", "a");
    assertThat(List.of(after(40).name(), after(1).name(), after(8).name(), after(1).name()))
        .containsExactly("a", "block", "block", "a");
  }

  @ParameterizedTest
  @CsvSource({"open, bo$3bo$2o2b3o!", "plane, 3o$bo!"})
  void aLoneSeedRestartsRatherThanStandEmptyOrBlinkItsLeftovers(String edges, String pattern) {
    write(folder.resolve("seeds/a.rle"), pattern);
    start("board.edges = '" + edges + "'");
    List<Snapshot> seen = IntStream.range(0, 400).mapToObj(n -> after(1)).toList();
    assertThat(seen).filteredOn(now -> now.generation() == 0).isNotEmpty();
    assertThat(
            seen.stream()
                .map(now -> now.board().population() == 0 ? "." : "O")
                .collect(Collectors.joining()))
        .doesNotContain("....");
  }

  @Test
  void aStayGoesOnInItsLookUntilItIsEnded() {
    start("show.playlist = ['a', 'b']", "a", "b");
    after(5);
    change(Map.of(Key.SHOW_STAY, "a"));
    assertThat(after(200))
        .extracting(Snapshot::name, Snapshot::look)
        .containsExactly("a", "classic");
    assertThat(after(0).generation()).isGreaterThan(190);
    change(Map.of(Key.SHOW_STAY, "b"));
    assertThat(after(200).name()).isEqualTo("b");
    change(Collections.singletonMap(Key.SHOW_STAY, null));
    assertThat(names(2)).containsExactly("b", "a");
  }

  @Test
  void previousRetracesTheShowInItsLooksAndNextComesBackTheSameWay() {
    start("", "a", "b", "c", "d");
    List<List<String>> seen = new ArrayList<>();
    for (Command command :
        "NNNNPPPNNN"
            .chars()
            .mapToObj(letter -> letter == 'N' ? Command.NEXT : Command.PREVIOUS)
            .toList()) {
      drain(searches, loads, answers);
      show.obey(command);
      drain(loads, answers);
      seen.add(List.of(playing(), after(0).look()));
    }
    assertThat(seen.subList(4, 10))
        .isEqualTo(IntStream.of(2, 1, 0, 1, 2, 3).mapToObj(seen::get).toList());
  }

  @Test
  void aColourShowsAtOnceWhateverLooksWereChosen() {
    start("show.looks = ['ember']", "a");
    after(2);
    change(Map.of(Key.COLORS_ALIVE, "blue"));
    assertThat(after(0))
        .extracting(Snapshot::look, Snapshot::generation, now -> now.colour(2, 2))
        .containsExactly("custom", 2L, 0xFF);
  }

  @Test
  void playsAListInOrderAndLogsAMissingSeedOnce() {
    write(folder.resolve("seeds/bad.txt"), "prose");
    start("show.playlist = ['b', 'bad', 'a.rle', 'none', 'b', 'soup:3']", "a", "b");
    assertThat(names(8)).containsExactly("b", "a", "b", "soup:3", "b", "a", "b", "soup:3");
    assertThat(log.linesWith("Skipping")).hasSize(1);
  }

  @Test
  void aPlaylistThatStartsWithASoupWaitsForIt() {
    start("show.playlist = ['soup:3', 'a']", "a");
    assertThat(names(3)).containsExactly("soup:3", "a", "soup:3");
  }

  @Test
  void withNothingThatWorksThereIsSoup() {
    write(folder.resolve("seeds/bad.txt"), "prose");
    start("");
    assertThat(names(3)).doesNotHaveDuplicates().allMatch(name -> name.startsWith("soup:"));
  }

  @Test
  void aSeedPlayedOutOfTurnIsFollowedByTheList() {
    start("show.playlist = ['a', 'b']", "a", "b");
    player.play(new Entry("new"), Readers.parse("new", "o!"));
    assertThat(names(3)).containsExactly("new", "b", "a");
  }

  @Test
  void aLoneOscillatorRunsOnUntilItHasCompany() {
    start("show.playlist = ['a']", "a", "b");
    assertThat(after(300).generation()).isGreaterThan(280);
    change(Map.of(Key.SHOW_PLAYLIST, List.of("a", "b")));
    assertThat(playing()).isEqualTo("a");
    assertThat(IntStream.range(0, 50).mapToObj(n -> after(1).name())).contains("b");
  }

  @Test
  void newEdgesKeepTheGenerationAndANewSizeRestarts() {
    start("", "a");
    after(3);
    change(Map.of(Key.BOARD_EDGES, "dead"));
    assertThat(after(0))
        .extracting(Snapshot::generation, each -> each.seed().world().edges())
        .containsExactly(3L, Edges.DEAD);
    change(Map.of(Key.BOARD_WIDTH, 9));
    assertThat(after(0))
        .extracting(Snapshot::generation, each -> each.board().size())
        .containsExactly(0L, new Size(9, 6));
  }

  @Test
  void aRestartJustAfterTheEndIsNotCutShortByTheNextSeed() {
    start("show.playlist = ['a', 'b']", "a", "b");
    player.end();
    player.restart();
    drain(loads, answers);
    assertThat(playing()).isEqualTo("a");
  }

  @Test
  void aSoupThatIsFoundAfterAnotherSeedWasAskedForIsNotPlayed() {
    start("show.playlist = ['a', 'b']", "a", "b");
    player.play(new Entry("soup:1"), null);
    drain(loads, answers);
    player.next();
    drain(searches, loads, answers);
    assertThat(playing()).isEqualTo("b");
  }

  @Test
  void aPlaylistEditJustAsARequestedSoupArrivesLeavesTheShowMoving() {
    start("show.playlist = ['a', 'b']", "a", "b", "c");
    player.play(new Entry("soup:1"), null);
    drain(loads, answers);
    store.change(Map.of(Key.SHOW_PLAYLIST, List.of("a", "c")));
    settings.publish();
    drain(searches);
    assertThat(names(3)).containsExactly("soup:1", "c", "a");
  }

  @Test
  void whateverOrderTheThreadsRunInTheShowGoesOn() {
    start("show.playlist = ['a', 'b']", "a", "b", "c");
    Random random = new Random(3);
    List<List<String>> lists =
        List.of(List.of("a", "b"), List.of("soup:1", "c"), List.of("soup:2"));
    for (int round = 0; round < 30; round++) {
      for (int step = 0; step < 12; step++) {
        switch (random.nextInt(9)) {
          case 0 -> player.next();
          case 1 -> player.play(new Entry("soup:1"), null);
          case 2 -> player.restart();
          case 3 -> {
            store.change(
                Map.of(
                    Key.SHOW_PLAYLIST,
                    lists.get(random.nextInt(3)),
                    Key.BOARD_WIDTH,
                    5 + random.nextInt(2)));
            settings.publish();
          }
          default ->
              Optional.ofNullable(List.of(loads, answers, searches).get(random.nextInt(3)).poll())
                  .ifPresent(Runnable::run);
        }
      }
      drain(loads, answers, searches);
      assertThat(player.isWaiting()).isFalse();
      assertThat(after(0).board().size()).isEqualTo(store.current().size());
    }
  }

  @Test
  void theShowMovesOnWhenTheWallOnlyRepeatsWhateverHappensOutOfView() throws IOException {
    write(folder.resolve("seeds/rake.rle"), Files.readString(Path.of("seeds/pufferfish.rle")));
    start("show.playlist = ['rake', 'a']\nshow.linger_generations = 20", "a");
    List<Board> boards =
        Stream.generate(() -> after(1))
            .takeWhile(now -> now.name().equals("rake"))
            .map(Snapshot::board)
            .toList();
    int lastNew = boards.stream().mapToInt(boards::indexOf).max().orElseThrow();
    assertThat(boards.size() - 1 - lastNew).isEqualTo(20);
  }

  @Test
  void theShufflePlaysSoupSoonerThanASeedThatSaysNever() {
    write(folder.resolve("seeds/one.rle"), "#C shuffle: never\n3o!");
    write(folder.resolve("seeds/two.rle"), "#C shuffle: never\n3o!");
    start("");
    assertThat(names(5)).allMatch(name -> name.startsWith("soup"));
    change(Map.of(Key.SHOW_PLAYLIST, List.of("one", "two")));
    assertThat(names(4)).contains("one", "two");
  }

  @Test
  void theShuffleLeavesOutWhatDoesNotSuitTheWallUnlessThereIsNothingElse() {
    write(folder.resolve("seeds/big.rle"), "#C smallest wall: 7x7\n3o!");
    start("");
    assertThat(names(2)).containsOnly("big");
    write(folder.resolve("seeds/other.rle"), "#C shuffle: only if board.rule is unset\n3o!");
    library.refresh();
    change(Map.of());
    assertThat(names(3).subList(1, 3)).containsOnly("other");
    change(Map.of(Key.BOARD_RULE, "Life", Key.BOARD_WIDTH, 7, Key.BOARD_HEIGHT, 7));
    assertThat(names(4).subList(2, 4)).containsOnly("big");
  }
}
