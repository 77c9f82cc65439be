package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.Fixtures;
import pongway.Log;
import pongway.config.keys.Cues;
import pongway.config.keys.Key;
import pongway.control.Controls.BusyException;
import pongway.io.BadInputException;
import pongway.led.Fixture;
import pongway.life.Edges;
import pongway.output.LedOutput;
import pongway.output.Strip;
import pongway.show.animation.Caption;
import pongway.show.animation.Command;
import pongway.show.animation.Snapshot;
import pongway.show.animation.Touch;
import pongway.show.playlist.Entry;

/** The order in which commands, settings and loads reach the frames. */
class WallTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final List<byte[]> sent = new ArrayList<>();
  private SteppedWall rig;
  private Wall wall;

  private void start(String toml) {
    "abcde".chars().forEach(name -> write(folder.resolve("seeds/" + (char) name + ".rle"), "3o!"));
    Strip strip = mock();
    doAnswer(call -> sent.add(call.<byte[]>getArgument(0).clone())).when(strip).send(any());
    rig =
        new SteppedWall(
            folder,
            "fade.mode = 'off'\nshow.playlist = ['a', 'b', 'c', 'd', 'e']\n" + toml,
            (settings, size) -> new LedOutput(strip, new Fixture(size, settings.wiring())),
            false);
    wall = rig.wall;
    rig.run(100);
  }

  @AfterEach
  void close() {
    wall.close();
  }

  /**
   * Gives the commands so quickly that no cue is loaded between them, and returns what then plays.
   */
  private String after(Command... commands) {
    for (Command command : commands) {
      var unused = wall.obey(command);
      rig.draw();
    }
    SteppedWall.drain(rig.cues);
    return rig.draw().name();
  }

  @Test
  void aCommandsFutureCompletesWhenItsEffectHasBeenDrawn() {
    start("");
    CompletableFuture<Void> next = wall.obey(Command.NEXT);
    rig.draw();
    SteppedWall.drain(rig.cues);
    assertThat(next).isNotDone();
    assertThat(rig.draw().name()).isEqualTo("b");
    assertThat(next).isCompleted();
  }

  @Test
  void aCommandComesAfterTheSettingsThatWereChangedBeforeIt() {
    start("");
    rig.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("a", "e")));
    assertThat(after(Command.NEXT)).isEqualTo("e");
  }

  @Test
  void aNewColourIsDrawnInTheNextFrameWithNoLoad() {
    start("");
    rig.store.change(Map.of(Key.COLORS_ALIVE, "blue"));
    CompletableFuture<Void> drawn = wall.settingsDrawn();
    assertThat(rig.draw().colour(5, 5)).isEqualTo(0xFF);
    assertThat(drawn).isCompleted();
    assertThat(rig.cues).isEmpty();
  }

  @Test
  void newEdgesAreNotCalledDrawnUntilTheSeedHasBeenPlacedAgain() {
    start("");
    rig.store.change(Map.of(Key.BOARD_EDGES, "dead"));
    CompletableFuture<Void> drawn = wall.settingsDrawn();
    rig.draw();
    assertThat(drawn).isNotDone();
    SteppedWall.drain(rig.cues);
    assertThat(rig.draw().seed().world().edges()).isEqualTo(Edges.DEAD);
    assertThat(drawn).isCompleted();
  }

  @Test
  void aNewSizeAndItsMapArriveTogetherHoweverSlowTheLoad() {
    start("");
    write(folder.resolve("small.json"), "{\"map\": [3, 2, 1, 0, 4, 5, 6, 7, 8]}");
    write(
        folder.resolve("pongway.toml"),
        "board = {width = 3, height = 3}\nwiring.map = 'small.json'\nshow.playlist = ['a']");
    rig.store.reload();
    rig.draw();
    assertThat(sent.get(sent.size() - 1)).hasSize(3 * 10).containsOnly(0);
    rig.run(1000);
    assertThat(Snapshot.of(wall).board()).hasToString(".../OOO/...");
  }

  @Test
  void aStalledDiskDelaysNeitherTheOffSwitchNorTheNight() {
    start("night = {from = '23:00', to = '07:00'}");
    rig.disk.stalled = true;
    rig.store.change(Map.of(Key.SHOW_ON, false));
    rig.draw();
    assertThat(wall.state().lit()).isFalse();
    rig.store.change(Map.of(Key.SHOW_ON, true));
    rig.draw();
    assertThat(wall.state().lit()).isTrue();
    rig.time = rig.time.withHour(23);
    rig.run(2000);
    assertThat(wall.state().lit()).isFalse();
  }

  @Test
  void twoQuickTapsGoBackTwoCuesAndNextComesForwardThroughBoth() {
    start("");
    assertThat(List.of(after(Command.NEXT), after(Command.NEXT), after(Command.NEXT)))
        .containsExactly("b", "c", "d");
    assertThat(
            List.of(
                after(Command.PREVIOUS, Command.PREVIOUS),
                after(Command.NEXT),
                after(Command.NEXT),
                after(Command.NEXT)))
        .containsExactly("b", "c", "d", "e");
  }

  @Test
  void twoQuickTapsSkipTwoCuesAndAnOvertakenTapLosesNothing() {
    start("");
    assertThat(after(Command.NEXT, Command.NEXT)).isEqualTo("c");
    assertThat(after(Command.PREVIOUS, Command.RESTART)).isEqualTo("c");
    assertThat(after(Command.PREVIOUS, Command.NEXT)).isEqualTo("c");
    assertThat(after(Command.PREVIOUS)).isEqualTo("a");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void renamingThePlayingSeedDisturbsNothingAndIsSavedAtOnce(boolean staying) throws IOException {
    start(staying ? "show.stay = 'b'" : "");
    if (!staying) {
      after(Command.NEXT);
    }
    rig.run(5000);
    long generation = Snapshot.of(wall).generation();
    wall.library().changes().rename("b", "x", Fixtures.ANY_VERSION, wall::renameSeeds);
    assertThat(folder.resolve("pongway.toml")).content().contains("x").doesNotContain("'b'");
    rig.run(1000);
    assertThat(Snapshot.of(wall).name()).isEqualTo("x");
    assertThat(Snapshot.of(wall).generation()).isGreaterThan(generation);
    wall.stay();
    assertThat(after(Command.NEXT)).isEqualTo(staying ? "a" : "c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"'a' | blue", "{seed = 'a', look = 'red'} | red"},
      quoteCharacter = '"')
  void aLongRunDriftsIntoTheNextLookUnlessItsCueNamesOne(String stay, String last) {
    start(
        "looks.red.alive = 'red'\n"
            + "looks.blue.alive = 'blue'\n"
            + "show.looks = ['red', 'blue']\n"
            + "show.stay = "
            + stay);
    rig.run(115_000);
    Set<Integer> colours = new LinkedHashSet<>();
    for (int second = 0; second < 30; second++) {
      rig.run(1000);
      colours.add(Snapshot.of(wall).colour(5, 5));
    }
    assertThat(Snapshot.of(wall).look()).isEqualTo(last);
    assertThat(Snapshot.of(wall).generation()).isGreaterThan(130);
    assertThat(colours).startsWith(0xFF0000).endsWith(last.equals("red") ? 0xFF0000 : 0xFF);
    assertThat(colours.size() > 5).isEqualTo(last.equals("blue"));
  }

  @Test
  void aSoupThatIsPlayedDuringAStayIsTheOneThatStays() {
    start("show.stay = 'a'\nboard = {width = 6, height = 6}");
    var unused = wall.play(new Entry("soup:mirror"));
    rig.run(1000);
    String soup = Snapshot.of(wall).name();
    rig.run(300_000);
    assertThat(soup)
        .startsWith("soup:mirror:")
        .isEqualTo(Snapshot.of(wall).name())
        .isEqualTo(rig.store.current().get(Key.SHOW_STAY));
  }

  @Test
  void aStayingSeedThatIsDeletedIsReportedUntilTheStayEnds() throws IOException {
    start("show.stay = 'b'");
    Files.delete(folder.resolve("seeds/b.rle"));
    wall.reload();
    rig.run(1000);
    assertThat(wall.state().problem()).get().asString().contains("show.stay", "no seed \"b\"");
    after(Command.NEXT);
    rig.run(1000);
    assertThat(wall.state().problem()).isEmpty();
  }

  @Test
  void aNewRuleRunsOnFromTheBoardAndItsRestingCellsAreReported() {
    start("");
    rig.store.change(Map.of(Key.BOARD_RULE, "Transers"));
    rig.run(2500);
    assertThat(Snapshot.of(wall).board().states().get(5)).containsSequence(0, 2, 2, 2, 0);
  }

  @Test
  void playTakesACuesKeys() {
    start("");
    var unused = wall.play(Cues.read(Map.of("seed", "d", "look", "ruby", "generations", 3)));
    rig.run(4000);
    assertThat(Snapshot.of(wall))
        .extracting(Snapshot::name, Snapshot::look)
        .containsExactly("d", "ruby");
    rig.run(3000);
    assertThat(Snapshot.of(wall).name()).isEqualTo("b");
  }

  @Test
  void aTouchIsRefusedWholeIfItMissesTheWallOrTheWallIsDark() {
    start("");
    Touch.Cell corner = new Touch.Cell(0, 0);
    assertThatThrownBy(
            () -> wall.touch(new Touch(List.of(corner, new Touch.Cell(12, 0)), true, null)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("[12, 0]");
    assertThat(rig.draw().board().alive(0, 0)).isFalse();
    CompletableFuture<Void> drawn = wall.touch(new Touch(List.of(corner), true, null));
    assertThat(rig.draw().board().alive(0, 0)).isTrue();
    assertThat(drawn).isCompleted();
    rig.store.change(Map.of(Key.SHOW_ON, false));
    assertThatThrownBy(() -> wall.touch(new Touch(List.of(corner), true, null)))
        .isInstanceOf(BusyException.class);
  }

  @Test
  void theClockChangesTheShowWithAFadeAndWritesNothing() throws IOException {
    start(
"""
colors.alive = 'red'
light.brightness = 10
[shows.late]
playlist = ['e']
brightness = 90
from = '22:00'
to = '02:00'
""");
    String written = Files.readString(rig.store.current().file());
    sent.clear();
    rig.time = rig.time.withHour(1);
    rig.run(5000);
    assertThat(Snapshot.of(wall).name()).isEqualTo("e");
    assertThat(
            sent.stream()
                .map(
                    chain ->
                        IntStream.range(0, chain.length)
                            .map(n -> chain[n] & 0xFF)
                            .max()
                            .orElseThrow())
                .distinct())
        .hasSizeGreaterThan(50)
        .isSorted()
        .endsWith(230);
    rig.time = rig.time.withHour(2);
    rig.run(3000);
    assertThat(wall.state().brightness()).isEqualTo(10);
    assertThat(rig.store.current().file()).hasContent(written);
  }

  @Test
  void aStayOutlastsAChangeOfShowAndTheNightCapsItsBrightness() {
    start(
"""
show.stay = 'b'
night = {from = '23:00', to = '07:00', brightness = 5}
[shows.late]
playlist = ['e']
brightness = 90
from = '22:00'
to = '02:00'
""");
    rig.time = rig.time.withHour(23);
    rig.run(60_000);
    assertThat(Snapshot.of(wall).name()).isEqualTo("b");
    assertThat(wall.state().brightness()).isEqualTo(5);
    rig.store.change(Map.of(Key.SHOW_USE, "late"));
    rig.run(300);
    assertThat(Snapshot.of(wall).name()).isEqualTo("e");
  }

  @Test
  void saysWhichEntryPlaysEvenIfItIsListedTwiceAndThatASoupIsOnItsWay() {
    start("");
    rig.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("a", "b", "a", "soup")));
    after(Command.NEXT);
    after(Command.NEXT);
    assertThat(wall.caption())
        .extracting(Caption::entry, Caption::place, Caption::searching)
        .containsExactly(new Entry("a"), OptionalInt.of(2), false);
    after(Command.NEXT);
    assertThat(wall.caption().searching()).isTrue();
  }
}
