package pongway.control.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Controls.Wake;
import pongway.control.Json;
import pongway.control.Signal;
import pongway.control.WallState;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.Clock;
import pongway.seed.soup.Soup;
import pongway.show.animation.Command;
import pongway.show.playlist.Entry;
import pongway.show.playlist.Timing.FadeMode;

/** What Home Assistant is told and may ask, as MQTT topics and payloads. It knows no network. */
record HomeAssistant(Controls controls, ConfigStore store, String wallId) {
  static final String STATUS_TOPIC = "homeassistant/status";

  private static final Logger LOG = LoggerFactory.getLogger(HomeAssistant.class);
  private static final String ALL_LOOKS = "all";
  private static final String BY_THE_CLOCK = "automatic";

  /** In brackets, which no show's name can have. */
  private static final String EVERYDAY = "(everyday)";

  /**
   * One control of the device.
   *
   * @param part its word in the topics
   * @param details what its announcement adds to the usual fields. With no "name", it is the
   *     device's main entity
   * @param state its present state, or null for a button
   */
  private record Entity(
      String kind,
      String part,
      Map<String, ? extends @Nullable Object> details,
      @Nullable String state,
      Consumer<String> command) {}

  private List<Entity> entities() {
    Config config = store.inForce();
    List<String> shows = store.current().showNames();
    List<String> looks = store.current().lookNames();
    List<String> allButCustom = looks.subList(0, looks.size() - 1);
    return List.of(
        light(),
        button("next", "Next seed", Command.NEXT),
        button("previous", "Previous seed", Command.PREVIOUS),
        select(
            "fade",
            "Fade mode",
            Stream.of(FadeMode.values()).map(Text::word),
            Text.word(config.timing().mode()),
            mode -> set(Key.FADE_MODE, mode)),
        select(
            "look",
            "Look",
            Stream.concat(Stream.of(ALL_LOOKS), looks.stream()),
            config.lookRound().size() == 1 ? config.lookRound().get(0) : ALL_LOOKS,
            look -> set(Key.SHOW_LOOKS, look.equals(ALL_LOOKS) ? allButCustom : List.of(look))),
        select(
            "show",
            "Show",
            Stream.concat(Stream.of(BY_THE_CLOCK, EVERYDAY), shows.stream()),
            config.isSet(Key.SHOW_USE) ? config.show().orElse(EVERYDAY) : BY_THE_CLOCK,
            this::chooseShow),
        new Entity(
            "number",
            "speed",
            fields(
                """
                {"name": "Generation time", "min": 20, "max": 86400000, "mode": "box",
                 "unit_of_measurement": "ms"}
                """),
            String.valueOf(config.timing().generationMs()),
            millis -> set(Key.SHOW_GENERATION_MS, millis)),
        new Entity(
            "switch",
            "stay",
            Map.of("name", "Stay"),
            config.stay().isPresent() ? "ON" : "OFF",
            this::obeyStay));
  }

  String deviceId() {
    return "pongway_" + wallId;
  }

  String availabilityTopic() {
    return topic("availability");
  }

  String commandTopics() {
    return topic("+/set");
  }

  private String topic(String end) {
    return "pongway/" + wallId + "/" + end;
  }

  /** All that the broker should hold, by topic, in the order in which to send it. */
  Map<String, String> messages() {
    Map<String, String> messages = new LinkedHashMap<>();
    for (Entity entity : entities()) {
      messages.put(
          "homeassistant/%s/%s/%s/config".formatted(entity.kind, deviceId(), entity.part),
          announcement(entity));
      if (entity.state != null) {
        messages.put(topic(entity.part + "/state"), entity.state);
      }
    }
    messages.put(availabilityTopic(), "online");
    return messages;
  }

  private String announcement(Entity entity) {
    String name = store.current().text(Key.MQTT_NAME).orElseThrow();
    Map<String, @Nullable Object> fields = new TreeMap<>(entity.details);
    fields.putIfAbsent("name", null);
    fields.put("unique_id", deviceId() + "_" + entity.part);
    fields.put("command_topic", topic(entity.part + "/set"));
    fields.put("availability_topic", availabilityTopic());
    fields.put(
        "device", Map.of("identifiers", List.of(deviceId()), "name", name, "model", "Life wall"));
    if (entity.state != null) {
      fields.put("state_topic", topic(entity.part + "/state"));
    }
    return Json.write(fields);
  }

  /** Carries out a command, or logs what is wrong with it. */
  void obey(String topic, byte[] payload) {
    try {
      if (topic.equals(topic("signal/set"))) {
        signal(Json.readObject(payload));
      }
      for (Entity entity : entities()) {
        if (topic.equals(topic(entity.part + "/set"))) {
          entity.command.accept(new String(payload, UTF_8).strip());
        }
      }
    } catch (BadInputException e) {
      LOG.warn("Ignoring an MQTT command: {}", e.getMessage());
    }
  }

  private Entity button(String part, String name, Command command) {
    return new Entity(
        "button", part, Map.of("name", name), null, any -> Controls.await(controls.obey(command)));
  }

  private void chooseShow(String option) {
    Object show = option.equalsIgnoreCase(EVERYDAY) ? false : option;
    set(Key.SHOW_USE, option.equalsIgnoreCase(BY_THE_CLOCK) ? null : show);
  }

  private void obeyStay(String state) {
    if (isOn(state)) {
      controls.stay();
    } else {
      set(Key.SHOW_STAY, null);
    }
  }

  private Entity light() {
    List<String> effects = new ArrayList<>();
    controls.library().index().files().forEach(file -> effects.add(file.name()));
    effects.add(Soup.FRESH);
    effects.addAll(Soup.SYMMETRIC);
    effects.addAll(Clock.NAMES);
    Map<String, @Nullable Object> details =
        fields(
            """
            {"schema": "json", "supported_color_modes": ["brightness"], "brightness": true,
             "brightness_scale": 100, "effect": true, "flash": true, "transition": false}
            """);
    details.put("effect_list", effects);

    WallState wall = controls.state();
    String seed = wall.caption().name();
    Map<String, Object> state = new LinkedHashMap<>();
    state.put("state", wall.dark().isEmpty() ? "ON" : "OFF");
    state.put("color_mode", "brightness");
    state.put("brightness", wall.brightness());
    state.put("effect", Soup.isValid(seed) ? Soup.kind(seed) : seed);
    return new Entity("light", "light", details, Json.write(state), this::obeyLight);
  }

  private static Map<String, @Nullable Object> fields(String json) {
    return Json.readObject(json.getBytes(UTF_8));
  }

  private static Entity select(
      String part, String name, Stream<String> options, String state, Consumer<String> command) {
    Map<String, Object> details =
        Map.of("name", name, "options", options.map(HomeAssistant::option).toList());
    return new Entity("select", part, details, option(state), command);
  }

  /** A select takes "none" to mean unknown. A space prevents that, and {@link #obey} strips it. */
  private static String option(String name) {
    return name.equalsIgnoreCase("none") ? name + " " : name;
  }

  /** Null takes the key out of the config. */
  private void set(Key key, @Nullable Object value) {
    store.change(Collections.singletonMap(key, value));
  }

  private static boolean isOn(Object state) {
    if (!state.toString().matches("(?i)on|off")) {
      throw new BadInputException("state must be ON or OFF");
    }
    return state.toString().equalsIgnoreCase("ON");
  }

  private void obeyLight(String json) {
    Map<String, @Nullable Object> command = fields(json);
    logIgnored(command, Set.of("state", "brightness", "flash", "effect"));
    Map<Key, Object> changes = new HashMap<>();
    Object state = command.get("state");
    Object brightness = command.get("brightness");
    Object flash = command.get("flash");
    Object effect = command.get("effect");
    // Home Assistant sends an ON with every flash. A doorbell must not light the wall all night.
    boolean on = state != null && isOn(state) && flash == null;
    boolean off = state != null && !isOn(state);
    boolean goesDark = off && controls.state().dark().isEmpty();
    if (on || off) {
      changes.put(Key.SHOW_ON, on);
    }
    if (brightness != null) {
      changes.put(Key.LIGHT_BRIGHTNESS, brightness);
    }
    store.change(changes);
    if (on) {
      Controls.await(controls.wake(brightness == null ? Wake.LIT : Wake.FULL));
    }
    if (flash != null) {
      signal(Map.of("color", "white", "seconds", flash, "wake", goesDark));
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

  private void signal(Map<String, @Nullable Object> fields) {
    Controls.await(controls.signal(Signal.of(fields)));
  }
}
