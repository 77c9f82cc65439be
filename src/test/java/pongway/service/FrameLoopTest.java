package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doNothing;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.onWall;
import static pongway.Fixtures.store;

import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.Log;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.io.Text;
import pongway.io.Watchdog;
import pongway.led.Mapper;
import pongway.life.Edges;
import pongway.output.LedOutput;
import pongway.output.Strip;
import pongway.pi.DeviceException;
import pongway.show.Animator;
import pongway.show.Backdrop;
import pongway.show.Player;

/** The loop with its lighting and output keeper, on a virtual clock. */
class FrameLoopTest {
  private final DeviceException busError = new DeviceException("The bus failed");

  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final Strip strip = mock();
  private final List<String> toSystemd = new ArrayList<>();
  private int opened;
  private LocalTime time = LocalTime.NOON;
  private long now = 5000 * MS;
  private ConfigStore store;
  private FrameLoop loop;
  private Lighting lighting;

  private void start(String toml, boolean service) {
    store = store(folder, toml, () -> now);
    Config config = store.current();
    Player player =
        Soak.playing(onWall(GLIDER, Edges.WRAP), config.timing(), config.palette(Backdrop.NONE));
    OutputOpener opener =
        (settings, size) -> {
          opened++;
          return new LedOutput(strip, new Mapper(size, settings.wiring()));
        };
    loop =
        new FrameLoop(
            player,
            new Animator(WALL, player, any -> () -> null),
            new OutputKeeper(opener, config.output(), service),
            new Systemd(message -> () -> toSystemd.add(message), service),
            () -> {});
    lighting = new Lighting(store, loop, () -> time);
  }

  /** Returns how many frames were drawn. The thread always wakes a little late. */
  private int run(int millis) {
    int frames = 0;
    lighting.follow();
    for (long end = now + millis * MS; now < end; frames++) {
      now = loop.draw(now) + MS / 2;
    }
    return frames;
  }

  @Test
  void drawsAtTheWiresRateWhileFadingAndAFewTimesASecondAtRest() {
    start("show.seed_pause_ms = 60000", false);
    assertThat(run(300)).isEqualTo(60);
    run(1000);
    assertThat(run(10_000)).isEqualTo(40);
  }

  @Test
  void switchedOffItSleepsButStillFeedsTheWatchdog() {
    start("show.on = false", true);
    run(1000);
    toSystemd.clear();
    assertThat(run(10_000)).isEqualTo(10);
    assertThat(toSystemd).hasSize(10).containsOnly("WATCHDOG=1");
  }

  @Test
  void aBusFailureIsRetriedAndLoggedOnceWhileTheShowGoesOn() {
    start("", false);
    run(100);
    doThrow(busError).when(strip).send(any());
    run(10_000);
    assertThat(loop.snapshot().generation()).isGreaterThan(5);
    assertThat(loop.problem()).contains("The bus failed. Still trying");
    assertThat(opened).isBetween(2, 11);
    doNothing().when(strip).send(any());
    run(3000);
    assertThat(log.linesWith("The bus failed")).hasSize(1);
    assertThat(log.linesWith("driven again")).hasSize(1);
    assertThat(loop.problem()).isEmpty();
  }

  @Test
  void aFirstFrameThatFailsEndsACommandButNotTheService() {
    doThrow(busError).when(strip).send(any());
    start("", false);
    assertThatThrownBy(() -> run(100)).isSameAs(busError);
    start("", true);
    run(100);
    assertThat(loop.problem()).isPresent();
  }

  @Test
  void theWallGoesDarkEvenAfterABug() {
    start("fade.mode = 'off'", false);
    run(100);
    loop.post(
        () -> {
          throw new IllegalStateException("a bug");
        });
    assertThatThrownBy(loop::run).hasMessage("a bug");
    verify(strip).send(new byte[3 * 145]);
    verify(strip).close();
  }

  @Test
  void newWiringReopensTheOutputAndOtherChangesDoNot() {
    start("", false);
    run(100);
    store.tryOut(Key.LIGHT_BRIGHTNESS, 5);
    run(100);
    assertThat(opened).isOne();
    store.tryOut(Key.WIRING_SERPENTINE, false);
    run(100);
    assertThat(opened).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"0, 145", "20, 165"})
  void nightFollowsTheClockWhereverItJumps(int brightness, int milliamps) {
    start(
        "light.brightness = 100\n"
            + "colors.alive = 'red'\n"
            + "fade.mode = 'off'\n"
            + "night = { from = '23:00', to = '07:00', brightness = "
            + brightness
            + " }",
        false);
    for (int hour : new int[] {0, 14, 3, 2, 7, 23}) {
      time = LocalTime.of(hour, 0);
      run(1000);
      assertThat(loop.milliamps()).isEqualTo(hour == 14 || hour == 7 ? 245 : milliamps);
    }
  }

  @Test
  void whileAnotherThreadHangsTheWatchdogGoesUnfed() {
    start("show.on = false", true);
    Watchdog.watch(
        () -> {
          now = System.nanoTime() + 20_000 * MS;
          run(5000);
        });
    assertThat(toSystemd).isEmpty();
  }

  private String darkAt(int hour) {
    time = LocalTime.of(hour, 0);
    run(1000);
    assertThat(loop.snapshot().on()).isEqualTo(lighting.dark().isEmpty());
    return lighting.dark().map(Text::word).orElse("lit");
  }

  @Test
  void wakeLightsTheWallUntilThatNightEndsOrItIsSwitchedOff() {
    start("night = { from = '23:00', to = '07:00' }", false);
    assertThat(darkAt(1)).isEqualTo("night");
    lighting.wake();
    assertThat(List.of(darkAt(2), darkAt(8), darkAt(23))).containsExactly("lit", "lit", "night");
    lighting.wake();
    store.change(Map.of(Key.SHOW_ON, false));
    assertThat(darkAt(23)).isEqualTo("off");
    store.change(Map.of(Key.SHOW_ON, true));
    assertThat(darkAt(23)).isEqualTo("night");
  }

  @Test
  void wakeBringsBackTheLastBrightnessAboveNothing() {
    start("light.brightness = 0\nshow.on = false", false);
    lighting.wake();
    assertThat(store.current().light().brightness()).isEqualTo(30);
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 7));
    assertThat(darkAt(12)).isEqualTo("lit");
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 0));
    assertThat(darkAt(12)).isEqualTo("brightness");
    lighting.wake();
    assertThat(store.current().light().brightness()).isEqualTo(7);
  }
}
