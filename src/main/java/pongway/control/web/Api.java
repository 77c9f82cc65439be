package pongway.control.web;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.control.Condition;
import pongway.control.Controls;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Seed;
import pongway.seed.Drawing;
import pongway.show.Command;
import pongway.show.Entry;
import pongway.show.Snapshot;

/** The JSON routes. */
final class Api {
  private static final String SEEDS = "/api/seeds/";
  private static final String COMMANDS = "/api/commands/";

  private static final Map<String, Command> BY_NAME =
      Map.of(
          "next",
          Command.NEXT,
          "previous",
          Command.PREVIOUS,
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

  private final SeedRoutes seeds;
  private final SeedFileRoutes seedFiles;

  Api(Controls controls, ConfigStore store) {
    this.controls = controls;
    this.store = store;
    seeds = new SeedRoutes(controls, store);
    seedFiles = new SeedFileRoutes(seeds, store, controls);
  }

  /** The answer to a request; a Stream for a long list. Throws Refusal or BadInputException. */
  Object answer(Request request) {
    String path = request.path();
    if (path.startsWith(SEEDS)) {
      return seedFiles.answer(request, path.substring(SEEDS.length()));
    } else if (path.startsWith(COMMANDS)) {
      request.allow("POST");
      command(path.substring(COMMANDS.length()), request);
      return state();
    }
    switch (path) {
      case "/api/state" -> {
        request.allow("GET");
        return state();
      }
      case "/api/settings" -> {
        request.allow("PATCH");
        change(request.json());
        return state();
      }
      case "/api/seeds" -> {
        request.allow("GET");
        return seeds.list(request);
      }
      case "/api/playlist" -> {
        request.allow("GET");
        return seeds.playlist();
      }
      case "/api/looks" -> {
        request.allow("GET");
        return LookSamples.of(store.current());
      }
      case "/api/redraw" -> {
        request.allow("POST");
        return seeds.redraw(request);
      }
      case "/api/inspect" -> {
        request.allow("POST");
        return seeds.inspect(SeedRoutes.UNSAVED, request.text("text"));
      }
      default -> throw new Refusal(404, "there is no route " + Text.quote(path));
    }
  }

  private Map<String, @Nullable Object> state() {
    Snapshot now = controls.snapshot();
    Map<String, Object> settings = new LinkedHashMap<>();
    store.current().publicSettings().forEach((key, value) -> settings.put(key.toString(), value));
    Map<String, @Nullable Object> state = new LinkedHashMap<>();
    state.put("seed", now.name());
    state.put("generation", now.generation());
    state.put("halfway", now.halfway());
    state.put("board", now.board().rows());
    Seed seed = now.seed();
    if (seed != null) {
      state.put("start", seed.board().rows());
      state.put("rule", seed.world().rule().toString());
      state.put("edges", Text.word(seed.world().edges()));
      if (seed.world().rule().isGenerations()) {
        state.put("states", now.board().states());
      }
    }
    state.put("paused", now.paused());
    state.put("lit", now.on());
    state.put("look", now.look());
    Condition condition = controls.condition();
    state.put("dark", condition.dark().map(Text::word).orElse(null));
    state.put("night", condition.night());
    state.put(
        "time",
        condition
            .time()
            .truncatedTo(ChronoUnit.SECONDS)
            .format(DateTimeFormatter.ISO_OFFSET_DATE_TIME));
    state.put("zone", condition.time().getZone().getId());
    state.put("problem", condition.problem().orElse(null));
    state.put("milliamps", controls.milliamps());
    state.put("saved", store.isSaved());
    state.put(
        "revisions",
        Map.of("seeds", seeds.revision(), "looks", LookSamples.revision(store.current())));
    state.put("settings", settings);
    return state;
  }

  private void change(Map<String, @Nullable Object> body) {
    Map<Key, @Nullable Object> changes = new HashMap<>();
    for (String name : body.keySet()) {
      Key key = Key.named(name);
      if (!key.isRemote()) {
        throw new Refusal(403, key + " can be changed only in the config file");
      }
      changes.put(key, body.get(name));
    }
    store.change(changes);
    Controls.await(controls.settingsDrawn());
  }

  private void command(String name, Request request) {
    Command command = BY_NAME.get(name);
    if (command != null) {
      Controls.await(controls.obey(command));
    } else if (name.equals("stay")) {
      controls.stay();
    } else if (name.equals("wake")) {
      Controls.await(controls.wakeUp());
    } else if (name.equals("play")) {
      Map<String, @Nullable Object> what = request.json();
      if (what.containsKey("seed") == what.containsKey("text")) {
        throw new BadInputException("play needs either \"seed\" or \"text\"");
      } else if (what.containsKey("text")) {
        Controls.await(
            controls.play(
                new Entry(SeedRoutes.UNSAVED),
                Drawing.parse(SeedRoutes.UNSAVED, request.text("text"))));
      } else {
        Controls.await(controls.play(new Entry(SeedRoutes.notAPath(request.text("seed")))));
      }
    } else {
      throw new Refusal(
          404,
          "there is no command "
              + Text.quote(name)
              + "; use next, previous, restart, pause, resume, step, stay, wake or play");
    }
  }
}
