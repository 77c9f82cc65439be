package pongway.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static pongway.Fixtures.mockControls;
import static pongway.Fixtures.store;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.life.Edges;
import pongway.show.animation.Command;

class KeysTest {
  private final Controls controls = mockControls();
  private final Runnable quit = mock();
  @TempDir Path folder;

  private ConfigStore type(String toml, String keys) {
    ConfigStore store = store(folder, toml, () -> 0);
    keys.chars().forEach(new Keys(controls, store, quit)::type);
    return store;
  }

  static Stream<Arguments> commands() {
    return Stream.of(
        arguments("\033[D", Command.RESTART),
        arguments("\033OC", Command.NEXT),
        arguments("\033[1;5C", Command.NEXT),
        arguments("p", Command.PREVIOUS),
        arguments(" ", Command.TOGGLE_PAUSE),
        arguments("\033.", Command.STEP));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void sendsCommands(String keys, Command command) {
    type("", keys);
    verify(controls).obey(command);
    verifyNoMoreInteractions(controls, quit);
  }

  @Test
  void bAndQQuitButDownAndF2WhichEndInThoseLettersDoNot() {
    type("", "bQ\033[B\033OQ");
    verify(quit, times(2)).run();
  }

  @Test
  void fAndWCycleAndPassOverEdgesThatTheRuleForbids() {
    assertThat(type("", "fw").current().publicSettings())
        .contains(entry(Key.FADE_MODE, "off"), entry(Key.BOARD_EDGES, "dead"));
    assertThat(type("board.rule = 'B0/S'", "www").current().world().edges()).isEqualTo(Edges.WRAP);
  }

  @Test
  void fAndWChangeNothingOnceTheWallIsStopping() {
    ConfigStore store = type("", "");
    var before = store.current();
    store.close();
    "fw".chars().forEach(new Keys(controls, store, quit)::type);
    assertThat(store.current()).isSameAs(before);
  }

  @Test
  void sStaysAndEndsAStay() {
    assertThat(type("show.stay = 'a'", "ss").current().stay()).isEmpty();
    verify(controls).stay();
  }
}
