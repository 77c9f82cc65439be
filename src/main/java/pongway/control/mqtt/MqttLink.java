package pongway.control.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.security.cert.CertificateException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.paho.client.mqttv3.IMqttDeliveryToken;
import org.eclipse.paho.client.mqttv3.MqttCallback;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.MqttMessage;
import org.eclipse.paho.client.mqttv3.MqttSecurityException;
import pongway.config.Config;
import pongway.config.keys.Key;
import pongway.io.Outage;
import pongway.io.Threads;

/** Keeps one broker up to date, on a thread of its own, through any outage. */
final class MqttLink implements MqttCallback {
  private static final int RETRY_MS = 2_000;

  /** A connection that lasts this long has no rival, which would have come back by then. */
  private static final long SETTLED_MS = 15_000;

  /**
   * Long, because the broker's answer may be queued behind a huge message. The keep-alive notices a
   * dead broker much sooner.
   */
  private static final long ANSWER_MS = 600_000;

  private final HomeAssistant assistant;
  private final String url;
  private final MqttConnectOptions options = new MqttConnectOptions();
  private final Outage outage = new Outage("The MQTT broker is connected");
  private final Map<String, String> published = new ConcurrentHashMap<>();
  private final Semaphore updates = new Semaphore(0);
  private final CountDownLatch stopping = new CountDownLatch(1);
  private final Runnable onProblem;
  private final Thread thread;

  /** How many times in a row the broker has let us in and soon dropped us. */
  private int shortConnections;

  MqttLink(HomeAssistant assistant, Config config, Runnable onProblem) {
    this.assistant = assistant;
    this.onProblem = onProblem;
    String[] parts = config.text(Key.MQTT_URL).orElseThrow().split("://", 2);
    url = (parts[0].matches("(?i)mqtts|ssl") ? "ssl://" : "tcp://") + parts[1].replace("/", "");
    config.text(Key.MQTT_USERNAME).ifPresent(options::setUserName);
    config.text(Key.MQTT_PASSWORD).map(String::toCharArray).ifPresent(options::setPassword);
    options.setWill(assistant.availabilityTopic(), "offline".getBytes(UTF_8), 1, true);
    options.setKeepAliveInterval(30);
    // Paho counts a delivered message as in flight until its callback thread gets round to it, and
    // that thread may be busy with a command. Its 10 are fewer than one announcement.
    options.setMaxInflight(1_000);
    options.setMqttVersion(MqttConnectOptions.MQTT_VERSION_3_1_1);
    thread = Threads.start("mqtt", this::run);
  }

  /** Paho can reconnect by itself, but not if the broker is absent at the start. */
  private void run() {
    while (!isStopped()) {
      try {
        serve(new BrokerClient(url, assistant.deviceId()));
      } catch (MqttException | IllegalArgumentException e) {
        shortConnections = 0;
        report(diagnose(e));
      }
      Threads.await(stopping, RETRY_MS);
    }
  }

  private void report(String fault) {
    outage.report("The MQTT broker at " + url + " " + fault + ". Still trying");
    onProblem.run();
  }

  Optional<String> problem() {
    return outage.problem();
  }

  private static String diagnose(Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException) {
        return "has a certificate that Java doesn't trust for that name; correct mqtt.url, or put"
            + " the issuer's in /usr/local/share/ca-certificates and run sudo"
            + " update-ca-certificates";
      } else if (cause instanceof EOFException || isLostConnection(cause)) {
        return "hangs up; see its log, and whether it is full or wants mqtts://";
      }
    }
    return failure instanceof MqttSecurityException
        ? "refuses us; check mqtt.username and mqtt.password"
        : "is out of reach; check mqtt.url";
  }

  private static boolean isLostConnection(Throwable failure) {
    return failure instanceof MqttException mqtt
        && mqtt.getReasonCode() == MqttException.REASON_CODE_CONNECTION_LOST;
  }

  /** Throws MqttException if the broker doesn't let us in. */
  private void serve(BrokerClient client) throws MqttException {
    try {
      client.setCallback(this);
      client.logIn(options);
      keepUpToDate(client);
    } finally {
      try (client) {
        // After a failure, send no DISCONNECT. The broker then publishes "offline" for us.
        client.disconnectForcibly(0, 1, isStopped());
      }
    }
  }

  /** Returns when we are stopped or dropped. */
  private void keepUpToDate(BrokerClient client) {
    long connectedAt = System.nanoTime();
    published.clear();
    try {
      String[] topics = {assistant.commandTopics(), HomeAssistant.STATUS_TOPIC};
      // At QoS 0 the broker wants no answer to a message, so MessageLimit may drop one.
      client.subscribe(topics, new int[] {0, 0}).waitForCompletion(ANSWER_MS);
      while (!isStopped()) {
        if (!client.isConnected()) {
          throw new MqttException(MqttException.REASON_CODE_CONNECTION_LOST);
        }
        long untilSettled = SETTLED_MS - millisSince(connectedAt);
        if (untilSettled <= 0) {
          shortConnections = 0;
        }
        if (!hasRival() && outage.problem().isPresent()) {
          outage.clear();
          onProblem.run();
        }
        publish(client, assistant.messages());
        awaitUpdate(hasRival() ? untilSettled : Long.MAX_VALUE);
      }
      publish(client, Map.of(assistant.availabilityTopic(), "offline"));
    } catch (MqttException dropped) {
      shortConnections = millisSince(connectedAt) < SETTLED_MS ? shortConnections + 1 : 0;
      report(
          hasRival()
              ? "keeps dropping us, most likely because another wall has the same id, "
                  + assistant.wallId()
                  + ", as a copied SD card does; give one of them its own mqtt.id"
              : "dropped the connection");
    }
  }

  /**
   * A broker lets in one client with each id, and drops the earlier one without saying why. So two
   * walls with one id take turns. A single drop may be only a restart of the broker.
   */
  private boolean hasRival() {
    return shortConnections >= 2;
  }

  private void awaitUpdate(long atMostMillis) {
    try {
      if (updates.tryAcquire(atMostMillis, TimeUnit.MILLISECONDS)) {
        updates.drainPermits();
      }
    } catch (InterruptedException e) {
      stopping.countDown();
    }
  }

  private static long millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1_000_000;
  }

  /** Publishes, retained, whatever differs from what the broker has. */
  private void publish(BrokerClient client, Map<String, String> payloads) throws MqttException {
    for (Map.Entry<String, String> each : payloads.entrySet()) {
      if (!each.getValue().equals(published.put(each.getKey(), each.getValue()))) {
        client
            .publish(each.getKey(), each.getValue().getBytes(UTF_8), 1, true)
            .waitForCompletion(ANSWER_MS);
      }
    }
  }

  /** Wakes the link's thread, which publishes whatever has changed. */
  void update() {
    updates.release();
  }

  @Override
  public void messageArrived(String topic, MqttMessage message) {
    if (topic.equals(HomeAssistant.STATUS_TOPIC) && message.toString().equals("online")) {
      published.clear();
    } else if (!message.isRetained()) {
      // A retained command is an old one, and would undo the owner's changes at every start.
      assistant.obey(topic, message.getPayload());
    }
    update();
  }

  @Override
  public void connectionLost(Throwable cause) {
    update();
  }

  @Override
  public void deliveryComplete(IMqttDeliveryToken token) {}

  private boolean isStopped() {
    return stopping.getCount() == 0;
  }

  /** Publishes "offline" and disconnects. Waits at most a second for that. */
  void stop() {
    stopping.countDown();
    update();
    Threads.join(thread, 1_000);
  }
}
