package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.palette;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import pongway.Log;
import pongway.config.Config;
import pongway.config.Key;
import pongway.life.Edges;
import pongway.life.Fate;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.SeedLibrary;
import pongway.show.FadeMode;
import pongway.show.Frame;
import pongway.show.Show;
import pongway.show.Timing;

class PlaylistTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final Queue<Runnable> searches = new ArrayDeque<>();
  private Config config;
  private Show show;
  private Playlist playlist;

  private void start(String toml, String... seeds) {
    Stream.of(seeds).forEach(name -> write(folder.resolve("seeds/" + name + ".rle"), "3o!"));
    config = store(folder, "board.width = 6\nboard.height = 6\n" + toml, () -> 0).current();
    show =
        new Show(
            config.size(),
            new Timing(FadeMode.OFF, 20, 20),
            palette(1, 2, 3),
            seed -> () -> Fate.of(seed),
            seed -> {});
    playlist =
        new Playlist(
            config,
            false,
            null,
            new SeedLibrary(config.seedFolder()),
            task -> task.accept(show),
            Runnable::run,
            searches::add);
    playlist.next();
  }

  private Seed playing() {
    return show.frameAt(0).seed();
  }

  private void search() {
    while (!searches.isEmpty()) {
      searches.remove().run();
    }
  }

  /** The names of this seed and those that follow, each being left to finish. */
  private List<String> names(int count) {
    List<String> names = new ArrayList<>();
    for (int n = 0; n < count; n++) {
      search();
      names.add(playing().name());
      playlist.finished(playing());
    }
    return names;
  }

  @Test
  void playsTheFolderGliderFirstWithAFreshSoupAfterEveryThird() {
    start("", "a", "b", "c", "glider");
    List<String> names = names(9);
    assertThat(String.join(" ", names)).matches("glider a b soup:\\d+ c glider a b soup:\\d+");
    assertThat(names.get(3)).isNotEqualTo(names.get(8));
    assertThat(log.linesWith("Showing " + names.get(3))).hasSize(1);
  }

  @Test
  void playsAListInOrderAndLogsAMissingSeedOnce() {
    write(folder.resolve("seeds/bad.txt"), "prose");
    write(folder.resolve("seeds/big.rle"), "7o!");
    start("show.playlist = ['b', 'bad', 'a.rle', 'big', 'none', 'b', 'soup:3']", "a", "b");
    assertThat(names(8)).containsExactly("b", "a", "b", "soup:3", "b", "a", "b", "soup:3");
    assertThat(log.linesWith("Skipping")).hasSize(1);
  }

  @Test
  void aSoupThatIsNotReadyNeverKeepsTheWallWaiting() {
    start("show.playlist = ['soup', 'a']", "a");
    assertThat(playing().name()).isEqualTo("a");
    assertThat(names(2).get(1)).startsWith("soup:");
  }

  @Test
  void withNothingThatWorksThereIsSoup() {
    write(folder.resolve("seeds/bad.txt"), "prose");
    start("");
    assertThat(names(3)).doesNotHaveDuplicates().allMatch(name -> name.startsWith("soup:"));
  }

  @Test
  void aSavedSeedIsShownAtOnceAndTheListThenResumes() {
    start("", "a", "b");
    assertThat(playlist.interject("bad", () -> Drawing.parse("bad", "prose"))).isFalse();
    assertThat(playlist.interject("new", () -> Drawing.parse("new", "o!"))).isTrue();
    assertThat(names(3)).containsExactly("new", "b", "a");
  }

  @Test
  void aLoneOscillatorIsNotRestarted() {
    start("", "a");
    LongStream.range(0, 30).forEach(n -> show.frameAt(20 * MS * n));
    playlist.finished(show.frameAt(600 * MS).seed());
    assertThat(show.frameAt(620 * MS).generation()).isEqualTo(9);
  }

  @Test
  void newEdgesKeepTheGenerationAndANewSizeRestarts() {
    start("", "a");
    LongStream.rangeClosed(0, 3).forEach(n -> show.frameAt(20 * MS * n));
    playlist.configure(config.with(Map.of(Key.BOARD_EDGES, "dead")), false);
    assertThat(show.frameAt(60 * MS))
        .extracting(Frame::generation, frame -> frame.seed().world().edges())
        .containsExactly(3L, Edges.DEAD);
    playlist.configure(config.with(Map.of(Key.BOARD_WIDTH, 9)), false);
    assertThat(show.frameAt(60 * MS))
        .extracting(Frame::generation, Frame::size)
        .containsExactly(0L, new Size(9, 6));
  }

  @Test
  void anEndThatIsHeardAfterTheNextSeedHasStartedDoesNotCutThatShort() {
    start("show.playlist = ['a', 'b']", "a", "b");
    Seed overtaken = playing();
    playlist.interject("new", () -> Drawing.parse("new", "2o$2o!"));
    playlist.finished(overtaken);
    assertThat(playing().name()).isEqualTo("new");
  }

  @Test
  void aSoupThatIsFoundAfterAnotherSeedWasAskedForIsNotPlayed() {
    start("show.playlist = ['a', 'b']", "a", "b");
    playlist.playSoup("soup:1");
    playlist.next();
    search();
    assertThat(playing().name()).isEqualTo("b");
  }
}
