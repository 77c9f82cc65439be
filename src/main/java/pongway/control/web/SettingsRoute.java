package pongway.control.web;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Controls;

/** Changes settings from afar. */
record SettingsRoute(Controls controls, ConfigStore store, StateReport state) {
  Object change(Request request) {
    Map<String, @Nullable Object> body = request.json();
    Map<Key, @Nullable Object> changes = new HashMap<>();
    Map<String, @Nullable Object> inShows = new LinkedHashMap<>();
    for (String name : body.keySet()) {
      if (name.startsWith("shows.")) {
        inShows.put(name, body.get(name));
        continue;
      }
      Key key = Key.named(name);
      if (!key.isRemote()) {
        throw new Refusal(403, key + " can be changed only in the config file");
      }
      changes.put(key, body.get(name));
    }
    store.change(changes, inShows);
    Controls.await(controls.settingsDrawn());
    return state.whole();
  }
}
