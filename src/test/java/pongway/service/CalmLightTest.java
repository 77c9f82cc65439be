package pongway.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.config.keys.Key;
import pongway.control.Json;
import pongway.control.Signal;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.led.Pipeline;
import pongway.life.Size;
import pongway.output.Output;
import pongway.show.FlashGuard;
import pongway.show.Frame;
import pongway.show.Srgb;
import pongway.show.animation.Command;
import pongway.show.animation.Touch;

/** Nothing that Pongway draws has more than six swings in a second, on a screen or on the LEDs. */
class CalmLightTest {
  private static final String WHITE =
      """
      show.stay = 'dot'
      show.seed_pause_ms = 0
      show.looks = ['custom']
      colors.alive = 'white'
      light.brightness = 100
      """;

  @TempDir Path folder;
  private SteppedWall rig;
  private final Swings picture = new Swings();
  private final Swings leds = new Swings();
  private final List<Long> generations = new ArrayList<>();

  private static final class Swings {
    final List<Long> times = new ArrayList<>();
    int direction;
    double low;
    double high;
    double last;

    void note(double level, long now) {
      last = level;
      low = Math.min(low, level);
      high = Math.max(high, level);
      boolean rises = direction <= 0 && level - low >= 0.1;
      if (rises || (direction >= 0 && high - level >= 0.1)) {
        direction = rises ? 1 : -1;
        low = level;
        high = level;
        times.add(now);
      }
    }

    long mostInASecond() {
      return times.stream()
          .mapToLong(at -> times.stream().filter(t -> t >= at && t <= at + 1000 * MS).count())
          .max()
          .orElse(0);
    }
  }

  private final class Meter implements Output {
    private final Pipeline pipeline;

    Meter(Fixture fixture) {
      pipeline = new Pipeline(fixture, true);
    }

    @Override
    public void show(Frame frame, Light light) {

      picture.note(average(IntStream.range(0, 144).map(frame::colour)), rig.now);
      byte[] chain = pipeline.render(frame, light);
      // The wall is white, so its three channels weigh the same.
      double sum = IntStream.range(0, chain.length).map(n -> chain[n] & 0xFF).sum();
      leds.note(sum / chain.length / 255, rig.now);
      generations.add(rig.wall.caption().generation());
    }

    @Override
    public long frameNanos() {
      return 5 * MS;
    }

    @Override
    public void close() {}
  }

  private static double average(IntStream colours) {
    return colours
        .mapToDouble(
            c -> 0.2126 * Srgb.light(c, 0) + 0.7152 * Srgb.light(c, 1) + 0.0722 * Srgb.light(c, 2))
        .average()
        .orElseThrow();
  }

  private void start(String toml) {
    write(folder.resolve("seeds/dot.rle"), "2o$2o!");
    rig =
        new SteppedWall(
            folder,
            WHITE + toml,
            (settings, size) -> new Meter(new Fixture(size, settings.wiring())),
            false);
    rig.run(100);
  }

  private void assertCalmButMoving() {
    rig.wall.close();
    assertThat(picture.mostInASecond()).isBetween(4L, 6L);
    assertThat(leds.mostInASecond()).isBetween(2L, 6L);
  }

  private void touchAll(boolean alive) {
    List<Touch.Cell> cells =
        IntStream.range(0, 144).mapToObj(n -> new Touch.Cell(n % 12, n / 12)).toList();
    var unused = rig.wall.touch(new Touch(cells, alive, null));
  }

  @ParameterizedTest
  @CsvSource({
    "off, 100, 1500",
    "off, 160, 9000",
    "crossfade, 100, 9000",
    "half-generation, 150, 1500",
    "stepped, 100, 9000"
  })
  void aShowThatStrobesIsCalmedAndKeepsItsPace(String fade, int millis, int milliamps) {
    start(
        "board.rule = 'B0/S'\nfade.mode = '%s'\nshow.generation_ms = %d\nlight.max_milliamps = %d"
            .formatted(fade, millis, milliamps));
    rig.run(6000);
    assertCalmButMoving();
    assertThat(generations.stream().distinct().count()).isGreaterThanOrEqualTo(6000 / millis);
  }

  @Test
  void soAreSignalsThatReplaceEachOther() {
    start("");
    for (int n = 0; n < 8; n++) {
      String json = "{'seed': 'dot', 'rule': 'B0/S', 'generation_ms': 100, 'fade': 'off'}";
      var unused =
          rig.wall.signal(Signal.of(Json.readObject(json.replace('\'', '"').getBytes(UTF_8))));
      rig.run(450);
    }
    assertCalmButMoving();
  }

  @Test
  void soIsAGuestWhoFillsAndClearsTheWall() {
    start("light.max_milliamps = 9000");
    var unused = rig.wall.obey(Command.PAUSE);
    for (int n = 0; n < 40; n++) {
      touchAll(n % 2 == 0);
      rig.run(130);
    }
    assertCalmButMoving();
  }

  @Test
  void aWallThatIsSwitchedOffWhileHeldGoesDarkAsSoonAsItMay() {
    start("fade.mode = 'off'");
    touchAll(true);
    var unused = rig.wall.obey(Command.PAUSE);
    rig.run(2000);
    for (int n = 0; n < 7; n++) {
      rig.store.change(Map.of(Key.SHOW_ON, n % 2 == 1));
      rig.loop.draw(rig.now += 20 * MS);
    }
    assertThat(picture.last).isGreaterThan(0.9);
    rig.run(1000);
    assertThat(picture.last).isZero();
    assertCalmButMoving();
  }

  @Test
  void fiveSwingsASecondPassUntouched() {
    FlashGuard guard = new FlashGuard();
    Frame frame = new Frame(new Size(2, 2));
    for (int n = 0; n < 50; n++) {
      int colour = n % 2 * 0xFFFFFF;
      frame.fill(ball -> colour);
      assertThat(guard.pass(frame, 200L * n * MS)).isSameAs(frame);
    }
  }

  @Test
  void tenMinutesOfTheDefaultShowPassUntouched() {
    String toml = "show.seed_folder = '" + Path.of("seeds").toAbsolutePath() + "'";
    LifeShow show = LifeShow.rehearsal(store(folder, toml, () -> 0), new Random(25));
    FlashGuard guard = new FlashGuard();
    for (long now = 0; now < 600_000 * MS; now += 20 * MS) {
      Frame frame = show.frameAt(now);
      assertThat(guard.pass(frame, now)).isSameAs(frame);
    }
  }
}
