package pongway.config.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class BrokerUrlTest {
  @Test
  void aHostWithAnUnderscoreIsAcceptedOrRefusedWithTheReason() {
    assertThat(Key.MQTT_URL.read("mqtt://core_mosquitto:1883"))
        .isEqualTo("mqtt://core_mosquitto:1883");
    assertThatThrownBy(() -> Key.MQTT_URL.read("mqtts://core_mosquitto"))
        .hasMessageContaining("underscore");
    assertThatThrownBy(() -> Key.DDP_ADDRESS.read("my_wled")).hasMessageContaining("underscore");
  }
}
