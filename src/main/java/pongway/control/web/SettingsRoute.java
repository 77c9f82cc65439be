package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.backup.Backup;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.Values;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.control.mqtt.Mqtt;
import pongway.io.BadInputException;

/** Changes settings from afar, and hands out the backup. */
record SettingsRoute(Controls controls, ConfigStore store, StateReport state) {
  /** Refuses a key that only the config file may set. */
  private static Edit editOf(Map<?, ?> asked) {
    asked.keySet().forEach(name -> requireRemote(KeyPath.named(name.toString())));
    Edit edit = Edit.named(asked);
    // A look may be given as a whole table.
    edit.values().keySet().forEach(SettingsRoute::requireRemote);
    return edit;
  }

  private static void requireRemote(KeyPath path) {
    if (!path.isRemote()) {
      throw new HttpResponseException(403, path + " can be changed only in the config file");
    }
  }

  Object change(Request request) {
    store.change(editOf(request.json()));
    return stateOnceDrawn();
  }

  /** Obeys "set" and then "order", unless a key in "if" no longer has the value given there. */
  Object edit(Request request) {
    Map<String, @Nullable Object> body = request.json();
    boolean moves = body.containsKey("order");
    if (!(body.getOrDefault("set", moves ? Map.of() : null) instanceof Map<?, ?> set
        && body.getOrDefault("if", Map.of()) instanceof Map<?, ?> expected
        && Set.of("set", "if", "order").containsAll(body.keySet()))) {
      throw Routes.notUnderstood(
          400, "the body needs an object called \"set\", and may have one called \"if\"");
    }
    Edit edit = editOf(set);
    store.changeExactly(
        now -> {
          if (!holds(expected, now)) {
            throw new HttpResponseException(412, "the settings have changed meanwhile; try again");
          }
          return moves
              ? edit.then(ordering(body.get("order"), now.after(edit.spelledOut(now))))
              : edit;
        });
    return stateOnceDrawn();
  }

  private static Edit ordering(@Nullable Object order, Values settings) {
    List<String> shows = settings.showNames();
    if (!(order instanceof List<?> names)) {
      throw new BadInputException("\"order\" must be a list of the shows' names");
    } else if (names.size() != shows.size() || !names.containsAll(shows)) {
      throw new HttpResponseException(412, "the order must name each show once; they are " + shows);
    }
    return Edit.ordering(names.stream().map(String::valueOf).toList());
  }

  /** The keys that can be changed from afar and that the owner has set, even to their default. */
  Stream<String> written() {
    return Stream.of(Key.values())
        .filter(Key::isRemote)
        .filter(store.current()::isSet)
        .map(Key::toString);
  }

  /** Sends the zip as it is made. */
  void backup(Request request) throws IOException {
    Backup backup = new Backup(store, Mqtt.wallId(store.current()));
    request.answerHeader(
        "Content-Disposition",
        "attachment; filename=\"pongway-%s.zip\"".formatted(LocalDate.now(ZoneId.systemDefault())));
    backup.writeTo(request.answerStream("application/zip"));
  }

  private static boolean holds(Map<?, ?> expected, Config config) {
    Map<String, Object> known = StateReport.settings(config);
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
