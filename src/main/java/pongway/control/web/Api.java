package pongway.control.web;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.io.Text;
import pongway.seed.folder.SeedLibrary;

/** The owner's JSON routes. */
final class Api {
  private static final String SEEDS = "/api/seeds/";
  private static final String TRASH = "/api/trash/";
  private static final String COMMANDS = "/api/commands/";

  private final SeedFileRoutes seedFiles;

  private final StateReport state;
  private final Commands commands;
  private final Map<String, Function<Request, Object>> byPath = new HashMap<>();

  Api(Controls controls, ConfigStore store, Invitations invitations) {

    SeedRoutes seeds = new SeedRoutes(controls, store);
    seedFiles = new SeedFileRoutes(seeds, controls);

    state = new StateReport(controls, store, seeds);
    commands = new Commands(controls);
    add("GET", "/api/state", request -> state.whole());
    SettingsRoute settings = new SettingsRoute(controls, store, state);
    add("PATCH", "/api/settings", settings::change);
    add("POST", "/api/edit", settings::edit);
    add("GET", "/api/written", request -> settings.written());
    add("GET", "/api/rules", request -> RuleSamples.of(store.current()));
    add("GET", "/api/seeds", seeds::list);
    add("GET", "/api/trash", request -> seedFiles.trash());
    add("GET", "/api/playlist", seeds::playlist);
    add("GET", "/api/looks", request -> LookSamples.of(store.current()));
    add("POST", "/api/redraw", seeds::redraw);
    add(
        "POST",
        "/api/inspect",
        request -> seeds.inspect(SeedLibrary.UNSAVED, request.text("text")));
    byPath.put("/api/invitation", new InvitationRoutes(invitations, controls)::answer);
  }

  /** A path for each route. */
  Stream<String> paths() {
    return Stream.of(
            byPath.keySet().stream(),
            commands.names().stream().map(COMMANDS::concat),
            Stream.of(SEEDS + "NAME", TRASH + "ID"))
        .flatMap(paths -> paths);
  }

  private void add(String method, String path, Function<Request, Object> route) {
    byPath.put(
        path,
        request -> {
          request.allow(method);
          return route.apply(request);
        });
  }

  /** The answer to a request; a Stream for a long list. Throws Refusal or BadInputException. */
  Object answer(Request request) {
    Object answer = route(request);
    if (answer instanceof Map<?, ?> fields && !request.ignored().isEmpty()) {
      Map<Object, @Nullable Object> told = new LinkedHashMap<>(fields);
      told.put("ignored", request.ignored());
      return told;
    }
    return answer;
  }

  private Object route(Request request) {
    String path = request.path();
    if (path.startsWith(SEEDS)) {
      return seedFiles.answer(request, path.substring(SEEDS.length()));
    } else if (path.startsWith(TRASH)) {
      request.allow("POST");
      return seedFiles.putBack(path.substring(TRASH.length()));
    } else if (path.startsWith(COMMANDS)) {
      request.allow("POST");
      commands.run(path.substring(COMMANDS.length()), request);
      return state.whole();
    }
    Function<Request, Object> route = byPath.get(path);
    if (route == null) {
      throw new Refusal(404, "there is no route " + Text.quote(path));
    }
    return route.apply(request);
  }
}
