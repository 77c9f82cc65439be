package pongway.output;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.picture;
import static pongway.Fixtures.receive;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import pongway.led.Light;
import pongway.life.Size;

class DdpOutputTest {
  @Test
  void sendsPlainRowsInPacketsWithNoPowerLimitAndEndsDark() throws IOException {
    HexFormat hex = HexFormat.of();
    Size size = new Size(25, 20);
    try (DatagramSocket receiver = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      try (Output ddp = new DdpOutput("127.0.0.1:" + receiver.getLocalPort(), size, 60)) {
        for (int n = 0; n < 16; n += 2) {
          ddp.show(picture(size, ball -> ball == 1 ? 0xFF8000 : 0x0000FF), new Light(100, 1));
          assertThat(hex.formatHex(receive(receiver)))
              .isEqualTo("40%02x0b010000000005a0%s", n + 1, "0000ffff3700" + "0000ff".repeat(478));
          assertThat(hex.formatHex(receive(receiver)))
              .isEqualTo("41%02x0b01000005a0003c%s", (n + 1) % 15 + 1, "0000ff".repeat(20));
        }
      }
      assertThat(hex.formatHex(receive(receiver), 10, 1450)).matches("0+");
      assertThat(hex.formatHex(receive(receiver), 10, 70)).matches("0+");
    }
  }

  @Test
  void aFailedLookUpKeepsTheLastGoodAddressAndANewOneIsFollowed() throws IOException {
    Queue<String> answers = new ArrayDeque<>(List.of("127.0.0.2", "", "127.0.0.3"));
    HostAddress host =
        new HostAddress(
            () ->
                InetAddress.getByName(
                    Optional.of(answers.remove())
                        .filter(answer -> !answer.isEmpty())
                        .orElseThrow(UnknownHostException::new)),
            Runnable::run);
    List<String> used = new ArrayList<>();
    for (int second : new int[] {0, 5, 11, 12, 22, 23}) {
      used.add(host.at(second * 1000L * MS).getHostAddress().substring(8));
    }
    assertThat(used).containsExactly("2", "2", "2", "2", "2", "3");
  }
}
