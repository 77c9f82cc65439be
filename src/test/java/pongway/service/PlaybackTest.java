package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.life.Edges;
import pongway.life.Fate;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.SeedLibrary;
import pongway.show.Animator;
import pongway.show.Entry;
import pongway.show.Player;
import pongway.show.Snapshot;

/** The player, its loader and its animator, with each thread's turn in the test's hands. */
class PlaybackTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final Queue<Runnable> loads = new ArrayDeque<>();
  private final Queue<Runnable> answers = new ArrayDeque<>();
  private final Queue<Runnable> searches = new ArrayDeque<>();
  private ConfigStore store;
  private FileCueLoader loader;
  private Player player;
  private Animator animator;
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
    loader =
        new FileCueLoader(
            store,
            new SeedLibrary(store.current().seedFolder()),
            null,
            new FileCueLoader.Executors(loads::add, answers::add, searches::add));
    player = new Player(loader);
    animator =
        new Animator(
            store.current().size(),
            player,
            seed -> {
              Fate fate = Fate.of(seed);
              return () -> fate;
            });
    change(Map.of());
  }

  private void change(Map<Key, Object> changes) {
    store.change(changes);
    loader.update(player);
    drain(loads, answers);
  }

  @SafeVarargs
  private static void drain(Queue<Runnable>... threads) {
    while (Stream.of(threads).anyMatch(tasks -> !tasks.isEmpty())) {
      Stream.of(threads).filter(tasks -> !tasks.isEmpty()).forEach(tasks -> tasks.remove().run());
    }
  }

  private Snapshot after(int generations) {
    animator.frameAt(now);
    for (int n = 0; n < generations; n++) {
      animator.frameAt(now += 20 * MS);
      drain(loads, answers);
      animator.frameAt(now);
    }
    return animator.frameAt(now).snapshot();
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
      player.end(player.cue().id());
    }
    return names;
  }

  @Test
  void playsTheFolderGliderFirstWithAFreshSoupAfterEveryThird() {
    start("", "a", "b", "c", "glider");
    List<String> names = names(9);
    assertThat(String.join(" ", names)).matches("glider a b soup:\\d+ c glider a b soup:\\d+");
    assertThat(names.get(3)).isNotEqualTo(names.get(8));
  }

  @Test
  void playsAListInOrderAndLogsAMissingSeedOnce() {
    write(folder.resolve("seeds/bad.txt"), "prose");
    start("show.playlist = ['b', 'bad', 'a.rle', 'none', 'b', 'soup:3']", "a", "b");
    assertThat(names(8)).containsExactly("b", "a", "b", "soup:3", "b", "a", "b", "soup:3");
    assertThat(log.linesWith("Skipping")).hasSize(1);
  }

  @Test
  void aSoupThatIsNotReadyNeverKeepsTheWallWaiting() {
    start("show.playlist = ['soup', 'a']", "a");
    assertThat(playing()).isEqualTo("a");
    assertThat(names(2).get(1)).startsWith("soup:");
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
    player.play("new", Drawing.parse("new", "o!"));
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
  void anEndThatIsHeardAfterTheNextSeedHasStartedDoesNotCutThatShort() {
    start("show.playlist = ['a', 'b']", "a", "b");
    long overtaken = player.cue().id();
    player.restart();
    player.end(overtaken);
    drain(loads, answers);
    assertThat(playing()).isEqualTo("a");
  }

  @Test
  void aSoupThatIsFoundAfterAnotherSeedWasAskedForIsNotPlayed() {
    start("show.playlist = ['a', 'b']", "a", "b");
    player.play(new Entry("soup:1"));
    drain(loads, answers);
    player.next();
    drain(searches, loads, answers);
    assertThat(playing()).isEqualTo("b");
  }

  @Test
  void aPlaylistEditJustAsARequestedSoupArrivesLeavesTheShowMoving() {
    start("show.playlist = ['a', 'b']", "a", "b", "c");
    player.play(new Entry("soup:1"));
    drain(loads, answers);
    drain(searches);
    change(Map.of(Key.SHOW_PLAYLIST, List.of("a", "c")));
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
          case 1 -> player.play(new Entry("soup:1"));
          case 2 -> player.restart();
          case 3 -> {
            store.change(
                Map.of(
                    Key.SHOW_PLAYLIST,
                    lists.get(random.nextInt(3)),
                    Key.BOARD_WIDTH,
                    5 + random.nextInt(2)));
            loads.add(() -> loader.update(player));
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
}
