package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.control.ddp.Packets.frame;
import static pongway.control.ddp.Packets.grey;
import static pongway.control.ddp.Packets.packet;
import static pongway.control.ddp.Packets.query;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import pongway.Fixtures;
import pongway.Log;
import pongway.config.keys.Key;
import pongway.control.WallState;
import pongway.led.Fixture;
import pongway.led.Wiring;
import pongway.output.DdpOutput;
import pongway.output.LedOutput;
import pongway.output.Output;
import pongway.output.Strip;
import pongway.service.OutputKeeper.OutputOpener;

/** The whole service on a virtual clock, with a real socket on loopback. */
class StreamTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final DatagramSocket socket = loopback(0);
  private final int port = freeUdpPort();
  private SteppedWall stepped;
  private byte[] chain;

  private static DatagramSocket loopback(int port) {
    try {
      return new DatagramSocket(port, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int freeUdpPort() {
    try (DatagramSocket free = loopback(0)) {
      return free.getLocalPort();
    }
  }

  private void start(OutputOpener opener) {
    String toml =
        """
        light.brightness = 100
        light.max_milliamps = 20000
        show.playlist = ["glider"]
        stream.enabled = true
        stream.listen = "127.0.0.1"
        stream.port = %d
        stream.smooth = false
        """;
    stepped = new SteppedWall(folder, toml.formatted(port), opener, false);
    stepped.run(3000);
  }

  private void start() {
    Strip strip =
        new Strip() {
          @Override
          public void send(byte[] bytes) {
            chain = bytes;
          }

          @Override
          public void close() {}
        };
    start((settings, size) -> new LedOutput(strip, new Fixture(size, Wiring.RASTER)));
  }

  @AfterEach
  void stop() {
    stepped.wall.close();
    socket.close();
  }

  /** Returns once the wall has read the packet, which the answer to a query after it proves. */
  private void deliver(byte[] packet, int to) throws IOException {
    for (byte[] each : List.of(packet, query(251))) {
      socket.send(new DatagramPacket(each, each.length, InetAddress.getLoopbackAddress(), to));
    }
    Fixtures.receive(socket);
  }

  private void set(Key key, Object value) {
    stepped.store.change(Map.of(key, value));
    stepped.run(1);
    stepped.draw();
  }

  @Test
  void aStreamBorrowsTheWallAndGivesItBackAfterSilence() throws IOException {
    start();
    long generation = stepped.draw().generation();
    deliver(frame(grey(144, 55)), port);
    assertThat(stepped.draw().rgb().get(0)).isEqualTo((byte) 128);
    assertThat(chain).containsOnly(55);
    stepped.run(2300);
    assertThat(stepped.wall.state().source()).isEqualTo(WallState.Source.STREAM);
    assertThat(stepped.wall.state().sender()).contains("127.0.0.1");
    stepped.run(400);
    assertThat(stepped.wall.state().source()).isEqualTo(WallState.Source.SHOW);
    assertThat(stepped.wall.state().sender()).isEmpty();
    assertThat(stepped.draw().generation()).isEqualTo(generation);
  }

  @Test
  void aSlowStreamFadesToEachFrameIn100Milliseconds() throws IOException {
    start();
    set(Key.STREAM_SMOOTH, true);

    deliver(frame(grey(144, 0)), port);
    stepped.run(200);
    deliver(frame(grey(144, 200)), port);
    stepped.draw();
    stepped.now += 49 * MS;
    stepped.draw();
    assertThat(chain[0] & 0xFF).isBetween(100, 101);
  }

  @Test
  void aWallThatIsOffStaysOff() throws IOException {
    start();
    set(Key.SHOW_ON, false);
    stepped.run(3000);
    deliver(frame(grey(144, 55)), port);
    stepped.run(200);
    assertThat(chain).containsOnly(0);
  }

  @Test
  void switchingStreamsOffEndsOneAtOnceAndFreesThePort() throws IOException {
    start();
    deliver(frame(grey(144, 55)), port);
    stepped.draw();
    set(Key.STREAM_ENABLED, false);
    assertThat(stepped.wall.state().source()).isEqualTo(WallState.Source.SHOW);
    loopback(port).close();
  }

  @Test
  void aTakenPortIsAProblemUntilItIsFree() throws IOException {
    start();
    int other;
    try (DatagramSocket taken = loopback(0)) {
      other = taken.getLocalPort();
      set(Key.STREAM_PORT, (long) other);
      stepped.run(5000);
      assertThat(stepped.wall.state().problem().orElseThrow()).contains(":" + other, "stream.port");
      assertThat(log.linesWith("can't be received")).hasSize(1);
    }
    stepped.run(3000);
    assertThat(stepped.wall.state().problem()).isEmpty();
    deliver(frame(grey(144, 55)), other);
    stepped.draw();
    assertThat(chain).containsOnly(55);
  }

  @Test
  void aWallDoesNotFeedItself() throws IOException {
    List<Output> opened = new ArrayList<>();
    start(
        (settings, size) -> {
          opened.add(new DdpOutput("127.0.0.1:" + port, size, 60));
          return opened.get(0);
        });
    try {
      Fixtures.eventually(
          () -> {
            stepped.draw();
            assertThat(log.linesWith("own output")).hasSize(1);
          });
      stepped.draw();
      assertThat(stepped.wall.state().source()).isEqualTo(WallState.Source.SHOW);
    } finally {
      opened.get(0).close();
    }
  }
}
