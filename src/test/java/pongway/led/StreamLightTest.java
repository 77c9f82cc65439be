package pongway.led;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pongway.Fixtures.MS;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pongway.Fixtures;
import pongway.show.Frame;
import pongway.show.StreamFader;

class StreamLightTest {
  private static final Light DIM = new Light(10, 100_000);
  private static final Light LIMITED = new Light(100, 800);

  private final StreamFader fader = new StreamFader(Fixtures.WALL);
  private final Pipeline pipeline = new Pipeline(new Fixture(Fixtures.WALL, Wiring.RASTER), true);
  private long now;

  private static byte[] rgb(IntUnaryOperator valueOfByte) {
    byte[] rgb = new byte[432];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = (byte) valueOfByte.applyAsInt(i);
    }
    return rgb;
  }

  /** Sends one frame of a stream at 20 frames a second, and returns the chain every 5 ms. */
  private List<byte[]> send(IntUnaryOperator valueOfByte, Light light) {
    fader.fadeTo(rgb(valueOfByte), false, now, 50 * MS);
    List<byte[]> chains = new ArrayList<>();
    for (int n = 0; n < 10; n++, now += 5 * MS) {
      chains.add(pipeline.render(fader.frameAt(now), light).clone());
      assertThat(pipeline.milliamps()).isLessThanOrEqualTo(light.maxMilliamps());
    }
    return chains;
  }

  private static IntStream channel(List<byte[]> chains, int at) {
    return chains.stream().mapToInt(chain -> chain[at] & 0xFF);
  }

  @Test
  void everyLevelIsShownExactlyAtFullBrightness() {
    byte[] all = rgb(i -> i);
    fader.fadeTo(all, false, 0, 0);
    assertThat(pipeline.render(fader.frameAt(0), new Light(100, 100_000))).isEqualTo(all);
  }

  @Test
  void gammaReadsScreenColoursAndAScreenShowsWhatTheLedsDo() {
    Light full = new Light(100, 100_000);
    fader.fadeTo(rgb(i -> 128), true, 0, 0);
    assertThat(pipeline.render(fader.frameAt(0), full)).containsOnly(55);
    assertThat(fader.frameAt(0).to(0)).isEqualTo(0x808080);
    fader.fadeTo(rgb(i -> 55), false, 0, 0);
    Frame copy = fader.frameAt(0).copyInto(new Frame(Fixtures.WALL));
    assertThat(copy.rgb()[0]).isEqualTo((byte) 128);
  }

  @Test
  void aDimRampShowsTheTenthsBetweenLevels() {
    send(i -> 38, DIM);
    send(i -> 39, DIM);
    for (int value = 40; value < 90; value++) {
      int sent = value;
      // Each of the ten frames is on its way from the value before, so they average 0.55 below.
      assertThat(channel(send(i -> sent, DIM), 200).average().orElseThrow())
          .isCloseTo((value - 0.55) / 10, within(0.1));
    }
  }

  @Test
  void aPictureThatIsRepeatedSettlesOnWholeLevels() {
    send(i -> 30, DIM);
    for (int n = 0; n < 9; n++) {
      send(i -> 46, DIM);
    }
    assertThat(send(i -> 46, DIM)).allSatisfy(chain -> assertThat(chain).containsOnly(5));
    assertThat(fader.isStill()).isTrue();
  }

  @Test
  void aStillBallDoesNotFlickerBesideAMovingOne() {
    List<byte[]> chains = new ArrayList<>();
    for (int n = 0; n < 20; n++) {
      int moving = 10 * n;
      chains.addAll(send(i -> i < 3 ? moving : 44, DIM));
    }
    assertThat(channel(chains.subList(10, 200), 3).distinct()).containsExactly(4);
  }

  @Test
  void aStrobeKeepsToThePowerLimitAndDoesNotPumpTheRestOfTheWall() {
    List<byte[]> chains = new ArrayList<>();
    for (int n = 0; n < 200; n++) {
      int flash = n % 20 < 2 ? 255 : 0;
      chains.addAll(send(i -> i < 3 ? 255 : flash, LIMITED));
    }
    assertThat(channel(chains.subList(20, 2000), 0).distinct()).containsExactly(19);
  }

  @Test
  void theLimitLetsGoOnceItIsNoLongerNeeded() {
    send(i -> 255, LIMITED);
    List<byte[]> chains = new ArrayList<>();
    for (int n = 0; n < 300; n++) {
      chains.addAll(send(i -> i < 3 ? 255 : 0, LIMITED));
    }
    assertThat(channel(chains, 0).toArray()).isSorted().startsWith(19).endsWith(255);
  }

  @Test
  void noiseKeepsToAnyPowerLimit() {
    Random random = new Random(1);
    for (int n = 0; n < 100; n++) {
      Light light = new Light(random.nextInt(101), 144 + random.nextInt(900));
      for (byte[] chain : send(i -> i < 200 ? 77 : random.nextInt(256), light)) {
        long sum = IntStream.range(0, 432).map(i -> chain[i] & 0xFF).sum();
        assertThat(Light.milliamps(144, sum)).isLessThanOrEqualTo(light.maxMilliamps());
      }
    }
  }

  @Test
  void aPictureAfterAStreamIsAsItWasBefore() {
    Frame picture = Fixtures.picture(Fixtures.WALL, ball -> 0xFF8000);
    byte[] before = pipeline.render(picture, DIM).clone();
    send(i -> 200, DIM);
    assertThat(pipeline.render(picture, DIM)).isEqualTo(before);
  }
}
