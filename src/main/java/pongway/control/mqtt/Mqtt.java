package pongway.control.mqtt;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.io.Text;

/** Home Assistant over MQTT. Until a broker is configured, none of the client is even loaded. */
public final class Mqtt implements Remote {
  private static final String MACHINE_ID = readMachineId();
  private static final List<Key> BROKER_KEYS =
      List.of(Key.MQTT_URL, Key.MQTT_USERNAME, Key.MQTT_PASSWORD, Key.MQTT_ID);

  private final Controls controls;
  private final ConfigStore store;
  private final Runnable onProblem;
  private List<Optional<String>> broker = List.of();
  private volatile @Nullable MqttLink link;

  /** Runs {@code onProblem}, on the broker's thread, whenever {@link #problem} may have changed. */
  public Mqtt(Controls controls, ConfigStore store, Runnable onProblem) {
    this.onProblem = onProblem;
    this.controls = controls;
    this.store = store;
  }

  @Override
  public synchronized void follow(Config config) {
    List<Optional<String>> wanted = BROKER_KEYS.stream().map(config::text).toList();
    if (!wanted.equals(broker)) {
      broker = wanted;
      stop();
      if (config.text(Key.MQTT_URL).isPresent()) {
        link = new MqttLink(new HomeAssistant(controls, store, wallId(config)), config, onProblem);
      }
    }
    if (link != null) {
      link.update();
    }
  }

  /**
   * The wall's id in Home Assistant: mqtt.id, or else one made from this computer's id and the
   * config's path. The recipe must never change, or each wall would be taken for a new one.
   */
  public static String wallId(Config config) {
    int hash = (MACHINE_ID + config.file().toAbsolutePath().normalize()).hashCode();
    return config.text(Key.MQTT_ID).orElse(HexFormat.of().toHexDigits(hash));
  }

  private static String readMachineId() {
    Path file = Path.of("/etc/machine-id");
    return Files.isReadable(file) ? Text.read(file).strip() : "";
  }

  @Override
  public Optional<String> problem() {
    return Optional.ofNullable(link).flatMap(MqttLink::problem);
  }

  @Override
  public synchronized void stop() {
    if (link != null) {
      link.stop();
      link = null;
    }
  }
}
