package pongway.control.ddp;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.control.ddp.Packets.frame;
import static pongway.control.ddp.Packets.grey;
import static pongway.control.ddp.Packets.packet;
import static pongway.control.ddp.Packets.query;

import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.Log;
import pongway.control.Json;
import pongway.life.Size;

class DdpReaderTest {
  private static final Size SIZE = new Size(64, 64);
  private static final int BALLS = SIZE.cells();
  // No socket is opened here: these addresses are only labels on packets.
  private static final InetSocketAddress FIRST =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 5001);
  private static final InetSocketAddress FIRST_ON_ANOTHER_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 5002);
  private static final InetSocketAddress SECOND = new InetSocketAddress("127.0.0.2", 5001);

  @RegisterExtension final Log log = new Log();
  private final List<byte[]> frames = new ArrayList<>();
  private final DdpReader reader =
      new DdpReader(SIZE, (rgb, sender, time) -> frames.add(rgb.clone()), any -> false);
  private long now;

  private ByteBuffer read(byte[] packet, InetSocketAddress from) {
    return reader.read(new DdpPacket(ByteBuffer.wrap(packet)), from, now += MS);
  }

  private void read(List<byte[]> packets) {
    packets.forEach(packet -> read(packet, FIRST));
  }

  private List<Integer> firstBytes() {
    return frames.stream().map(rgb -> rgb[0] & 0xFF).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"xLights", "xLights with sync", "LedFx", "Hyperion"})
  void readsEachProgramsFrames(String program) {
    for (int n = 0; n < 40; n++) {
      byte[] rgb = new byte[3 * BALLS];
      new Random(n).nextBytes(rgb);
      frames.clear();
      switch (program) {
        case "xLights" -> read(Packets.xLights(rgb, n, true));
        case "LedFx" -> read(Packets.ledFx(rgb, n));
        case "Hyperion" -> read(Packets.hyperion(rgb, n));
        default -> {
          read(Packets.xLights(rgb, n, false));
          read(Packets.xLightsSync(), FIRST_ON_ANOTHER_PORT);
        }
      }
      assertThat(frames).last().isEqualTo(rgb);
      assertThat(n == 0 || frames.size() == 1).as("no torn frame after the first push").isTrue();
    }
    assertThat(log.linesWith("Ignoring")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "0x00, 1", "0x01, 1", "0x08, 1", "0x0A, 1", "0x0B, 1", "0x0D, 1", "0x80, 1", "0x8B, 1",
    "0xFF, 1", "0x0C, 0", "0x13, 0", "0x1B, 0", "0x9B, 0", "0x23, 0"
  })
  void readsAsRgbWhateverDoesNotSayThatItIsNot(int type, int shown) {
    read(packet(0x41, 0, type, 1, 0, grey(9, 7)), FIRST);
    assertThat(frames).hasSize(shown);
    assertThat(log.linesWith("not 8-bit RGB")).hasSize(1 - shown);
  }

  @Test
  void anUntypedFrameOfFourBytesABallIsShownWithOneLineInTheLog() {
    read(Packets.xLights(new byte[3 * BALLS + 300], 0, true));
    read(Packets.hyperion(new byte[4 * BALLS], 1));
    assertThat(log.linesWith("four bytes a ball")).isEmpty();
    frames.clear();
    for (int n = 0; n < 3; n++) {
      now += 500 * MS;
      read(Packets.xLights(new byte[4 * BALLS], n, true));
    }
    assertThat(frames).hasSize(3);
    assertThat(log.linesWith("four bytes a ball")).hasSize(1);
    assertThat(log.linesWith("Ignoring")).isEmpty();
  }

  @Test
  void aSenderMayUseANewPortForEachFrame() {
    for (int n = 1; n <= 3; n++) {
      read(frame(grey(1, n)), new InetSocketAddress(FIRST.getAddress(), 6000 + n));
    }
    assertThat(firstBytes()).containsExactly(1, 2, 3);
  }

  @Test
  void eachPacketIsShownUntilItsSenderHasPushed() {
    int[] flags = {0x40, 0x40, 0x41, 0x40, 0x41};
    for (int n = 0; n < flags.length; n++) {
      read(packet(flags[n], 0, 1, 1, 0, grey(1, n)), FIRST);
    }
    now += 2500 * MS;
    read(packet(0x40, 0, 1, 1, 0, grey(1, 5)), FIRST);
    assertThat(firstBytes()).containsExactly(0, 1, 2, 4, 5);
  }

  @Test
  void skipsATimecodeAndPixelsBeyondTheWall() {
    byte[] timed = Arrays.copyOf(packet(0x51, 0, 0x0B, 1, 0, grey(1, 9)), 17);
    timed[14] = 7;
    read(timed, FIRST);
    read(frame(grey(BALLS + 5, 8)), FIRST);
    assertThat(firstBytes()).containsExactly(7, 8);
  }

  @Test
  void aPushMeantForOtherDevicesDoesNotTakeTheWall() {
    read(Packets.xLightsSync(), FIRST);
    assertThat(frames).isEmpty();
  }

  @Test
  void junkChangesNothingAndEachKindIsLoggedOnce() {
    byte[] white = grey(9, 255);
    for (int n = 0; n < 100; n++) {
      read(
          List.of(
              new byte[0],
              new byte[] {0x41},
              Arrays.copyOf(frame(white), 20),
              packet(0x81, 0, 1, 1, 0, white),
              packet(0x51, 0, 1, 1, 0, white),
              packet(0x41, 0, 1, 246, 0, white),
              packet(0x45, 0, 1, 1, 0, white),
              packet(0x41, 0, 0x1B, 1, 0, white),
              packet(0x41, 0, 1, 1, -9, white),
              packet(0x41, 0, 1, 1, 3 * BALLS, white)));
    }
    read(frame(grey(1, 0)), SECOND);
    assertThat(frames).containsExactly(grey(BALLS, 0));
    assertThat(log.linesWith("Ignoring")).hasSize(4);
    assertThat(log.linesWith("Keep Channel Numbers")).hasSize(1);
  }

  @Test
  void aFrameThatWasOvertakenIsDropped() {
    for (int number : new int[] {13, 15, 14, 2, 1, 15, 3}) {
      read(packet(0x41, number, 1, 1, 0, grey(1, number)), FIRST);
    }
    assertThat(firstBytes()).containsExactly(13, 15, 2, 3);
  }

  @Test
  void thePacketsBeforeAPushMayComeInAnyOrder() {
    read(Packets.xLights(grey(BALLS, 1), 0, true));
    List<byte[]> packets = Packets.xLights(grey(BALLS, 2), 1, true);
    Collections.swap(packets, 0, 2);
    read(packets);
    assertThat(frames).last().isEqualTo(grey(BALLS, 2));
  }

  @Test
  void aSecondSenderWaitsForSilenceAndInheritsNoPixels() {
    read(frame(grey(9, 1)), FIRST);
    read(frame(grey(9, 2)), SECOND);
    now += 2500 * MS;
    read(frame(grey(1, 3)), SECOND);
    read(frame(grey(9, 4)), FIRST);
    assertThat(firstBytes()).containsExactly(1, 3);
    assertThat(frames.get(1)).startsWith(3, 3, 3, 0);
  }

  @Test
  void framesJunkAndQueriesMakeNoGarbage() {
    int[] offered = {0};
    DdpReader quiet = new DdpReader(SIZE, (rgb, sender, time) -> offered[0]++, any -> false);
    InetSocketAddress from = new InetSocketAddress("192.168.0.9", 5001);
    DdpPacket[] packets =
        Stream.of(frame(grey(144, 40)), new byte[3], query(251), frame(grey(144, 90)))
            .map(bytes -> new DdpPacket(ByteBuffer.wrap(bytes)))
            .toArray(DdpPacket[]::new);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = 0;
    for (int n = 0; n < 6000; n++) {
      before = n == 1000 ? threads.getCurrentThreadAllocatedBytes() : before;
      quiet.read(packets[n % packets.length], from, 5 * MS * n);
    }
    // Less than a byte a packet: the smallest object would be 16.
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(5000);
    assertThat(offered[0]).isEqualTo(3000);
  }

  @Test
  void answersTheQueriesOfXLights() {
    assertThat(answer(251)).containsEntry("status", Map.of("man", "Pongway", "mod", "64x64"));
    assertThat(answer(250))
        .containsEntry(
            "config",
            Map.of("ports", List.of(Map.of("port", "0", "ts", "0", "l", "4096", "ss", "0"))));
    assertThat(frames).isEmpty();
  }

  private Map<String, Object> answer(int id) {
    ByteBuffer answer = read(query(id), FIRST);
    assertThat(answer.getInt(0)).isEqualTo(0x45000000 + id);
    byte[] json = new byte[answer.getShort(8)];
    answer.get(10, json);
    return Json.readObject(json);
  }

  @Test
  void answersTenQueriesASecondAndNoneFromTheInternet() {
    assertThat(read(query(251), new InetSocketAddress("203.0.113.9", 4048))).isNull();
    assertThat(IntStream.range(0, 2000).filter(n -> read(query(251), FIRST) != null)).hasSize(20);
  }
}
