package pongway.control.mqtt;

import static java.net.InetSocketAddress.createUnresolved;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokerClientTest {
  @ParameterizedTest
  @CsvSource({
    "tcp://core_mosquitto:1884, core_mosquitto, 1884",
    "tcp://[::1], [::1], 1883",
    "ssl://broker, broker, 8883"
  })
  void findsTheHostAndThePortInAUrl(String url, String host, int port) {
    assertThat(BrokerClient.address(url)).isEqualTo(createUnresolved(host, port));
  }
}
