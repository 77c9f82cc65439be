package pongway.control.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Condition;
import pongway.control.Controls;
import pongway.control.Controls.Wake;
import pongway.control.Json;
import pongway.control.Signal;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.folder.SeedIndex;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.soup.Soup;
import pongway.show.animation.Command;
import pongway.show.playlist.Entry;
import pongway.show.playlist.FadeMode;

/** What Home Assistant is told and may ask, as MQTT topics and payloads. It knows no network. */
final class HomeAssistant {
  static final String STATUS_TOPIC = "homeassistant/status";

  private static final Logger LOG = LoggerFactory.getLogger(HomeAssistant.class);

  private static final String ALL_LOOKS = "all";

  private static final String BY_THE_CLOCK = "automatic";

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
    light.put("flash", true);
    light.put("transition", false);

    List<String> looks =
        Stream.concat(Stream.of(ALL_LOOKS), store.current().lookNames().stream()).toList();
    Map<String, String> topics = new LinkedHashMap<>();
    topics.put("homeassistant/light/" + id + "/light/config", Json.write(light));
    announce(
        topics,
        "select",
        "fade",
        "Fade mode",
        Map.of("options", Stream.of(FadeMode.values()).map(Text::word).toList()));
    announce(topics, "button", "next", "Next seed", Map.of());
    announce(topics, "button", "previous", "Previous seed", Map.of());
    announce(topics, "select", "look", "Look", Map.of("options", looks));
    announce(
        topics,
        "number",
        "speed",
        "Generation time",
        Map.of("min", 20, "max", 86_400_000, "mode", "box", "unit_of_measurement", "ms"));
    announce(
        topics,
        "select",
        "show",
        "Show",
        Map.of(
            "options",
            Stream.concat(Stream.of(BY_THE_CLOCK), store.current().showNames().stream()).toList()));
    announce(topics, "switch", "stay", "Stay", Map.of());
    return topics;
  }

  private void announce(
      Map<String, String> topics, String kind, String part, String name, Map<String, Object> more) {
    Map<String, @Nullable Object> entity = entity(part, name);
    if (!kind.equals("button")) {
      entity.put("state_topic", base + "/" + part + "/state");
    }
    entity.putAll(more);
    topics.put("homeassistant/" + kind + "/" + id + "/" + part + "/config", Json.write(entity));
  }

  private List<String> effects() {
    SeedIndex index =
        requireNonNullElseGet(
                controls.library(), () -> new SeedLibrary(store.current().seedFolder()))
            .index();
    return Stream.concat(
            index.files().stream().map(SeedIndex.File::name),
            Stream.concat(Stream.of(Soup.FRESH), Soup.SYMMETRIC.stream()))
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
        "device",
        Map.of(
            "identifiers",
            List.of(id),
            "name",
            store.current().text(Key.MQTT_NAME).orElseThrow(),
            "model",
            "Life wall"));
    return entity;
  }

  /** The present state, by topic. */
  Map<String, String> state() {
    Config config = store.inForce();
    String seed = controls.snapshot().name();
    Map<String, Object> light = new LinkedHashMap<>();
    Condition condition = controls.condition();
    light.put("state", condition.dark().isEmpty() ? "ON" : "OFF");
    light.put("color_mode", "brightness");
    light.put("brightness", condition.brightness().orElse(config.light().brightness()));
    light.put("effect", Soup.isValid(seed) ? Soup.kind(seed) : seed);
    return Map.of(
        base + "/light/state",
        Json.write(light),
        base + "/fade/state",
        Text.word(config.timing().mode()),
        base + "/look/state",
        config.lookRound().size() == 1 ? config.lookRound().get(0) : ALL_LOOKS,
        base + "/speed/state",
        String.valueOf(config.timing().generationMs()),
        base + "/show/state",
        config.show().filter(any -> config.isSet(Key.SHOW_USE)).orElse(BY_THE_CLOCK),
        base + "/stay/state",
        config.stay().isPresent() ? "ON" : "OFF");
  }

  /** Carries out a command. Throws BadInputException. */
  void obey(String topic, byte[] payload) {
    String text = new String(payload, UTF_8).strip();
    switch (topic.replace(base, "")) {
      case "/next/set" -> Controls.await(controls.obey(Command.NEXT));
      case "/previous/set" -> Controls.await(controls.obey(Command.PREVIOUS));
      case "/fade/set" -> store.change(Map.of(Key.FADE_MODE, text));
      case "/speed/set" -> store.change(Map.of(Key.SHOW_GENERATION_MS, text));
      case "/look/set" -> {
        List<String> names = store.current().lookNames();
        // All but the custom look, which is the last.
        store.change(
            Map.of(
                Key.SHOW_LOOKS,
                text.equals(ALL_LOOKS) ? names.subList(0, names.size() - 1) : List.of(text)));
      }
      case "/show/set" ->
          store.change(
              Collections.singletonMap(
                  Key.SHOW_USE, text.equalsIgnoreCase(BY_THE_CLOCK) ? null : text));
      case "/stay/set" -> {
        if (isOn(text)) {
          controls.stay();
        } else {
          store.change(Collections.singletonMap(Key.SHOW_STAY, null));
        }
      }
      case "/light/set" -> obeyLight(Json.readObject(payload));
      case "/signal/set" -> Controls.await(controls.signal(Signal.of(Json.readObject(payload))));
      default -> {}
    }
  }

  private static boolean isOn(Object state) {
    if (!state.toString().matches("(?i)on|off")) {
      throw new BadInputException("state must be ON or OFF");
    }
    return state.toString().equalsIgnoreCase("ON");
  }

  private void obeyLight(Map<String, @Nullable Object> command) {
    if (command.get("flash") != null) {
      logIgnored(command, Set.of("state", "flash"));
      flash(command.get("flash"));
      return;
    }
    logIgnored(command, Set.of("state", "brightness", "effect"));
    Map<Key, Object> changes = new HashMap<>();
    Object state = command.get("state");
    Object brightness = command.get("brightness");
    Object effect = command.get("effect");
    if (state != null) {
      changes.put(Key.SHOW_ON, isOn(state));
    }
    if (brightness != null) {
      changes.put(Key.LIGHT_BRIGHTNESS, brightness);
    }
    store.change(changes);
    if (state != null && isOn(state)) {
      Controls.await(controls.wake(brightness == null ? Wake.LIT : Wake.FULL));
    }
    if (effect != null) {
      Controls.await(controls.play(new Entry(effect.toString())));
    }
  }

  private static void logIgnored(Map<String, @Nullable Object> command, Set<String> used) {
    List<String> ignored = command.keySet().stream().filter(name -> !used.contains(name)).toList();
    if (!ignored.isEmpty()) {
      LOG.warn(
          "Ignoring {} in an MQTT command for the light",
          Text.printable(Text.quote(String.join(", ", ignored))));
    }
  }

  /** Home Assistant sends the seconds with an ON, which must not switch a dark wall on for good. */
  private void flash(Object seconds) {
    Controls.await(controls.signal(Signal.of(Map.of("color", "white", "seconds", seconds))));
  }
}
