package pongway.control.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.freePort;
import static pongway.Fixtures.mockControls;
import static pongway.Fixtures.program;
import static pongway.Fixtures.store;
import static pongway.Fixtures.wallState;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.eclipse.paho.client.mqttv3.MqttClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.Fixtures;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Controls.Wake;
import pongway.control.Json;
import pongway.control.Signal;
import pongway.control.WallState;
import pongway.seed.folder.SeedLibrary;
import pongway.show.animation.Command;
import pongway.show.playlist.Entry;

/** Plays Home Assistant's part, through a real Mosquitto on loopback. */
class MqttTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final Controls controls = mockControls();
  private final Map<String, String> heard = new ConcurrentHashMap<>();
  private final List<Optional<String>> problems = new CopyOnWriteArrayList<>();
  private int port;
  private ConfigStore store;
  private Mqtt mqtt;
  private Process broker;
  private MqttClient assistant;

  @BeforeEach
  void configure() throws IOException {
    port = freePort();
    write(folder.resolve("seeds/mine.rle"), "3o!");
    store = store(folder, "mqtt.url = 'mqtt://127.0.0.1:" + port + "'", () -> 0);
    when(controls.library()).thenReturn(new SeedLibrary(store.current()::seedFolder));
    when(controls.state())
        .thenAnswer(
            call ->
                wallState(
                    store.current().isTrue(Key.SHOW_ON) ? null : WallState.Darkness.OFF,
                    store.current().light().brightness()));
    mqtt = new Mqtt(controls, store, () -> problems.add(mqtt.problem()));
  }

  @AfterEach
  void stop() throws Exception {
    mqtt.stop();
    stopBroker();
  }

  private void startBroker() throws Exception {
    Path config =
        write(
            folder.resolve("mosquitto.conf"),
            "listener " + port + " 127.0.0.1\nallow_anonymous true\nlog_dest none\n");
    broker = new ProcessBuilder(program("mosquitto").toString(), "-c", config.toString()).start();
    assistant = new MqttClient("tcp://127.0.0.1:" + port, "assistant", new MemoryPersistence());
    MqttConnectOptions options = new MqttConnectOptions();
    eventually(() -> assistant.connect(options));
    listen();
  }

  private void listen() throws MqttException {
    heard.clear();
    assistant.subscribe(
        "#", (topic, message) -> heard.put(topic, new String(message.getPayload(), UTF_8)));
  }

  private void stopBroker() throws Exception {
    if (broker != null) {
      assistant.disconnectForcibly(0, 1);
      assistant.close(true);
      broker.destroyForcibly().waitFor();
    }
  }

  private Map<String, Object> entity(String part) {
    return await()
        .atMost(Duration.ofSeconds(30))
        .until(
            () ->
                heard.keySet().stream()
                    .filter(topic -> topic.matches("homeassistant/.*/" + part + "/config"))
                    .findFirst(),
            Optional::isPresent)
        .map(topic -> Json.readObject(heard.get(topic).getBytes(UTF_8)))
        .orElseThrow();
  }

  private void say(Object topic, String payload) throws MqttException {
    assistant.publish(topic.toString(), payload.getBytes(UTF_8), 1, false);
  }

  private void expect(Map<String, Object> entity, String topic, String payload) {
    eventually(() -> assertThat(heard.get((String) entity.get(topic))).contains(payload));
  }

  @Test
  void announcesALightASelectAndAButtonAndObeysThem() throws Exception {
    startBroker();
    mqtt.follow(store.current());
    Map<String, Object> light = entity("light");
    assertThat(light)
        .contains(
            entry("schema", "json"),
            entry("supported_color_modes", List.of("brightness")),
            entry(
                "effect_list",
                List.of(
                    "mine",
                    "soup",
                    "soup:mirror",
                    "soup:pinwheel",
                    "soup:kaleidoscope",
                    "clock:24",
                    "clock:12")),
            entry("flash", true))
        .doesNotContainKeys("color_mode", "object_id");

    say(light.get("command_topic"), "not JSON");
    say(light.get("command_topic"), "{\"state\":\"OFF\",\"brightness\":42,\"effect\":\"mine\"}");
    say(entity("fade").get("command_topic"), "stepped");
    say(entity("next").get("command_topic"), "PRESS");
    expect(
        light,
        "state_topic",
        "{\"state\":\"OFF\",\"color_mode\":\"brightness\",\"brightness\":42,");
    expect(entity("fade"), "state_topic", "stepped");
    eventually(() -> verify(controls).obey(Command.NEXT));
    verify(controls).play(new Entry("mine"));
    assertThat(log.linesWith("Ignoring an MQTT command")).hasSize(1);

    heard.clear();
    say("homeassistant/status", "online");
    assertThat(entity("light")).isEqualTo(light);

    mqtt.stop();
    expect(light, "availability_topic", "offline");
    listen();
    expect(light, "availability_topic", "offline");
    expect(light, "state_topic", "42");
  }

  @Test
  void ridesOutABrokerThatIsAbsentAtTheStartAndThenRestarts() throws Exception {
    program("mosquitto");
    mqtt.follow(store.current());
    eventually(() -> assertThat(log.linesWith("out of reach")).hasSize(1));
    startBroker();
    expect(entity("light"), "availability_topic", "online");
    stopBroker();
    startBroker();
    expect(entity("light"), "availability_topic", "online");
    assertThat(log.linesWith("Still trying")).hasSize(2);
  }

  @Test
  void aSlowCommandDoesNotDropTheLinkHoweverMuchIsPublishedMeanwhile() throws Exception {
    Semaphore finish = new Semaphore(0);
    doAnswer(
            call -> {
              var unused = finish.tryAcquire(1, MINUTES);
              return CompletableFuture.completedFuture(null);
            })
        .when(controls)
        .obey(Command.NEXT);
    startBroker();
    mqtt.follow(store.current());
    say(entity("next").get("command_topic"), "PRESS");
    eventually(() -> verify(controls).obey(Command.NEXT));
    try {
      for (int speed = 201; speed <= 215; speed++) {
        store.change(Map.of(Key.SHOW_GENERATION_MS, (long) speed));
        mqtt.follow(store.current());
        expect(entity("speed"), "state_topic", String.valueOf(speed));
      }
    } finally {
      finish.release();
    }
    assertThat(log.linesWith("Still trying")).isEmpty();
  }

  @Test
  void aBrokerThatHangsUpAtOnceLeavesNoThreadBehind() throws Exception {
    try (ServerSocket full = new ServerSocket(port, 5, InetAddress.getLoopbackAddress())) {
      mqtt.follow(store.current());
      full.accept().close();
      full.accept().close();
    }
    stopAndExpectNoThread();
  }

  @Test
  void aBrokerThatNeverAnswersIsGivenUpAndLeavesNoThreadBehind() throws Exception {
    try (ServerSocket mute = new ServerSocket(port, 5, InetAddress.getLoopbackAddress())) {
      mqtt.follow(store.current());
      try (Socket wall = mute.accept()) {
        wall.setSoTimeout(60_000);
        assertThat(wall.getInputStream().readAllBytes()).startsWith(0x10);
        stopAndExpectNoThread();
      }
    }
  }

  private void stopAndExpectNoThread() {
    mqtt.stop();
    eventually(
        () ->
            assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().matches("MQTT .*pongway.*")));
  }

  @Test
  void aDropRightBehindTheBrokersWelcomeCountsAsADrop() throws Exception {
    byte[] welcome = {0x20, 2, 0, 0};
    try (ServerSocket contested = new ServerSocket(port, 5, InetAddress.getLoopbackAddress())) {
      mqtt.follow(store.current());
      for (String verdict : List.of("dropped the connection", "another wall has the same id")) {
        try (Socket wall = contested.accept()) {
          // Sent unasked, so that the welcome and the drop both wait for the wall's first read.
          wall.getOutputStream().write(welcome);
          wall.shutdownOutput();
          eventually(() -> assertThat(mqtt.problem().orElse("")).contains(verdict));
        }
      }
      assertThat(log.linesWith("mqtt.url")).isEmpty();
    }
  }

  @Test
  void aBrokerThatResetsTheConnectionIsNotCalledOutOfReach() throws Exception {
    try (ServerSocket full = new ServerSocket(port, 5, InetAddress.getLoopbackAddress())) {
      mqtt.follow(store.current());
      try (Socket wall = full.accept()) {
        assertThat(wall.getInputStream().read()).isNotNegative();
        wall.setSoLinger(true, 0);
      }
      eventually(() -> assertThat(problems).isNotEmpty());
      assertThat(problems.get(0).orElseThrow()).contains("hangs up");
    }
  }

  /** A broker's certificate for the name "localhost", which only this context trusts. */
  private SSLContext selfSigned() throws Exception {
    Path keys = folder.resolve("keys.p12");
    assertThat(
            new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin/keytool").toString(),
                    "-genkeypair",
                    "-keyalg",
                    "EC",
                    "-dname",
                    "CN=localhost",
                    "-storepass",
                    "secret",
                    "-keystore",
                    keys.toString())
                .start()
                .waitFor())
        .isZero();
    KeyStore pair = KeyStore.getInstance(keys.toFile(), "secret".toCharArray());
    KeyManagerFactory manager = KeyManagerFactory.getInstance("PKIX");
    manager.init(pair, "secret".toCharArray());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(pair);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(manager.getKeyManagers(), trust.getTrustManagers(), null);
    return tls;
  }

  @ParameterizedTest
  @CsvSource({"false, localhost, false", "true, 127.0.0.1, false", "true, localhost, true"})
  void logsInOnlyIfTheCertificateIsTrustedAndForThatHost(
      boolean trusted, String host, boolean logsIn) throws Exception {
    SSLContext usual = SSLContext.getDefault();
    SSLContext tls = selfSigned();
    SSLContext.setDefault(trusted ? tls : usual);
    try (ServerSocket server =
        tls.getServerSocketFactory()
            .createServerSocket(port, 5, InetAddress.getLoopbackAddress())) {
      mqtt.follow(store.current().with(Map.of(Key.MQTT_URL, "mqtts://" + host + ":" + port)));
      try (Socket wall = server.accept()) {
        if (logsIn) {
          assertThat(wall.getInputStream().read()).as("CONNECT").isEqualTo(0x10);
        } else {
          assertThatThrownBy(wall.getInputStream()::read).isInstanceOf(IOException.class);
          eventually(() -> assertThat(log.linesWith("that Java doesn't trust")).hasSize(1));
        }
      }
    } finally {
      SSLContext.setDefault(usual);
    }
  }

  @Test
  void theLookTheSpeedStayAndPreviousWorkAndOnWakesADarkWall() throws Exception {
    when(controls.state()).thenReturn(wallState(WallState.Darkness.NIGHT));
    startBroker();
    mqtt.follow(store.current());
    expect(entity("light"), "state_topic", "\"state\":\"OFF\"");
    expect(entity("look"), "state_topic", "all");
    say(entity("light").get("command_topic"), "{\"state\":\"ON\"}");
    say(entity("stay").get("command_topic"), "ON");
    say(entity("previous").get("command_topic"), "PRESS");
    say(entity("look").get("command_topic"), "ember");
    say(entity("speed").get("command_topic"), "250.0");
    expect(entity("look"), "state_topic", "ember");
    expect(entity("speed"), "state_topic", "250");
    verify(controls).wake(Wake.LIT);
    verify(controls).stay();
    verify(controls).obey(Command.PREVIOUS);
    store.change(Map.of(Key.SHOW_STAY, "mine"));
    mqtt.follow(store.current());
    expect(entity("stay"), "state_topic", "ON");
  }

  @Test
  void anAbsentBrokerIsAProblemUntilItArrives() throws Exception {
    program("mosquitto");
    mqtt.follow(store.current());
    eventually(() -> assertThat(problems).isNotEmpty());
    assertThat(problems.get(0).orElseThrow()).contains("out of reach");
    startBroker();
    eventually(() -> assertThat(problems).last().isEqualTo(Optional.empty()));
  }

  @Test
  void hugeMessagesAreLoggedOnceAndLaterCommandsAreObeyed() throws Exception {
    startBroker();
    assistant.publish(HomeAssistant.STATUS_TOPIC, new byte[3_000_000], 1, true);
    mqtt.follow(store.current());
    String next = entity("next").get("command_topic").toString();
    // More than the 20 that Mosquitto sends before it waits for an acknowledgement.
    for (int count = 0; count < 50; count++) {
      assistant.publish(next, new byte[MessageLimit.MAX_BYTES + count], count % 2, false);
    }
    say(entity("previous").get("command_topic"), "PRESS");
    eventually(() -> verify(controls).obey(Command.PREVIOUS));
    verify(controls, never()).obey(Command.NEXT);
    assertThat(log.linesWith("Ignoring MQTT messages")).hasSize(1);
    assertThat(log.linesWith("Still trying")).isEmpty();
  }

  @Test
  void reportsADimmedLevelAndTakesSignalsAndAnOnThatLiftsTheDimming() throws Exception {
    when(controls.state()).thenReturn(Fixtures.atNight(false, 2));
    startBroker();
    mqtt.follow(store.current());
    expect(entity("light"), "state_topic", "\"brightness\":2,");
    Object topic = entity("light").get("command_topic");
    say(topic.toString().replace("light", "signal"), "{\"color\":\"blue\",\"wake\":true}");
    say(topic, "{\"state\":\"ON\",\"brightness\":60,\"efect\":\"mine\"}");
    eventually(() -> verify(controls).wake(Wake.FULL));
    assertThat(log.linesWith("Ignoring")).singleElement().asString().contains("\"efect\"");
    verify(controls).signal(new Signal(null, 0xFF, 5, true));
    verify(controls, never()).wake(Wake.LIT);
  }

  @ParameterizedTest
  @CsvSource({"ON, true, true", "ON, false, false", "OFF, true, false"})
  void aFlashDropsNothingBesideItButNeverSwitchesOn(String state, boolean wasOn, boolean on) {
    store.change(Map.of(Key.SHOW_ON, wasOn));
    String command = "{'state':'%s','flash':2,'brightness':42,'effect':'mine'}".formatted(state);
    new HomeAssistant(controls, store, "hall")
        .obey("pongway/hall/light/set", command.replace('\'', '"').getBytes(UTF_8));
    assertThat(store.current().isTrue(Key.SHOW_ON)).isEqualTo(on);
    assertThat(store.current().light().brightness()).isEqualTo(42);
    verify(controls).signal(new Signal(null, 0xFFFFFF, 2, state.equals("OFF")));
    verify(controls).play(new Entry("mine"));
  }

  @ParameterizedTest
  @CsvSource({"Party, Party", "None, 'None '"})
  void aSelectChoosesANamedShowOrLeavesItToTheClock(String name, String option) throws Exception {
    store.change(Edit.named(Map.of("shows." + name + ".generation_ms", 400)));
    startBroker();
    mqtt.follow(store.current());
    expect(entity("show"), "state_topic", "automatic");
    assertThat(entity("show")).containsEntry("options", List.of("automatic", "(everyday)", option));
    say(entity("show").get("command_topic"), option);
    expect(entity("show"), "state_topic", option);
    expect(entity("speed"), "state_topic", "400");
    say(entity("show").get("command_topic"), "(everyday)");
    expect(entity("show"), "state_topic", "(everyday)");
    say(entity("show").get("command_topic"), "automatic");
    expect(entity("speed"), "state_topic", "1000");
  }
}
