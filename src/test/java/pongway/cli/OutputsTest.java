package pongway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.nextDdpData;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.led.Light;
import pongway.output.Output;
import pongway.pi.boot.Machine;
import pongway.show.Fader;

class OutputsTest {
  @TempDir Path folder;

  /** Plays a fade of one second on a virtual clock, at the pace that the output asks for. */
  @ParameterizedTest
  @ValueSource(ints = {1, 20, 60})
  void keepsToTheFrameRateThatItIsGiven(int fps) throws IOException {
    try (DatagramSocket receiver = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      String toml =
          """
          board = { width = 1, height = 1 }
          output.kind = "ddp"
          ddp = { address = "127.0.0.1:%d", fps = %d }
          """
              .formatted(receiver.getLocalPort(), fps);
      Config config =
          new ConfigFile(write(folder.resolve("pongway.toml"), toml), false).read(Map.of());
      Fader fader = new Fader(config.size());
      fader.fadeTo(ball -> 0xFF0000, Duration.ofSeconds(1));
      List<String> received = new ArrayList<>();
      try (Output ddp = config.output().openWall(config.size(), new Machine(folder), true)) {
        long now = 0;
        do {
          ddp.show(fader.frameAt(now), new Light(100, 1000));
          received.add(nextDdpData(receiver));
          now += ddp.frameNanos();
        } while (fader.isFading());
      }
      // One frame at the start, and then fps more, each as bright as the last or brighter.
      assertThat(received).hasSize(1 + fps).startsWith("000000").endsWith("ff0000").isSorted();
      assertThat(nextDdpData(receiver)).as("the only other frame, at closing").isEqualTo("000000");
    }
  }
}
