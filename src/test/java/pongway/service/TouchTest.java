package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.withSettings;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.Fixtures;
import pongway.Log;
import pongway.config.keys.Key;
import pongway.led.Fixture;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.life.ahead.Fate;
import pongway.output.LedOutput;
import pongway.output.Strip;
import pongway.show.animation.Command;
import pongway.show.animation.Moment;
import pongway.show.animation.Snapshot;
import pongway.show.animation.Touch;

/** How the whole service answers a touch, and when the show moves on after one. */
class TouchTest {
  private static final int[] BLOCK = {0, 0, 1, 0, 0, 1, 1, 1};
  private static final int[] EVERY_CELL =
      IntStream.range(0, 144).flatMap(n -> IntStream.of(n % 12, n / 12)).toArray();

  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private byte[] sent = {};
  private SteppedWall rig;

  private void start(String toml) {
    write(folder.resolve("seeds/a.rle"), "3o!");
    write(folder.resolve("seeds/b.rle"), "3o!");
    Strip strip = mock(Strip.class, withSettings().stubOnly());
    doAnswer(call -> sent = call.<byte[]>getArgument(0).clone()).when(strip).send(any());
    rig =
        new SteppedWall(
            folder,
            toml,
            (settings, size) -> new LedOutput(strip, new Fixture(size, settings.wiring())),
            false);
    rig.run(1000);
  }

  private void startQuickly(String toml) {
    start("fade.mode = 'off'\nshow.generation_ms = 100\n" + toml);
  }

  @AfterEach
  void close() {
    rig.wall.close();
  }

  @Test
  void aKeptSeedAndNewNotesLeaveTheWallAsItIsButNewCellsPlay() {
    start("show.seed_pause_ms = 600000\nshow.playlist = ['a']");
    touch(true, BLOCK);
    var asked = rig.wall.moment();
    rig.run(2000);
    Moment moment = asked.join().orElseThrow();
    byte[] before = sent;
    rig.wall.library().changes().keep(moment.pattern().get(), 0, moment.cue().wall());
    saveAndWait("#C notes\n3o!");
    assertThat(rig.wall.caption()).isEqualTo(moment.caption());
    assertThat(sent).isEqualTo(before);
    saveAndWait("4o!");
    assertThat(rig.wall.caption().board().population()).isEqualTo(4);
  }

  private void saveAndWait(String text) {
    write(folder.resolve("seeds/a.rle"), text);
    rig.wall.reload();
    rig.run(5000);
  }

  private Snapshot touch(boolean alive, int... xy) {
    List<Touch.Cell> cells =
        IntStream.range(0, xy.length / 2)
            .mapToObj(n -> new Touch.Cell(xy[2 * n], xy[2 * n + 1]))
            .toList();
    var unused = rig.wall.touch(new Touch(cells, alive, null));
    return rig.draw();
  }

  private Snapshot after(long millis) {
    rig.run(millis);
    return rig.draw();
  }

  private Snapshot after(Command command) {
    var unused = rig.wall.obey(command);
    return after(10);
  }

  private long litLeds() {
    return IntStream.range(0, sent.length).filter(n -> sent[n] != 0).count();
  }

  @ParameterizedTest
  @ValueSource(strings = {"off", "crossfade", "half-generation"})
  void aTouchIsOnTheWireAtOnceOnADimSlowWall(String mode) {
    start(
        "show.playlist = ['a']\nshow.generation_ms = 20000\nlight.brightness = 2\nfade.mode = '"
            + mode
            + "'");
    rig.run(4000);
    touch(false, EVERY_CELL);
    rig.run(1000);
    long before = litLeds();
    touch(true, BLOCK);
    assertThat(litLeds()).isGreaterThanOrEqualTo(before + 4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"'a'", "{seed = 'a', generations = 20}"})
  void anEmptiedBoardWaits30SecondsAfterTheLastTouch(String cue) {
    startQuickly("show.playlist = [" + cue + ", 'b']");
    touch(false, EVERY_CELL);
    rig.run(20_000);
    touch(false, 0, 0);
    Snapshot waiting = after(29_500);
    assertThat(waiting.name()).isEqualTo("a");
    assertThat(waiting.board().population()).isZero();
    assertThat(after(1000).name()).isEqualTo("b");
  }

  @Test
  void afterThatTheNewBoardsFateDecides() {
    start("fade.mode = 'off'\nshow.playlist = [{seed = 'a', generations = 5}, 'b']");
    touch(false, EVERY_CELL);
    Board board = touch(true, 5, 4, 6, 4, 4, 5, 5, 5, 5, 6).board();
    Fate fate = Fate.of(new Seed("drawn", board, Fixtures.TORUS));
    assertThat(fate.settlesAt()).isGreaterThan(40);
    assertThat(after(40_000).name()).isEqualTo("a");
  }

  @Test
  void aTouchKeepsACueThatHadEndedButNotOneThatWasSkipped() {
    startQuickly("show.playlist = [{seed = 'a', generations = 20}, 'b']");
    while (rig.cues.isEmpty()) {
      rig.now += 10 * Fixtures.MS;
      rig.draw();
    }
    long generation = touch(true, BLOCK).generation();
    assertThat(after(5000).name()).isEqualTo("a");
    assertThat(rig.draw().generation()).isGreaterThan(generation + 40);
    var unused = rig.wall.obey(Command.NEXT);
    touch(true, BLOCK);
    assertThat(after(10).name()).isEqualTo("b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"show.stay = 'a'", "show.playlist = ['a']"})
  void aStayOrALoneSeedKeepsTheTouchedBoardUntilARestart(String toml) {
    startQuickly(toml);
    touch(true, BLOCK);
    rig.store.change(Map.of(Key.SHOW_GENERATION_MS, 200L, Key.COLORS_STAYING_ALIVE, "red"));
    assertThat(after(120_000).board().population()).isEqualTo(7);
    assertThat(after(Command.RESTART).board().population()).isEqualTo(3);
  }
}
