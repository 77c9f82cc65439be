package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.config.keys.Key;
import pongway.control.Signal;
import pongway.io.BadInputException;
import pongway.led.Fixture;
import pongway.life.Board;
import pongway.life.Size;
import pongway.output.LedOutput;
import pongway.output.Strip;
import pongway.seed.Clock;
import pongway.show.animation.Caption;
import pongway.show.animation.Touch;
import pongway.show.playlist.Entry;

/** The clock seed on the whole service. It starts at 12:00, and the time moves only when told. */
class ClockShowTest {
  @TempDir Path folder;
  private SteppedWall rig;

  private void start(String toml) {
    write(folder.resolve("seeds/glider.rle"), "bo$2bo$3o!");
    rig =
        new SteppedWall(
            folder,
            toml,
            (settings, size) ->
                new LedOutput(mock(Strip.class), new Fixture(size, settings.wiring())),
            false);
    rig.run(1000);
  }

  @AfterEach
  void close() {
    rig.close();
  }

  private Caption caption() {
    return rig.wall.state().caption();
  }

  private static Board face(String time, int side) {
    Size wall = new Size(side, side);
    return Clock.draw("clock:24", wall, LocalTime.parse(time)).centredOn(wall);
  }

  /** Runs until the time comes back, and returns the last generation before that. */
  private long liveOnce() {
    long last = 0;
    for (int tenths = 0; tenths < 1000 && caption().generation() >= last; tenths++) {
      last = caption().generation();
      rig.run(100);
    }
    return last;
  }

  @ParameterizedTest
  @CsvSource({"0, 15000", "40000, 40000"})
  void theTimeStandsAndFollowsTheMinuteWithoutStandingLonger(int pause, int stands) {
    start("show = {stay = 'clock:24', seed_pause_ms = %d}".formatted(pause));
    assertThat(caption().board()).isEqualTo(face("12:00", 12));
    rig.run(7000);
    rig.time = rig.time.plusMinutes(1);
    rig.run(stands - 8500);
    assertThat(caption().board()).isEqualTo(face("12:01", 12));
    assertThat(caption().seed().board()).isEqualTo(face("12:01", 12));
    rig.run(2500);
    assertThat(caption().generation()).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'\"clock:24\"' | 10",
        "{seed = \"clock:24\", generations = 4} | 4",
        "{seed = \"clock:24\", generations = 30, rule = \"B/S\"} | 1"
      })
  void itLivesForAWhileAndComesBackAsTheTimeIsThen(String stay, int generations) {
    start("show.stay = " + stay);
    rig.run(15_200);
    rig.time = rig.time.withZoneSameInstant(ZoneId.of("Asia/Tokyo"));
    assertThat(liveOnce()).isEqualTo(generations);
    assertThat(caption().board()).isEqualTo(face("21:00", 12));
  }

  @Test
  void inAPlaylistItHandsOverToTheNextSeed() {
    start("show = {playlist = ['clock:12', 'glider'], shuffle = false}");
    assertThat(caption().name()).isEqualTo("clock:12");
    assertThat(liveOnce()).isEqualTo(10);
    assertThat(caption().name()).isEqualTo("glider");
  }

  @Test
  void aNewMinuteDoesNotWipeATouch() {
    start("show.stay = 'clock:24'");
    var unused = rig.wall.touch(new Touch(List.of(new Touch.Cell(0, 0)), true, null));
    rig.run(100);
    rig.time = rig.time.plusMinutes(1);
    rig.run(2000);
    assertThat(caption().board().alive(0, 0)).isTrue();
  }

  @Test
  void itIsDrawnAgainForANewBoardOrRefusedByName() {
    start("show.stay = 'clock:24'");
    rig.store.tryOut(Key.BOARD_WIDTH, 16);
    rig.store.tryOut(Key.BOARD_HEIGHT, 16);
    rig.run(1000);
    assertThat(caption().board()).isEqualTo(face("12:00", 16));
    rig.store.tryOut(Key.BOARD_HEIGHT, 8);
    rig.run(3000);
    assertThat(caption().name()).isEqualTo("glider");
    assertThat(rig.wall.state().problems().toString()).contains("clock:24 needs a board");
    assertThatThrownBy(() -> rig.wall.play(new Entry("clock:12")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("16x8");
  }

  @Test
  void aSignalShowsTheTime() {
    start("show.looks = ['classic']");
    var unused = rig.wall.signal(Signal.of(Map.of("seed", "clock:24")));
    rig.run(2000);
    byte[] rgb = rig.wall.picture().rgb();
    Board lit =
        new Board(
            new Size(12, 12),
            (x, y) ->
                (rgb[3 * (12 * y + x)] | rgb[3 * (12 * y + x) + 1] | rgb[3 * (12 * y + x) + 2])
                    != 0);
    assertThat(lit).isEqualTo(face("12:00", 12));
  }
}
