package pongway.control.mqtt;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Controls;
import pongway.control.Remote;
import pongway.io.Text;

/** Home Assistant over MQTT. Until a broker is configured, none of the client is even loaded. */
public final class Mqtt implements Remote {
  private static final String MACHINE_ID = readMachineId();

  private final Controls controls;
  private final ConfigStore store;
  private final Runnable onProblem;
  private List<Optional<String>> broker = List.of();
  private volatile @Nullable MqttLink link;

  public Mqtt(Controls controls, ConfigStore store) {
    this(controls, store, () -> {});
  }

  /** Runs {@code onProblem}, on the broker's thread, whenever {@link #problem} may have changed. */
  public Mqtt(Controls controls, ConfigStore store, Runnable onProblem) {
    this.onProblem = onProblem;
    this.controls = controls;
    this.store = store;
  }

  @Override
  public void follow(Config config) {
    List<Optional<String>> wanted =
        List.of(
            config.text(Key.MQTT_URL),
            config.text(Key.MQTT_USERNAME),
            config.text(Key.MQTT_PASSWORD),
            Optional.of(wallId(config)));
    if (!wanted.equals(broker)) {
      broker = wanted;
      stop();
      if (wanted.get(0).isPresent()) {
        MqttLink started =
            new MqttLink(new HomeAssistant(controls, store, wallId(config)), config, onProblem);
        link = started;
        started.start();
      }
    }
    MqttLink running = link;
    if (running != null) {
      running.update();
    }
  }

  /**
   * The wall's id in Home Assistant: mqtt.id, or else one made from this computer's id and the
   * config's path. It is the same at every start.
   */
  public static String wallId(Config config) {
    return config.text(Key.MQTT_ID).orElseGet(() -> madeUpId(config.file()));
  }

  /** Must never change, or Home Assistant would take each wall for a new one. */
  private static String madeUpId(Path config) {
    return HexFormat.of()
        .toHexDigits((MACHINE_ID + config.toAbsolutePath().normalize()).hashCode());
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
  public void stop() {
    MqttLink running = link;
    link = null;
    if (running != null) {
      running.stop();
    }
  }
}
