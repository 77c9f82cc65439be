package pongway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static pongway.Fixtures.nextDdpData;
import static pongway.Fixtures.write;

import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole program in a process of its own, with a DDP receiver for its wall. */
class RunCommandTest {
  @TempDir Path folder;

  private static void expect(DatagramSocket wall, String frame) {
    await()
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(() -> assertThat(nextDdpData(wall)).isEqualTo(frame));
  }

  @Test
  void followsItsConfigAndSeedsAndGoesDarkOnSigterm() throws Exception {
    try (DatagramSocket wall = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      String toml =
          """
          board = { width = 2, height = 1 }
          show.seed_pause_ms = 3600000
          fade.mode = "off"
          light.brightness = 100
          web.enabled = false
          output.kind = "ddp"
          ddp.address = "127.0.0.1:%d"
          colors.alive = "red"
          """
              .formatted(wall.getLocalPort());
      Path config = write(folder.resolve("pongway.toml"), toml);
      write(folder.resolve("seeds/left.txt"), "{{1, 0}}");
      Process pongway =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  System.getProperty("java.class.path"),
                  Main.class.getName())
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(folder.resolve("log").toFile())
              .start();
      try {
        expect(wall, "ff0000000000");
        write(config, toml.replace("red", "blue"));
        expect(wall, "0000ff000000");
        write(folder.resolve("seeds/right.txt"), "{{0, 1}}");
        expect(wall, "0000000000ff");
        pongway.destroy();
        expect(wall, "000000000000");
        assertThat(pongway.waitFor()).isEqualTo(143);
        assertThat(folder.resolve("log"))
            .content()
            .contains("Showing left", "Showing right")
            .doesNotContain("Exception");
      } finally {
        pongway.destroyForcibly();
      }
    }
  }
}
