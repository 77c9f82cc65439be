package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pongway.Fixtures.MS;
import static pongway.control.ddp.Packets.grey;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.Fixtures;
import pongway.config.Config;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.led.Pipeline;
import pongway.led.Wiring;
import pongway.output.LatestFrame;
import pongway.show.Frame;

class StreamSourceTest {
  private final StreamSource source = new StreamSource(() -> {});
  private final Light light = new Light(10, 100_000);

  @BeforeEach
  void applySettings(@TempDir Path folder) {
    Config config = Fixtures.store(folder, "", () -> 0).current();
    source.apply(config, true);
  }

  @Test
  void fadesOverTheSendersOwnInterval() {
    for (int n = 0; n <= 50; n++) {
      source.offer(grey(144, n < 50 ? 0 : 255), "127.0.0.1", 40 * MS * n);
      source.frameAt(40 * MS * n);
    }
    assertThat(source.frameAt(2010 * MS).stream().light(0, 0)).isCloseTo(0.25f, within(0.001f));
    assertThat(source.nanosUntilChange()).isZero();
    assertThat(source.frameAt(2041 * MS).stream().light(0, 0)).isEqualTo(1);
  }

  @Test
  void framesMakeNoGarbage() {
    Pipeline pipeline = new Pipeline(new Fixture(Fixtures.WALL, Wiring.RASTER), true);
    LatestFrame latest = new LatestFrame();
    byte[][] frames = {grey(144, 40), grey(144, 90)};
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = 0;
    for (int n = 0; n < 6000; n++) {
      before = n == 1000 ? threads.getCurrentThreadAllocatedBytes() : before;
      long now = 5 * MS * n;
      source.offer(frames[n % frames.length], "127.0.0.1", now);
      source.isActive(now);
      Frame frame = source.frameAt(now);
      pipeline.render(frame, light);
      latest.post(frame);
    }
    // Less than a byte a frame: the smallest object would be 16.
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(5000);
    assertThat(source.sender()).contains("127.0.0.1");
  }
}
