package pongway.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.config.keys.Key;
import pongway.io.BadInputException;

class LedMapTest {
  private static final String TOML = "board = { width = 2, height = 2 }\nwiring.map = 'map.json'\n";

  @TempDir Path folder;
  private long now;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"map": [0, 1,;2, 1]}                    | map.json:2: pixel 1 is used twice, by map[1] (row 1, column 2) and map[3] (row 2, column 2)
          {"map": [0, 1, 2]}                       | map.json:1: the map has 3 entries, but a board of 2x2 has 4
          {"map": [0, 1, 2, 3],;"width": 4}        | map.json:2: the map's width is "4"
          {"map": [0, 1, 2.5, 3]}                  | map[2] (row 2, column 1) is "2.5"
          {"map": [0, -2, 2, 3]}                   | map[1] (row 1, column 2) is "-2"
          {"map": [0, 1;2, 3]}                     | map.json:2: this is not JSON at column 1
          {"map": [0, 1,                           | this is not JSON
          {"map": [-1, -1, -1, -1]}                | no pixels
          {"width": 2, "map": [0, 1, 2];}          | map.json:1: the map has 3 entries
          {"width": 2, "width": 2, "map": [0]}     | add "width": 2 and "height": 2
          {"width": 2, "height": 1, "map": [0, 1]} | the map's height is "1"
          {"width":2,"height":2,"map":[0,1,2,3,4]} | the map has 5 entries
          {"width": 2, "height": 2, "map": []}     | no pixels
          [1, 0,;-1, 1]                            | map.json:1: this looks like WLED's 2d-gaps.json
          [1, 1, 1, 1, 1, 1]                       | Write a ledmap.json instead
          []                                       | no pixels
          [0, 1, 2, 3]                             | no pixels
          """)
  void aFaultIsRefusedWithItsPosition(String json, String message) {
    write(folder.resolve("map.json"), json.replace(';', '\n'));
    assertThatThrownBy(() -> store(folder, TOML, () -> 0))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  private void pass(ConfigStore store) {
    for (int n = 0; n < 30; n++) {
      store.poll();
      now += 100 * MS;
    }
  }

  @Test
  void itReloadsLiveSurvivesASaveAndABadOneChangesNothingEvenAtABoot() {
    Path map = write(folder.resolve("map.json"), "{\"n\": \"mine\", \"map\": [3, 2, 1, 0]}");
    Supplier<ConfigStore> boot =
        () ->
            new ConfigStore(
                ConfigFile.find(folder.resolve("pongway.toml")),
                Map.of(),
                new LastGood(folder.resolve("copy")),
                () -> now);
    write(folder.resolve("pongway.toml"), TOML);
    ConfigStore store = boot.get();
    write(map, "{\"map\": [0, -1, 9, 1,]}");
    store.change(Map.of(Key.SHOW_ON, false));
    pass(store);
    assertThat(store.current().wiring().map()).containsExactly(0, -1, 9, 1);
    assertThat(store.current().chainLength()).isEqualTo(11);
    write(map, "{\"map\": [0, 0, 9, 1]}");
    pass(store);
    for (ConfigStore each : List.of(store, boot.get())) {
      assertThat(each.problem().orElseThrow().error()).contains("used twice");
      assertThat(each.current().wiring().map()).containsExactly(0, -1, 9, 1);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'width': 2, 'height': 2, 'map': [2, 0]}",
        "{'map': [2, 0], 'height': 2, 'width': 2}",
        "{'height': 2, 'map': [2, 0], 'n': 'mine', 'width': 2}"
      })
  void aShortMapOfTheBoardsSizeLeavesTheLastBallsWithoutPixels(String json) {
    write(folder.resolve("map.json"), json.replace('\'', '"'));
    assertThat(store(folder, TOML, () -> 0).current().wiring().map()).containsExactly(2, 0, -1, -1);
  }
}
