package pongway.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.receive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.led.Light;
import pongway.led.Wiring;
import pongway.pi.DeviceException;
import pongway.pi.RecordingBus;
import pongway.show.Srgb;

class LedArrayTest {
  private static final Duration SECOND = Duration.ofSeconds(1);

  @TempDir Path folder;
  private final VirtualTimer timer = new VirtualTimer();
  private RecordingBus bus;

  @BeforeEach
  void openBus() throws IOException {
    bus = new RecordingBus(folder);
  }

  private LedArray open(LedArray.Builder builder) {
    return timer.drive(builder).spi(bus.spi).open();
  }

  private static int milliamps(List<Integer> frame) {
    return Light.milliamps(frame.size() / 3, frame.stream().mapToInt(level -> level).sum());
  }

  @Test
  void startsDarkAndChangesOnlyWhenShown() {
    try (LedArray leds = open(LedArray.strip(2).brightness(100))) {
      leds.fill(0xFF0000FF);
      leds.set(1, 0xFF8000);
      timer.advance(1000 * MS);
      assertThat(bus.frames).containsOnly(List.of(0, 0, 0, 0, 0, 0));
      leds.show();
      assertThat(bus.lastFrame()).containsExactly(0, 0, 255, 55, 255, 0);
    }
  }

  @Test
  void refreshesTheShownPictureFourTimesASecond() {
    try (LedArray leds = open(LedArray.strip(1).brightness(100))) {
      leds.fill(0xFF0000);
      leds.show();
      leds.fill(0x00FF00);
      bus.frames.clear();
      timer.advance(1000 * MS);
      assertThat(bus.frames).hasSize(4).containsOnly(List.of(0, 255, 0));
    }
  }

  @Test
  void fadesAndRefreshesOnTheRealClockToo() throws InterruptedException {
    try (LedArray leds = LedArray.strip(1).brightness(100).spi(bus.spi).open()) {
      leds.fill(0xFF0000);
      leds.fade(Duration.ofMillis(10));
      bus.frames.clear();
      await().until(() -> bus.frames.contains(List.of(0, 255, 0)));
    }
  }

  @Test
  void aFadeTakesItsTimeAndIsDithered() throws InterruptedException {
    try (LedArray leds = open(LedArray.strip(1).brightness(4))) {
      leds.fill(0xFF0000);
      leds.fade(SECOND);
      assertThat(timer.now()).isEqualTo(1000 * MS);
      List<Integer> reds = bus.levelsOf(1);
      assertThat(reds).hasSize(402).startsWith(0).endsWith(10);
      assertThat(reds).as("dithered").isNotEqualTo(reds.stream().sorted().toList());
      leds.fade(SECOND);
      assertThat(timer.now()).as("with nothing to change").isEqualTo(2000 * MS);
    }
  }

  @Test
  void anInterruptedFadeJumpsToItsEnd() {
    try (LedArray leds = open(LedArray.strip(1).brightness(100))) {
      leds.fill(0xFF0000);
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> leds.fade(SECOND)).isInstanceOf(InterruptedException.class);
      assertThat(bus.lastFrame()).containsExactly(0, 255, 0);
    }
  }

  @Test
  void everyFrameKeepsToTheDefaultPowerLimitAndOnlyBrightPicturesAreDimmed()
      throws InterruptedException {
    try (LedArray leds = open(LedArray.strip(300).brightness(100))) {
      for (int colour : new int[] {0xFFFFFF, 0xFF0000, 0x00FFFF}) {
        leds.fill(colour);
        leds.fade(SECOND);
      }
      assertThat(bus.frames.stream().mapToInt(LedArrayTest::milliamps).max().orElseThrow())
          .isBetween(480, 500);
      leds.fill(0);
      leds.set(299, 0xFF0000);
      leds.show();
      assertThat(bus.lastFrame()).endsWith(0, 255, 0);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {150, 700, 3000})
  void aLimitOfYourOwnIsKeptAndUsed(int limit) throws InterruptedException {
    try (LedArray leds = open(LedArray.strip(100).brightness(100).maxMilliamps(limit))) {
      leds.fill(0xFFFFFF);
      leds.fade(SECOND);
      leds.animate(SECOND, (x, y, seconds) -> LedArray.hue(x / 7.0 + seconds));
      assertThat(bus.frames.stream().mapToInt(LedArrayTest::milliamps).max().orElseThrow())
          .isBetween(limit - 25, limit);
    }
  }

  @Test
  void picturesThatKeepComingAreDitheredBetweenTheCallsAndTheLastOneSettles() {
    try (LedArray leds = open(LedArray.strip(1).brightness(10))) {
      for (int green = 70; green <= 100; green++) {
        leds.fill(green << 8);
        leds.show();
        bus.frames.clear();
        timer.advance(100 * MS);
        if (green > 72) {
          assertThat(bus.levelsOf(0).stream().mapToInt(level -> level).average().orElseThrow())
              .isCloseTo(25.5 * Srgb.light(green, 2), within(0.05));
        }
      }
      timer.advance(200 * MS);
      bus.frames.clear();
      timer.advance(1000 * MS);
      assertThat(bus.levelsOf(0)).containsExactly(3, 3, 3, 3);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 16})
  void noShowOfAnAnimationIsLateOrLeftOut(int millisApart) {
    try (LedArray leds = open(LedArray.strip(1).brightness(100))) {
      for (int n = 1; n <= 7; n++) {
        leds.fill((n & 4) / 4 * 0xFF0000 | (n & 2) / 2 * 0xFF00 | (n & 1) * 0xFF);
        leds.show();
        if (millisApart > 0) {
          timer.advance(millisApart * MS);
        }
      }
      timer.advance(0);
      assertThat(bus.frames.stream().distinct()).hasSize(8);
      assertThat(bus.lastFrame()).containsOnly(255);
    }
  }

  @Test
  void thePowerLimitDoesNotPulseWithAnEffectAndALoneShowGetsItsFullLight()
      throws InterruptedException {
    try (LedArray leds = open(LedArray.strip(50).brightness(100))) {
      leds.animate(
          Duration.ofSeconds(4), (x, y, seconds) -> x == 0 || seconds % 1 < 0.5 ? 0x00FF00 : 0);
      List<Integer> steady = bus.levelsOf(0).subList(1, bus.frames.size());
      assertThat(steady).allMatch(level -> level == 114 || level == 115);
      leds.show();
      assertThat(bus.lastFrame().get(0)).isEqualTo(255);
    }
  }

  @Test
  void anEffectIsAskedForEveryFrameUntilTheTimeIsUpAndSeesThePreviousOne()
      throws InterruptedException {
    try (LedArray leds = open(LedArray.matrix(3, 2))) {
      timer.advance(70 * MS);
      leds.set(0, 1, 0x123456);
      List<Double> times = new ArrayList<>();
      leds.animate(
          SECOND,
          (x, y, seconds) -> {
            times.add(seconds);
            return 0xFF000000 | leds.get((x + leds.width() - 1) % leds.width(), y);
          });
      assertThat(timer.now()).isEqualTo(1070 * MS);
      assertThat(times).hasSize(6 * 400).isSorted().startsWith(0.0).endsWith(0.9975);
      assertThat(List.of(leds.get(0, 1), leds.get(1, 1), leds.get(2, 1)))
          .containsExactly(0, 0x123456, 0);
    }
  }

  @Test
  void anEffectThatThrowsEndsTheAnimationAndClosingStillDarkens() {
    RuntimeException bug = new ArithmeticException();
    try (LedArray leds = open(LedArray.strip(1))) {
      LedArray.Effect faulty =
          (x, y, seconds) -> {
            if (seconds > 0.5) {
              throw bug;
            }
            return 0xFFFFFF;
          };
      assertThatThrownBy(() -> leds.animate(SECOND, faulty)).isSameAs(bug);
      assertThat(bus.lastFrame()).doesNotContain(0);
    }
    assertThat(bus.lastFrame()).containsOnly(0);
  }

  @Test
  void closingEndsAnAnimationThatWouldRunForEver() throws InterruptedException {
    LedArray leds = open(LedArray.strip(1));
    timer.at(500 * MS, leds::close);
    leds.animate(ChronoUnit.FOREVER.getDuration(), (x, y, seconds) -> 0xFFFFFF);
    assertThat(timer.now()).isEqualTo(500 * MS);
    assertThat(bus.lastFrame()).containsOnly(0);
  }

  @ParameterizedTest
  @CsvSource({"0, FF0000", "0.0834, FF8000", "0.5, 00FFFF", "7.33333, 00FF00", "-0.16667, FF00FF"})
  void hueGoesRoundTheRainbow(double turns, String colour) {
    assertThat("%06X".formatted(LedArray.hue(turns))).isEqualTo(colour);
  }

  @Test
  void theTerminalGetsFullBrightnessAndALongStripGoesOnInTheNextLine() {
    PrintStream real = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed));
    try (LedArray leds = timer.drive(LedArray.strip(600)).terminal().open()) {
      leds.set(40, 0xFF8000);
      leds.show();
    } finally {
      System.setOut(real);
    }
    assertThat(printed.toString(UTF_8))
        .contains("\033[2;3H\033[38;2;255;128;0m ●")
        .endsWith(Screen.LEAVE);
  }

  @Test
  void overDdpAHeldPictureIsSentAgainWithNoPowerLimit() throws IOException {
    try (DatagramSocket receiver = new DatagramSocket(0, InetAddress.getLoopbackAddress());
        LedArray leds =
            timer
                .drive(LedArray.strip(2).brightness(100).maxMilliamps(1))
                .ddp("127.0.0.1:" + receiver.getLocalPort())
                .open()) {
      assertThat(receive(receiver)).endsWith(0, 0, 0, 0, 0, 0);
      leds.fill(0xFF0000);
      leds.show();
      assertThat(receive(receiver)).endsWith(255, 0, 0, 255, 0, 0);
      timer.advance(250 * MS);
      assertThat(receive(receiver)).endsWith(255, 0, 0, 255, 0, 0);
    }
  }

  @Test
  void aMatrixSnakesFromTheTopLeft() {
    try (LedArray leds = open(LedArray.matrix(3, 2).brightness(100))) {
      leds.set(0, 1, 0x00FF00);
      leds.show();
      assertThat(bus.lastFrame().indexOf(255)).isEqualTo(3 * 5);
    }
  }

  @Test
  void takesTheWiringOfTheWall() {
    try (LedArray leds = open(LedArray.matrix(12, 12).wiring(Wiring.PING_PONG).brightness(100))) {
      leds.set(0, 0, 0x00FF00);
      leds.show();
      assertThat(bus.lastFrame()).hasSize(3 * 145);
      assertThat(bus.lastFrame().indexOf(255)).isEqualTo(3 * 133);
    }
  }

  @Test
  void anRgbwStripUsesItsWhite() {
    try (LedArray leds =
        open(LedArray.strip(2).colorOrder(Wiring.ColorOrder.GRBW).brightness(100))) {
      leds.set(0, 0xFFFFFF);
      leds.set(1, 0xFF0000);
      leds.show();
      assertThat(bus.lastFrame()).containsExactly(0, 0, 0, 255, 0, 255, 0, 0);
    }
  }

  @Test
  void closingDarkensFreesTheBusAndRefusesMoreDrawing() {
    LedArray leds = open(LedArray.strip(1));
    leds.fill(0xFFFFFF);
    leds.show();
    bus.frames.clear();
    leds.close();
    leds.close();
    timer.advance(1000 * MS);
    assertThat(bus.frames).containsExactly(List.of(0, 0, 0));
    assertThat(bus.spi.isOpen()).isFalse();
    assertThatIllegalStateException().isThrownBy(leds::show).withMessageContaining("closed");
    assertThatIllegalStateException().isThrownBy(() -> leds.set(0, 0));
    assertThatIllegalStateException().isThrownBy(() -> leds.fill(0));
    assertThatIllegalStateException().isThrownBy(() -> leds.fade(SECOND));
  }

  @Test
  void closingDuringAFadeEndsItDark() throws InterruptedException {
    LedArray leds = open(LedArray.strip(1));
    timer.at(500 * MS, leds::close);
    leds.fill(0xFFFFFF);
    leds.fade(SECOND);
    assertThat(timer.now()).isEqualTo(500 * MS);
    assertThat(bus.lastFrame()).containsOnly(0);
  }

  @Test
  void aFailedRefreshIsThrownByTheNextCallWhichMayBeTriedAgain() {
    LedArray leds = open(LedArray.strip(1).brightness(100));
    bus.failing = true;
    timer.advance(1000 * MS);
    bus.failing = false;
    leds.fill(0xFF0000);
    assertThatThrownBy(leds::show)
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll("could not be refreshed", "The SPI bus at");
    leds.show();
    assertThat(bus.lastFrame()).containsExactly(0, 255, 0);

    bus.failing = true;
    timer.advance(1000 * MS);
    assertThatThrownBy(leds::close).isInstanceOf(DeviceException.class);
    assertThat(bus.spi.isOpen()).isFalse();
  }

  @Test
  void aDeviceThatDoesNotWorkFailsAtOpenAndIsFreed() {
    bus.failing = true;
    assertThatThrownBy(() -> open(LedArray.strip(1))).isInstanceOf(DeviceException.class);
    assertThat(bus.spi.isOpen()).isFalse();
    assertThatThrownBy(() -> LedArray.strip(1).spi(folder.resolve("absent")).open())
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll("absent does not exist", ".terminal()");
  }

  @Test
  void namesAPixelThatDoesNotExist() {
    try (LedArray leds = open(LedArray.matrix(3, 2))) {
      assertThatThrownBy(() -> leds.set(6, 0))
          .hasMessage("There is no pixel 6. The pixels are 0 to 5");
      assertThatThrownBy(() -> leds.set(-1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
      assertThatThrownBy(() -> leds.set(3, 0, 0))
          .hasMessage("There is no pixel [3,0]. The pixels are [0,0] to [2,1]");
    }
  }

  @Test
  void refusesSettingsThatCannotWork() {
    assertRefused(() -> LedArray.strip(0), "1 to 65536 pixels");
    assertRefused(() -> LedArray.matrix(65_536, 65_536), "1 to 65536 pixels");
    assertRefused(() -> LedArray.strip(1).brightness(255), "0 to 100");
    assertRefused(() -> LedArray.strip(1).ws281x(10), "use SPI");
    assertRefused(() -> open(LedArray.strip(600)), "600 mA even when dark");
    for (String address : List.of("", "http://wled.local", "wled.local/json", "a:b", "a:70000")) {
      assertRefused(() -> LedArray.strip(1).ddp(address), "is not an address such as");
    }
    assertRefused(() -> LedArray.strip(3).wiring(mapOf(0, 1)), "2 entries");
    assertRefused(() -> LedArray.strip(2).wiring(mapOf(1, 1)), "twice");
    assertRefused(() -> LedArray.strip(2).wiring(mapOf(-1, -1)), "no pixel");
  }

  private static Wiring mapOf(Integer... places) {
    return new Wiring(
        Wiring.Corner.TOP_LEFT,
        Wiring.Direction.ROWS,
        false,
        0,
        Wiring.ColorOrder.GRB,
        0,
        List.of(places));
  }

  private static void assertRefused(Runnable call, String reason) {
    assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(reason);
  }

  @Test
  void namesNoLifeType() {
    assertThat(
            Stream.of(LedArray.class, LedArray.Builder.class)
                .flatMap(type -> Stream.of(type.getMethods()))
                .map(Method::toGenericString))
        .noneMatch(signature -> signature.contains("pongway.life"));
  }
}
