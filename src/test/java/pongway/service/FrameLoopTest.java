package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.doNothing;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls.Wake;
import pongway.control.WallState;
import pongway.io.Text;
import pongway.io.Watchdog;
import pongway.led.Fixture;
import pongway.output.LedOutput;
import pongway.output.Output;
import pongway.output.Strip;
import pongway.pi.DeviceException;
import pongway.service.OutputKeeper.OutputOpener;

/** The loop with its lighting and output keeper, on a virtual clock. */
class FrameLoopTest {
  private final DeviceException busError = new DeviceException("The bus failed");

  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final Strip strip = mock();
  private int opened;
  private SteppedWall rig;
  private List<String> toSystemd;
  private ConfigStore store;
  private FrameLoop loop;

  private void start(String toml, boolean service) {
    write(folder.resolve("seeds/glider.rle"), "bo$2bo$3o!");
    OutputOpener opener =
        (settings, size) -> {
          opened++;
          return new LedOutput(strip, new Fixture(size, settings.wiring()));
        };
    rig = new SteppedWall(folder, toml, opener, service);
    toSystemd = rig.toSystemd;
    store = rig.store;
    loop = rig.loop;
  }

  private int run(int millis) {
    return rig.run(millis);
  }

  @AfterEach
  void close() {
    rig.wall.close();
  }

  @Test
  void keepsToTheFrameRateOfItsOutput() {
    Output slow = mock();
    when(slow.frameNanos()).thenReturn(40 * MS);
    write(folder.resolve("seeds/glider.rle"), "bo$2bo$3o!");
    rig =
        new SteppedWall(
            folder,
            "show = {generation_ms = 20000, seed_pause_ms = 0}",
            (settings, size) -> slow,
            false);
    run(2000);
    assertThat(run(4000)).isEqualTo(100);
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
    assertThat(rig.wall.caption().generation()).isGreaterThan(5);
    assertThat(rig.wall.state().problem()).contains("The bus failed. Still trying");
    assertThat(opened).isBetween(2, 11);
    doNothing().when(strip).send(any());
    run(3000);
    assertThat(log.linesWith("The bus failed")).hasSize(1);
    assertThat(log.linesWith("driven again")).hasSize(1);
    assertThat(rig.wall.state().problem()).isEmpty();
  }

  @Test
  void aFirstFrameThatFailsEndsACommandButNotTheService() {
    doThrow(busError).when(strip).send(any());
    start("", false);
    assertThatThrownBy(() -> run(100)).isSameAs(busError);
    start("", true);
    run(100);
    assertThat(rig.wall.state().problem()).isPresent();
  }

  @Test
  void theWallGoesDarkEvenAfterABug() {
    start("fade.mode = 'off'", false);
    run(100);
    clearInvocations(strip);
    var unused =
        loop.submit(
            () -> {
              throw new IllegalStateException("a bug");
            },
            () -> true);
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
      rig.time = rig.time.withHour(hour);
      run(2500);
      assertThat(loop.milliamps()).isEqualTo(hour == 14 || hour == 7 ? 245 : milliamps);
    }
  }

  @Test
  void whileAnotherThreadHangsTheWatchdogGoesUnfed() {
    start("show.on = false", true);
    Watchdog.watch(
        () -> {
          rig.now = System.nanoTime() + 20_000 * MS;
          run(5000);
        });
    assertThat(toSystemd).doesNotContain("WATCHDOG=1");
  }

  private String darkAt(int hour) {
    rig.time = rig.time.withHour(hour);
    run(2500);
    assertThat(rig.wall.state().lit()).isEqualTo(rig.wall.state().dark().isEmpty());
    return rig.wall.state().dark().map(Text::word).orElse("lit");
  }

  @Test
  void wakeLightsTheWallUntilThatNightEndsOrItIsSwitchedOff() {
    start("night = { from = '23:00', to = '07:00' }", false);
    assertThat(darkAt(1)).isEqualTo("night");
    wake();
    assertThat(List.of(darkAt(2), darkAt(8), darkAt(23))).containsExactly("lit", "lit", "night");
    wake();
    store.change(Map.of(Key.SHOW_ON, false));
    assertThat(darkAt(23)).isEqualTo("off");
    store.change(Map.of(Key.SHOW_ON, true));
    assertThat(darkAt(23)).isEqualTo("night");
  }

  @Test
  void wakeBringsBackTheLastBrightnessAboveNothing() {
    start("light.brightness = 0\nshow.on = false", false);
    wake();
    assertThat(store.current().light().brightness()).isEqualTo(30);
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 7));
    assertThat(darkAt(12)).isEqualTo("lit");
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 0));
    assertThat(darkAt(12)).isEqualTo("brightness");
    wake();
    assertThat(store.current().light().brightness()).isEqualTo(7);
  }

  private void wake() {
    var unused = rig.wall.wake(Wake.LIT);
  }

  @Test
  void aFullWakeLiftsADimmedNightUntilSleepOrAChangeOfTheHours() {
    start("light.brightness = 60\nnight = { from = '00:00', to = '24:00', brightness = 2 }", false);
    wake();
    assertThat(rig.wall.state().brightness()).isEqualTo(2);
    var unused = rig.wall.wake(Wake.FULL);
    wake();
    assertThat(rig.wall.state())
        .extracting(WallState::brightness, WallState::woken)
        .containsExactly(60, true);
    unused = rig.wall.wake(Wake.NONE);
    assertThat(rig.wall.state().brightness()).isEqualTo(2);
    wake();
    store.change(Map.of(Key.NIGHT_BRIGHTNESS, 0));
    assertThat(darkAt(12)).isEqualTo("night");
  }

  @Test
  void afterADragDownToNothingWakeBringsBackTheBrightnessFromBeforeIt() {
    start("light.brightness = 60", false);
    List.of(41, 22, 5, 0).forEach(percent -> store.change(Map.of(Key.LIGHT_BRIGHTNESS, percent)));
    wake();
    assertThat(store.current().light().brightness()).isEqualTo(60);
  }
}
