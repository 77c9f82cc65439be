package pongway.control.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.when;
import static pongway.Fixtures.*;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.freePort;
import static pongway.Fixtures.mockControls;
import static pongway.Fixtures.program;
import static pongway.Fixtures.store;
import static pongway.Fixtures.wallState;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.Awaitility;
import org.eclipse.paho.client.mqttv3.MqttClient;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.seed.folder.SeedLibrary;

/** Walls and their ids, on a real Mosquitto on loopback. */
class MqttIdentityTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final List<AutoCloseable> running = new ArrayList<>();
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private int port;

  @BeforeEach
  void startBroker() throws Exception {
    port = freePort();
    Path config =
        write(
            folder.resolve("mosquitto.conf"),
            "listener " + port + " 127.0.0.1\nallow_anonymous true\nlog_dest none\n");
    Process broker =
        new ProcessBuilder(program("mosquitto").toString(), "-c", config.toString()).start();
    running.add(() -> broker.destroyForcibly().waitFor());
    MqttClient listener =
        new MqttClient("tcp://127.0.0.1:" + port, "listener", new MemoryPersistence());
    eventually(listener::connect);
    running.add(0, listener::disconnect);
    listener.subscribe(
        "pongway/+/availability",
        (topic, message) -> heard.add(topic + " " + new String(message.getPayload(), UTF_8)));
  }

  @AfterEach
  void stop() throws Exception {
    for (AutoCloseable each : running) {
      each.close();
    }
  }

  private ConfigStore settings(String id) throws IOException {
    return store(
        folder, "mqtt.url = 'mqtt://127.0.0.1:" + port + "'\nmqtt.id = '" + id + "'", () -> 0);
  }

  private Mqtt startWall(String id) throws IOException {
    ConfigStore store = settings(id);
    Controls controls = mockControls();
    when(controls.library()).thenReturn(new SeedLibrary(store.current()::seedFolder));
    when(controls.state()).thenReturn(wallState(null));
    Mqtt mqtt = new Mqtt(controls, store, () -> {});
    running.add(0, mqtt::stop);
    mqtt.follow(store.current());
    return mqtt;
  }

  @Test
  void aNewIdLeavesTheOldDeviceOffline() throws IOException {
    Mqtt wall = startWall("old");
    eventually(() -> assertThat(heard).containsExactly("pongway/old/availability online"));
    wall.follow(settings("new").current());
    eventually(
        () ->
            assertThat(heard)
                .contains("pongway/old/availability offline", "pongway/new/availability online"));
  }

  @Test
  void twoWallsWithOneIdAreToldSoOnce() throws IOException {
    List<Mqtt> twins = List.of(startWall("twin"), startWall("twin"));
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> Collections.frequency(heard, "pongway/twin/availability online") >= 7);
    assertThat(twins)
        .allSatisfy(
            wall -> assertThat(wall.problem().orElseThrow()).contains("same id, twin", "mqtt.id"));
    assertThat(log.linesWith("mqtt.id")).hasSize(2);
    assertThat(log.linesWith("mqtt.url")).isEmpty();
  }
}
