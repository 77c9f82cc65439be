package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhoneAddressTest {
  private static final Optional<InetAddress> WIFI =
      Optional.of(new InetSocketAddress("192.0.2.7", 0).getAddress());

  @ParameterizedTest
  @CsvSource({
    "wall.local:8080, 0.0.0.0, wall.local:8080",
    "wall.example, 127.0.0.1, wall.example",
    "[2001:db8::1]:8080, ::, [2001:db8::1]:8080",
    "localhost:9000, 0.0.0.0, 192.0.2.7:8080",
    "wall.LOCALHOST, 0.0.0.0, 192.0.2.7:8080",
    "127.0.1.1:8080, 0.0.0.0, 192.0.2.7:8080",
    "0.0.0.0:8080, 0.0.0.0, 192.0.2.7:8080",
    "[::1]:8080, ::, 192.0.2.7:8080",
    "a/b, 0.0.0.0, 192.0.2.7:8080",
    "'', 192.0.2.9, 192.0.2.9:8080"
  })
  void aPhoneIsNeverSentToItself(String host, String listen, String expected) {
    assertThat(PhoneAddress.choose(host, new InetSocketAddress(listen, 8080), () -> WIFI))
        .isEqualTo(new PhoneAddress(expected, Optional.empty()));
  }

  @Test
  void theOwnerIsToldIfNoPhoneCanGetIn() {
    assertThat(
            PhoneAddress.choose(
                    "localhost",
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 80),
                    () -> WIFI)
                .warning()
                .orElseThrow())
        .contains("web.listen");
    assertThat(
            PhoneAddress.choose("localhost", new InetSocketAddress("0.0.0.0", 80), Optional::empty)
                .warning()
                .orElseThrow())
        .contains("no network");
  }
}
