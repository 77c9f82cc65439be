package pongway.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.Log;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.io.BadInputException;
import pongway.io.Chore;
import pongway.io.Stamp;
import pongway.io.Threads;
import pongway.pi.FolderLock;
import pongway.show.playlist.Entry;

class ConfigStoreTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private Path file;
  private ConfigStore store;
  private long now;

  @BeforeEach
  void open() {
    store = store(folder, "# Mine\nlight.brightness = 10\n", () -> now);
    file = store.current().file();
  }

  private void pass(int millis) {
    for (int i = 0; i < millis; i += 100) {
      store.poll();
      now += 100 * MS;
    }
  }

  private int brightness() {
    return store.current().light().brightness();
  }

  @Test
  void aHalfWrittenFileIsNotTakenUp() {
    write(file, "light.brightness = 5");
    pass(200);
    assertThat(brightness()).isEqualTo(10);
    write(file, "light.brightness = 55");
    pass(500);
    assertThat(brightness()).isEqualTo(55);
  }

  @Test
  void aSaveByRenameIsSeenThoughItsTimeAndSizeAreTheSame() throws IOException {
    Files.move(
        write(folder.resolve("new"), "# Mine\nlight.brightness = 20\n"),
        file,
        StandardCopyOption.ATOMIC_MOVE);
    pass(500);
    assertThat(brightness()).isEqualTo(20);
  }

  @Test
  void aBadEmptyOrMissingFileIsLoggedOnceAndChangesNothing() throws IOException {
    write(file, "light.brightness = 'lots'");
    pass(5000);
    write(file, "");
    pass(5000);
    Files.delete(file);
    pass(5000);
    assertThat(brightness()).isEqualTo(10);
    assertThat(log.linesWith("carries on"))
        .hasSize(3)
        .first()
        .asString()
        .contains("pongway.toml:1", "lots");
    write(file, "# Defaults");
    pass(500);
    assertThat(brightness()).isEqualTo(30);
    assertThat(store.problem()).isEmpty();
  }

  @Test
  void aChangeAppliesAtOnceAndIsWrittenAfterTwoSecondsOfQuiet() {
    for (int level = 11; level <= 15; level++) {
      store.change(Map.of(Key.LIGHT_BRIGHTNESS, level));
      assertThat(brightness()).isEqualTo(level);
      pass(1900);
    }
    assertThat(file).content().contains("= 10");
    pass(200);
    assertThat(file).hasContent("# Mine\nlight.brightness = 15\n");
  }

  @Test
  void aChangeIsMergedWithAnEditMadeMeanwhileAndTheEditWinsATie() {
    store.change(Map.of(Key.SHOW_ON, false, Key.LIGHT_BRIGHTNESS, 99));
    write(file, "light.brightness = 20\nfade.mode = 'off'\n");
    store.save();
    assertThat(ConfigFile.find(file).read(Map.of()).publicSettings())
        .isEqualTo(store.current().publicSettings())
        .contains(
            entry(Key.SHOW_ON, false),
            entry(Key.LIGHT_BRIGHTNESS, 20L),
            entry(Key.FADE_MODE, "off"));
  }

  @Test
  void aChangeWaitsForABrokenFileToBeMended() {
    write(file, "[oops");
    store.change(Map.of(Key.SHOW_ON, false));
    pass(5000);
    assertThat(file).hasContent("[oops");
    assertThat(store.isSaved()).isFalse();
    assertThat(store.current().isTrue(Key.SHOW_ON)).isFalse();
    assertThat(log.linesWith("can't be saved")).hasSize(1);
    write(file, "# Mended\n");
    pass(3000);
    assertThat(file).content().contains("# Mended", "on = false");
    assertThat(store.isSaved()).isTrue();
  }

  @Test
  void oneBadValueStopsTheWholeChange() {
    assertThatThrownBy(() -> store.change(Map.of(Key.LIGHT_BRIGHTNESS, 50, Key.FADE_MODE, "nope")))
        .isInstanceOf(BadInputException.class);
    assertThat(brightness()).isEqualTo(10);
  }

  @Test
  void flagsAndTrialsOutrankTheFileAndAreNeverSaved() {
    store = new ConfigStore(ConfigFile.find(file), Map.of(Key.BOARD_WIDTH, 20L), null, () -> now);
    store.tryOut(Key.FADE_MODE, "off");
    write(file, "board.width = 8\n");
    store.change(Map.of(Key.SHOW_ON, false));
    pass(3000);
    assertThat(store.current().publicSettings())
        .contains(entry(Key.BOARD_WIDTH, 20L), entry(Key.FADE_MODE, "off"));
    assertThat(file).content().contains("width = 8", "on = false").doesNotContain("mode");
  }

  @Test
  void theServiceBootsFromTheLastGoodConfigAndSaysSo() throws IOException {
    LastGood copy = new LastGood(folder.resolve("last-good.toml"));
    Supplier<ConfigStore> boot =
        () -> new ConfigStore(ConfigFile.find(file), Map.of(), copy, () -> now);
    store = boot.get();
    Stamp kept = Stamp.of(copy.copy());
    store = boot.get();
    write(file, "light.brightnes = 70");
    store = boot.get();
    assertThat(brightness()).isEqualTo(10);
    assertThat(store.problem().orElseThrow().error())
        .contains("pongway.toml:1", "last good config");
    assertThat(Stamp.of(copy.copy())).isEqualTo(kept);

    Files.delete(copy.copy());
    write(file, "light.brightness = 70\nweb.listen = '0.0.0.0'");
    assertThat(boot.get().current().publicSettings())
        .contains(entry(Key.LIGHT_BRIGHTNESS, 70L), entry(Key.WEB_LISTEN, "127.0.0.1"));
  }

  @Test
  void aFileThatWasMovedAwayIsNotReplacedByOneKey() throws IOException {
    store = new ConfigStore(new ConfigFile(file, true), Map.of(), null, () -> now);
    Path elsewhere = Files.move(file, folder.resolve("elsewhere"));
    store.change(Map.of(Key.SHOW_ON, false));
    pass(5000);
    assertThat(file).doesNotExist();
    assertThat(brightness()).isEqualTo(10);
    assertThat(store.problem().orElseThrow().error()).contains("missing");
    Files.move(elsewhere, file);
    pass(3000);
    assertThat(file).content().contains("brightness = 10", "on = false");
  }

  @Test
  void aWallThatNeverHadAFileGetsOne() throws IOException {
    Files.delete(file);
    store = new ConfigStore(new ConfigFile(file, true), Map.of(), null, () -> now);
    store.reload();
    store.change(Map.of(Key.SHOW_ON, false));
    pass(3000);
    assertThat(file).content().contains("on = false");
    assertThat(store.millisUntilPoll()).isEqualTo(Chore.UNTIL_WOKEN);
  }

  private ConfigStore firstBoot(String toml) {
    return new ConfigStore(
        ConfigFile.find(write(file, toml)),
        Map.of(),
        new LastGood(folder.resolve("copy")),
        () -> now);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[light]\nmax_milliamps = '0.4 A'",
        "[light]\nmax_milliamps = 400mA",
        "[light]\nmax_miliamps = 400",
        "[show]\nmax_milliamps = 400",
        "",
        "\0[\0l"
      })
  void aLimitThatCannotBeReadKeepsTheWallDarkUntilItIsMended(String toml) {
    store = firstBoot(toml);
    assertThat(store.current().hasPower()).isFalse();
    assertThat(store.problem().orElseThrow().error()).contains("stays dark", "light.max_milliamps");
    write(file, "light.max_milliamps = 400");
    pass(500);
    assertThat(store.current().light().maxMilliamps()).isEqualTo(400);
  }

  @Test
  void aPasswordThatCannotBeReadKeepsThePageShut() {
    assertThat(firstBoot("web.password = 1234").current().isTrue(Key.WEB_ENABLED)).isFalse();
  }

  @Test
  void aChangeThatOnlyAFlagMakesPossibleIsRefused() {
    write(file, "board.edges = 'open'");
    store =
        new ConfigStore(ConfigFile.find(file), Map.of(Key.BOARD_EDGES, "dead"), null, () -> now);
    assertThatThrownBy(() -> store.change(Map.of(Key.BOARD_RULE, "B0/S")))
        .hasMessageContainingAll("config file", "B0");
    store.change(Map.of(Key.BOARD_RULE, "B0/S", Key.BOARD_EDGES, "dead"));
    store.save();
    assertThat(ConfigFile.find(file).read(Map.of()).world().rule()).hasToString("B0/S");
  }

  @Test
  void whateverIsAcceptedIsSaved() {
    Random random = new Random(1);
    String alphabet = "ab \"'#[]{},=\u00e9\u2028\ufeff\ud83d\ude00\uffff";
    int refused = 0;
    for (int round = 0; round < 60; round++) {
      List<String> names =
          Stream.generate(() -> "n" + alphabet.charAt(random.nextInt(alphabet.length())) + "n")
              .limit(random.nextInt(5))
              .toList();
      try {
        store.change(Map.of(Key.SHOW_PLAYLIST, names));
        store.save();
        assertThat(
                ConfigFile.find(file).read(Map.of()).entries().stream().map(Entry::seed).toList())
            .isEqualTo(names);
      } catch (BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 30);
    assertThatThrownBy(
            () ->
                store.change(Map.of(Key.SHOW_PLAYLIST, Collections.nCopies(1000, "n".repeat(66)))))
        .hasMessageContaining("64 KB");
    assertThat(store.problem()).isEmpty();
  }

  @Test
  void commentsThatAreNotUtf8KeepTheirBytesInTheFileAndInItsCopy() throws IOException {
    String toml = "# K\u00fcche\r\n[light]\r\nbrightness = 10 # it's \u00e2\u0082\r\n# \u00e9";
    Files.writeString(file, toml, ISO_8859_1);
    LastGood copy = new LastGood(folder.resolve("copy.toml"));
    store = new ConfigStore(ConfigFile.find(file), Map.of(), copy, () -> now);
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 41));
    store.save();
    assertThat(Files.readString(file, ISO_8859_1)).isEqualTo(toml.replace("10", "41"));
    assertThat(copy.copy()).hasSameBinaryContentAs(file);
    assertThat(copy.read(ConfigFile.find(file))).isPresent();
  }

  @Test
  void twiceTheShowsInOneRequestTakeAboutTwiceTheWork() {
    bytesAllocatedToMake(10);
    assertThat(bytesAllocatedToMake(800)).isLessThan(3 * bytesAllocatedToMake(400));
  }

  /** Unlike time, this measure of work does not depend on how busy the computer is. */
  private long bytesAllocatedToMake(int shows) {
    open();
    Map<String, Object> request = new HashMap<>();
    for (int n = 0; n < shows; n++) {
      request.put("shows.s" + n + ".playlist", List.of("glider"));
    }
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    store.change(Edit.named(request));
    store.save();
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;
    assertThat(ConfigFile.find(file).read(Map.of()).showNames()).hasSize(shows);
    return allocated;
  }

  @Test
  void closingSavesAndRefusesWhatWouldBeLost() {
    store.change(Map.of(Key.SHOW_ON, false));
    store.close();
    assertThat(file).content().contains("on = false");
    assertThatThrownBy(() -> store.change(Map.of(Key.SHOW_ON, true)))
        .hasMessageContaining("stopping");
  }

  @Test
  void aPipeInTheFilesPlaceIsRefusedUnread() throws Exception {
    Files.delete(file);
    assertThat(new ProcessBuilder("mkfifo", file.toString()).start().waitFor()).isZero();
    pass(500);
    assertThat(store.problem().orElseThrow().error()).contains("not an ordinary file");
  }

  @Test
  void aSaveThatWaitsForTheDiskHoldsUpNoChangeAndLosesNone() throws IOException {
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 20));
    Thread saver;
    try (FolderLock other = new FolderLock(file)) {
      saver = Threads.start("saver", store::save);
      await().until(() -> saver.getState() == Thread.State.TIMED_WAITING);
      store.change(Map.of(Key.SHOW_ON, false));
      assertThat(store.isSaved()).isTrue();
      write(file, "fade.mode = 'off'\nlight.brightness = 10\n");
    }
    Threads.join(saver, 30_000);
    assertThat(file).content().contains("mode = 'off'", "brightness = 20", "on = false");
  }

  @Test
  void aSaveThatKeepsFailingIsTriedLessAndLessOftenAndAtOnceWhenTheFileChanges() {
    assertThat(store.millisUntilPoll()).isEqualTo(Chore.UNTIL_WOKEN);
    write(file, "[oops");
    pass(500);
    store.change(Map.of(Key.SHOW_ON, false));
    List<Long> waits = new ArrayList<>();
    while (waits.size() < 8) {
      waits.add(store.millisUntilPoll() / 1000);
      now += store.millisUntilPoll() * MS;
      store.poll();
    }
    assertThat(waits).containsExactly(2L, 2L, 4L, 8L, 16L, 32L, 60L, 60L);
    write(file, "# Mended\n");
    store.poll();
    assertThat(store.millisUntilPoll()).isEqualTo(300);
    now += 300 * MS;
    store.poll();
    assertThat(file).content().contains("on = false");
    assertThat(store.millisUntilPoll()).isEqualTo(Chore.UNTIL_WOKEN);
  }

  @Test
  void theListenerHearsOnlyOfRealChanges() {
    List<String> heard = new ArrayList<>();
    store.onChange(() -> heard.add(brightness() + (store.problem().isPresent() ? " broken" : "")));
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 10));
    store.reload();
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 20));
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 20));
    pass(3000);
    write(file, "[oops");
    pass(500);
    store.reload();
    assertThat(heard).containsExactly("20", "20 broken");
  }

  @Test
  void savingATrialTellsTheListenerSoThatItPolls() {
    store.tryOut(Key.LIGHT_BRIGHTNESS, 20);
    List<Long> waits = new ArrayList<>();
    store.onChange(() -> waits.add(store.millisUntilPoll()));
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 20));
    assertThat(waits).containsExactly(2000L);
  }

  @Test
  void anotherThreadCanUseTheDiskWhileTheListenerRuns() {
    List<Boolean> blocked = new ArrayList<>();
    store.onChange(
        () -> {
          Thread other = Threads.start("other", store::reload);
          Threads.join(other, 30_000);
          blocked.add(other.isAlive());
        });
    write(file, "light.brightness = 20");
    pass(500);
    assertThat(blocked).containsExactly(false);
  }
}
