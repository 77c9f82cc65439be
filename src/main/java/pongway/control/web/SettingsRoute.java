package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.io.BadInputException;

/** Changes settings from afar. */
record SettingsRoute(Controls controls, ConfigStore store, StateReport state) {
  /** What a client asks for, as ordinary keys and as names such as shows.party.fade. */
  private record Changes(
      Map<Key, @Nullable Object> ordinary, Map<String, @Nullable Object> inShows) {
    static Changes of(Map<?, ?> asked) {
      Changes changes = new Changes(new HashMap<>(), new LinkedHashMap<>());
      for (Map.Entry<?, ?> each : asked.entrySet()) {
        String name = each.getKey().toString();
        if (name.startsWith("shows.")) {
          changes.inShows.put(name, each.getValue());
          continue;
        }
        Key key = Key.named(name);
        if (!key.isRemote()) {
          throw new Refusal(403, key + " can be changed only in the config file");
        }
        changes.ordinary.put(key, each.getValue());
      }
      return changes;
    }
  }

  Object change(Request request) {
    Changes changes = Changes.of(request.json());
    store.change(changes.ordinary(), changes.inShows());
    return stateOnceDrawn();
  }

  /** Sets just the keys in "set", unless one in "if" no longer has the value given there. */
  Object edit(Request request) {
    Map<String, @Nullable Object> body = request.json();
    if (!(body.get("set") instanceof Map<?, ?> set
        && body.getOrDefault("if", Map.of()) instanceof Map<?, ?> expected
        && Set.of("set", "if").containsAll(body.keySet()))) {
      throw new BadInputException(
          "the body needs an object called \"set\", and may have one called \"if\"");
    }
    Changes changes = Changes.of(set);
    if (!store.changeExactlyIf(
        config -> holds(expected, config), changes.ordinary(), changes.inShows())) {
      throw new Refusal(412, "the settings have changed meanwhile; try again");
    }
    return stateOnceDrawn();
  }

  /** The keys that can be changed from afar and that the owner has set, even to their default. */
  Stream<String> written() {
    return Stream.of(Key.values())
        .filter(Key::isRemote)
        .filter(store.current()::isSet)
        .map(Key::toString);
  }

  private static boolean holds(Map<?, ?> expected, Config config) {
    Map<String, Object> known = new HashMap<>(config.showSettings());
    config.publicSettings().forEach((key, value) -> known.put(key.toString(), value));
    known.put("shows", config.showNames());
    Map<String, @Nullable Object> now = new HashMap<>();
    expected.keySet().forEach(name -> now.put(name.toString(), known.get(name.toString())));
    // Through JSON and back, so that the numbers on both sides are of one type.
    return Json.readObject(Json.write(now).getBytes(UTF_8)).equals(expected);
  }

  private Object stateOnceDrawn() {
    Controls.await(controls.settingsDrawn());
    return state.whole();
  }
}
