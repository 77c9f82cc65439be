package pongway.led;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.picture;

import java.time.Duration;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import pongway.life.Size;
import pongway.show.Fader;
import pongway.show.Frame;

class FixtureTest {
  private static final Size PAIR = new Size(2, 1);
  private static final Light FULL = new Light(100, 100_000);

  private static Wiring wiring(Wiring.ColorOrder order, int hidden, int skip, Integer... map) {
    return new Wiring(
        Wiring.Corner.TOP_LEFT, Wiring.Direction.ROWS, false, hidden, order, skip, List.of(map));
  }

  private static String sent(Wiring wiring, Light light, int left, int right) {
    return HexFormat.of()
        .formatHex(
            new Pipeline(new Fixture(PAIR, wiring), true)
                .render(picture(PAIR, ball -> ball == 0 ? left : right), light));
  }

  @Test
  void skippedPixelsStayDark() {
    assertThat(sent(wiring(Wiring.ColorOrder.RGB, 1, 1), FULL, 0xFF0000, 0xFF))
        .isEqualTo("000000" + "ff0000" + "000000" + "0000ff");
  }

  @Test
  void aMapPlacesEachBallAndOneWithNoPixelTakesNoPower() {
    assertThat(sent(wiring(Wiring.ColorOrder.RGB, 1, 5, -1, 1), new Light(100, 23), 0xFFFFFF, 0xFF))
        .isEqualTo("000000" + "000000" + "0000ff");
  }

  @Test
  void whatTheColoursShareGoesToWhiteBeforeTheBalance() {
    Light balanced = new Light(100, 100_000, new WhiteBalance(100, 50, 50));
    assertThat(sent(wiring(Wiring.ColorOrder.GRBW, 0, 0), balanced, 0xFFFF80, 0xFFFFFF))
        .isEqualTo("64c80037" + "000000ff");
    assertThat(sent(wiring(Wiring.ColorOrder.RGB, 0, 0), balanced, 0xFFFFFF, 0))
        .isEqualTo("ff8080" + "000000");
  }

  @Test
  void rgbwHasTheShorterOne() {
    assertThat(new Waveform(1, 4).encode(new byte[] {0, 0, 0, 1}))
        .hasSize(512)
        .containsSequence(0xC0, 0xF0, 0)
        .doesNotContain(0xF8);
  }

  @Property(seed = "2", tries = 60)
  void anyBuildFadesWithoutAJumpAndWithinTheLimit(
      @ForAll Wiring.ColorOrder order, @ForAll Random random) {
    Light light =
        new Light(
            100,
            10 + random.nextInt(100),
            new WhiteBalance(random.nextInt(101), 50 + random.nextInt(51), 100));
    Pipeline pipeline = new Pipeline(new Fixture(PAIR, wiring(order, 1, 1)), true);
    Fader fader = new Fader(PAIR);
    byte[] last = new byte[4 * order.channels()];
    long now = 0;
    for (int colour : random.ints(4, 0, 1 << 24).toArray()) {
      fader.fadeTo(ball -> colour >> ball, Duration.ofSeconds(2));
      do {
        byte[] chain = pipeline.render(fader.frameAt(now += 5 * MS), light);
        int sum = 0;
        for (int i = 0; i < chain.length; i++) {
          assertThat(Math.abs((chain[i] & 0xFF) - (last[i] & 0xFF))).isLessThan(6);
          sum += chain[i] & 0xFF;
        }
        assertThat(Light.milliamps(4, sum)).isLessThanOrEqualTo(light.maxMilliamps());
        last = chain.clone();
      } while (fader.isFading());
    }
  }

  @Test
  void picturesFromAnywhereDoNotMakeTheLimitPump() {
    Pipeline pipeline = new Pipeline(Fixture.strip(2, Wiring.ColorOrder.RGB), true);
    Frame frame = new Frame(PAIR);
    Set<Byte> levels = new HashSet<>();
    for (int n = 0; n < 10; n++) {
      int second = n % 2 == 0 ? 0xFFFFFF : 0;
      frame.fill(ball -> ball == 0 ? 0xFFFFFF : second);
      levels.add(pipeline.render(frame, new Light(100, 62))[0]);
    }
    assertThat(levels).hasSize(1);
  }
}
