package pongway.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.SeedIndex;
import pongway.seed.SeedLibrary;
import pongway.seed.Soup;
import pongway.show.Command;
import pongway.show.FadeMode;

/** What Home Assistant is told and may ask, as MQTT topics and payloads. It knows no network. */
final class HomeAssistant {
  static final String STATUS_TOPIC = "homeassistant/status";

  private final Controls controls;
  private final ConfigStore store;
  private final String id;
  private final String base;

  HomeAssistant(Controls controls, ConfigStore store, String wallId) {
    this.controls = controls;
    this.store = store;
    id = "pongway_" + wallId;
    base = "pongway/" + wallId;
  }

  String id() {
    return id;
  }

  String availabilityTopic() {
    return base + "/availability";
  }

  String commandTopics() {
    return base + "/+/set";
  }

  /** The announcements, by topic. */
  Map<String, String> discovery() {
    Map<String, Object> light = entity("light", null);
    light.put("schema", "json");
    light.put("state_topic", base + "/light/state");
    light.put("supported_color_modes", List.of("brightness"));
    light.put("brightness", true);
    light.put("brightness_scale", 100);
    light.put("effect", true);
    light.put("effect_list", effects());
    light.put("flash", false);
    light.put("transition", false);

    Map<String, Object> fade = entity("fade", "Fade mode");
    fade.put("state_topic", base + "/fade/state");
    fade.put("options", Stream.of(FadeMode.values()).map(Text::word).toList());

    Map<String, String> topics = new LinkedHashMap<>();
    topics.put("homeassistant/light/" + id + "/light/config", Json.write(light));
    topics.put("homeassistant/select/" + id + "/fade/config", Json.write(fade));
    topics.put(
        "homeassistant/button/" + id + "/next/config", Json.write(entity("next", "Next seed")));
    return topics;
  }

  private List<String> effects() {
    SeedIndex index =
        requireNonNullElseGet(
                controls.library(), () -> new SeedLibrary(store.current().seedFolder()))
            .index();
    return Stream.concat(index.files().stream().map(SeedIndex.File::name), Stream.of(Soup.FRESH))
        .toList();
  }

  /** A null name makes an entity the device's main one. */
  private Map<String, @Nullable Object> entity(String part, @Nullable String name) {
    Map<String, @Nullable Object> entity = new LinkedHashMap<>();
    entity.put("name", name);
    entity.put("unique_id", id + "_" + part);
    entity.put("command_topic", base + "/" + part + "/set");
    entity.put("availability_topic", availabilityTopic());
    entity.put(
        "device", Map.of("identifiers", List.of(id), "name", "Pongway", "model", "Life wall"));
    return entity;
  }

  /** The present state, by topic. */
  Map<String, String> state() {
    Config config = store.current();
    String seed = controls.snapshot().name();
    Map<String, Object> light = new LinkedHashMap<>();
    light.put("state", config.isTrue(Key.SHOW_ON) ? "ON" : "OFF");
    light.put("color_mode", "brightness");
    light.put("brightness", config.light().brightness());
    light.put("effect", Soup.isSoup(seed) ? Soup.FRESH : seed);
    return Map.of(
        base + "/light/state",
        Json.write(light),
        base + "/fade/state",
        Text.word(config.timing().mode()));
  }

  /** Carries out a command. Throws BadInputException. */
  void obey(String topic, byte[] payload) {
    if (topic.equals(base + "/next/set")) {
      controls.send(Command.NEXT);
    } else if (topic.equals(base + "/fade/set")) {
      store.change(Map.of(Key.FADE_MODE, new String(payload, UTF_8)));
    } else if (topic.equals(base + "/light/set")) {
      obeyLight(Json.readObject(payload));
    }
  }

  private void obeyLight(Map<String, @Nullable Object> command) {
    Map<Key, Object> changes = new HashMap<>();
    Object state = command.get("state");
    Object brightness = command.get("brightness");
    Object effect = command.get("effect");
    if (state != null) {
      if (!state.toString().matches("(?i)on|off")) {
        throw new BadInputException("state must be ON or OFF");
      }
      changes.put(Key.SHOW_ON, state.toString().equalsIgnoreCase("ON"));
    }
    if (brightness != null) {
      changes.put(Key.LIGHT_BRIGHTNESS, brightness);
    }
    store.change(changes);
    if (effect != null) {
      controls.play(effect.toString());
    }
  }
}
