package pongway.control.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ServerTest {
  @Test
  void readsAHostWithAnUnderscore() {
    assertThat(Server.parse("tcp://core_mosquitto:1884"))
        .isEqualTo(new Server("core_mosquitto", 1884));
    assertThat(Server.parse("ddp://[::1]").portOr(4048)).isEqualTo(4048);
  }
}
