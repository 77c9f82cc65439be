package pongway.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.withSettings;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.config.Config;
import pongway.config.keys.Key;
import pongway.control.Json;
import pongway.control.Signal;
import pongway.control.WallState;
import pongway.io.BadInputException;
import pongway.led.Fixture;
import pongway.output.LedOutput;
import pongway.output.Strip;
import pongway.show.animation.Command;
import pongway.show.animation.Snapshot;

class SignalTest {
  @TempDir Path folder;
  private SteppedWall rig;
  private Wall wall;

  private void start(String toml) {
    write(folder.resolve("seeds/glider.rle"), "bo$2bo$3o!");
    write(folder.resolve("seeds/block.rle"), "2o$2o!");
    Strip strip = mock(Strip.class, withSettings().stubOnly());
    rig =
        new SteppedWall(
            folder,
            "show.stay = 'glider'\nlooks.mine.alive = 'blue'\n" + toml,
            (settings, size) -> new LedOutput(strip, new Fixture(size, settings.wiring())),
            false);
    wall = rig.wall;
    rig.run(5200);
  }

  @AfterEach
  void close() {
    wall.close();
  }

  private void signal(String json) {
    var unused = wall.signal(Signal.of(Json.readObject(json.replace('\'', '"').getBytes(UTF_8))));
  }

  @Test
  void pulsesOnceASecondAndGivesTheShowBackWhereItWas() {
    start("");
    Snapshot before = Snapshot.of(wall);
    signal("{'color': 'red', 'seconds': 4}");
    List<Integer> reds = new ArrayList<>();
    for (int tenth = 0; tenth < 39; tenth++) {
      rig.run(100);
      reds.add(Snapshot.of(wall).colour(0, 0) >> 16);
    }
    assertThat(wall.state().source()).isEqualTo(WallState.Source.SIGNAL);
    assertThat(
            IntStream.range(1, 38)
                .filter(n -> reds.get(n) > reds.get(n - 1) && reds.get(n) >= reds.get(n + 1)))
        .hasSize(4);
    rig.run(200);
    assertThat(wall.state().source()).isEqualTo(WallState.Source.SHOW);
    assertThat(Snapshot.of(wall).colour(0, 0)).as("still fading back").isNotZero();
    assertThat(Snapshot.of(wall))
        .extracting(Snapshot::generation, Snapshot::board)
        .containsExactly(before.generation(), before.board());
    rig.run(2000);
    assertThat(Snapshot.of(wall).generation()).isEqualTo(before.generation() + 2);
  }

  @Test
  void aNewSignalReplacesTheLastAndAPausedShowStaysPaused() {
    start("");
    var unused = wall.obey(Command.PAUSE);
    signal("{'color': 'red', 'seconds': 300}");
    rig.run(1000);
    signal("{'seed': 'block', 'look': 'mine', 'seconds': 20}");
    rig.run(19_000);
    assertThat(List.of(Snapshot.of(wall).colour(5, 5), Snapshot.of(wall).colour(0, 0)))
        .containsExactly(0xFF, 0);
    rig.run(2000);
    assertThat(wall.state().source()).isEqualTo(WallState.Source.SHOW);
    assertThat(Snapshot.of(wall).paused()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"show.on", "board.width"})
  void aSignalMayFollowOneThatASettingEndedSinceTheLastFrame(String key) {
    start("");
    signal("{'seed': 'glider', 'seconds': 30}");
    rig.run(1000);
    rig.store.change(
        key.equals("show.on") ? Map.of(Key.SHOW_ON, false) : Map.of(Key.BOARD_WIDTH, 16));
    signal("{'color': 'red', 'wake': true}");
    rig.run(500);
    assertThat(Snapshot.of(wall).colour(11, 11) >> 16).isGreaterThan(200);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "show.on = false",
        "light.brightness = 0",
        "night = {from = '00:00', to = '24:00'}"
      })
  void aDarkWallLightsOnlyForASignalThatWakesAndIsThenDarkAgain(String dark) {
    start(dark);
    Config before = rig.store.current();
    signal("{'color': 'white', 'seconds': 2}");
    rig.run(500);
    assertThat(wall.state().milliamps()).isEqualTo(145);
    signal("{'color': 'white', 'seconds': 2, 'wake': true}");
    rig.run(500);
    assertThat(wall.state().milliamps()).isBetween(1000, 1500);
    rig.run(3000);
    assertThat(wall.state().milliamps()).isEqualTo(145);
    assertThat(wall.state().lit()).isFalse();
    assertThat(rig.store.current()).isSameAs(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{'color': 'red', 'seed': 'block'}",
        "{'color': 'redd'}",
        "{'color': 'red', 'seconds': 301}",
        "{'color': 'red', 'wake': 1}",
        "{'seed': 'none'}",
        "{'seed': 'block', 'look': 'none'}",
        "{'seed': '../block'}"
      })
  void aBadSignalIsRefused(String json) {
    start("");
    assertThatThrownBy(() -> signal(json)).isInstanceOf(BadInputException.class);
  }
}
