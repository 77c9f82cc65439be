package pongway.control.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Seed;
import pongway.seed.Drawing;
import pongway.seed.Inspection;
import pongway.seed.SeedFolder;
import pongway.show.Command;
import pongway.show.Snapshot;

/** The JSON routes. */
final class Api {
  private static final String SEEDS = "/api/seeds/";
  private static final String COMMANDS = "/api/commands/";
  private static final String UNSAVED = "drawing";

  /** What may be changed from afar: nothing that names a file, a device or the power limit. */
  private static final Pattern REMOTE_KEY =
      Pattern.compile(
          "(?!show.seed_folder|colors.background)(show|fade|colors|night)\\..*|board.edges|board.rule|light.brightness");

  private static final Map<String, Command> BY_NAME =
      Map.of(
          "next",
          Command.NEXT,
          "restart",
          Command.RESTART,
          "pause",
          Command.PAUSE,
          "resume",
          Command.RESUME,
          "step",
          Command.STEP);

  private final Controls controls;
  private final ConfigStore store;

  /** Seeds are run one at a time, so that memory doesn't grow with the number of clients. */
  private final Object bench = new Object();

  Api(Controls controls, ConfigStore store) {
    this.controls = controls;
    this.store = store;
  }

  /** The answer to a request. Throws Refusal or BadInputException. */
  Object answer(String method, String path, byte[] body) {
    if (path.startsWith(SEEDS)) {
      return seed(method, path.substring(SEEDS.length()), body);
    } else if (path.startsWith(COMMANDS)) {
      allow(method, "POST");
      command(path.substring(COMMANDS.length()), body);
      return state();
    }
    switch (path) {
      case "/api/state" -> {
        allow(method, "GET");
        return state();
      }
      case "/api/settings" -> {
        allow(method, "PATCH");
        change(Json.readObject(body));
        return state();
      }
      case "/api/seeds" -> {
        allow(method, "GET");
        return gallery();
      }
      case "/api/inspect" -> {
        allow(method, "POST");
        return inspect(UNSAVED, Drawing.parse(UNSAVED, text(Json.readObject(body), "text")));
      }
      default -> throw new Refusal(404, "there is no route " + Text.quote(path));
    }
  }

  static void allow(String method, String allowed) {
    if (!method.equals(allowed)) {
      throw new Refusal(405, "this route takes " + allowed);
    }
  }

  private static String text(Map<String, @Nullable Object> body, String field) {
    if (body.get(field) instanceof String text) {
      return text;
    }
    throw new BadInputException("the body needs a string called \"" + field + "\"");
  }

  private Map<String, Object> state() {
    Snapshot now = controls.snapshot();
    Map<String, Object> settings = new LinkedHashMap<>();
    store.current().publicSettings().forEach((key, value) -> settings.put(key.toString(), value));
    Map<String, Object> state = new LinkedHashMap<>();
    state.put("seed", now.name());
    state.put("generation", now.generation());
    state.put("halfway", now.halfway());
    state.put("board", now.board().rows());
    Seed seed = now.seed();
    if (seed != null) {
      state.put("start", seed.board().rows());
      state.put("rule", seed.world().rule().toString());
    }
    state.put("paused", now.paused());
    state.put("lit", now.on());
    state.put("milliamps", controls.milliamps());
    state.put("saved", store.isSaved());
    state.put("settings", settings);
    return state;
  }

  private void change(Map<String, @Nullable Object> body) {
    Map<Key, @Nullable Object> changes = new HashMap<>();
    for (String name : body.keySet()) {
      Key key = Key.named(name);
      if (!REMOTE_KEY.matcher(name).matches()) {
        throw new Refusal(403, key + " can be changed only in the config file");
      }
      changes.put(key, body.get(name));
    }
    store.change(changes);
  }

  private void command(String name, byte[] body) {
    Command command = BY_NAME.get(name);
    if (command != null) {
      controls.send(command);
    } else if (name.equals("play")) {
      Map<String, @Nullable Object> what = Json.readObject(body);
      if (what.containsKey("seed") == what.containsKey("text")) {
        throw new BadInputException("play needs either \"seed\" or \"text\"");
      } else if (what.containsKey("text")) {
        controls.play(UNSAVED, Drawing.parse(UNSAVED, text(what, "text")));
      } else {
        controls.play(notAPath(text(what, "seed")));
      }
    } else {
      throw new Refusal(
          404,
          "there is no command "
              + Text.quote(name)
              + "; use next, restart, pause, resume, step or play");
    }
  }

  private static String notAPath(String name) {
    if (name.contains("/") || name.contains("\\")) {
      throw new BadInputException(Text.quote(name) + " is a path; give the name of a seed");
    }
    return name;
  }

  private Object seed(String method, String name, byte[] body) {
    SeedFolder folder = store.current().seedFolder();
    Optional<Path> file = folder.find(notAPath(name));
    if (file.isEmpty() && !method.equals("PUT")) {
      throw new Refusal(404, "there is no seed " + Text.quote(name));
    }
    try {
      switch (method) {
        case "GET" -> {
          synchronized (bench) {
            return Map.of("text", Text.read(file.orElseThrow()));
          }
        }
        case "PUT" -> {
          String text = text(Json.readObject(body), "text");
          Object inspection = inspect(name, Drawing.parse(name, text));
          folder.save(name, text);
          return inspection;
        }
        case "DELETE" -> {
          folder.delete(name);
          return Map.of("deleted", name);
        }
        default -> throw new Refusal(405, "this route takes GET, PUT or DELETE");
      }
    } catch (IOException e) {
      throw new Refusal(409, "the seed folder can't be written: " + Text.reason(e));
    }
  }

  private List<Object> gallery() {
    List<Object> seeds = new ArrayList<>();
    store
        .current()
        .seedFolder()
        .list()
        .forEach(
            (name, file) -> {
              try {
                synchronized (bench) {
                  seeds.add(inspect(name, Drawing.read(file)));
                }
              } catch (BadInputException e) {
                // The playlist logs a bad seed, and doctor lists them all.
              }
            });
    return seeds;
  }

  private Object inspect(String name, Drawing drawing) {
    synchronized (bench) {
      return Inspection.of(
              drawing, drawing.place(name, store.current().world(), store.overridesRule()), 0)
          .fields();
    }
  }
}
