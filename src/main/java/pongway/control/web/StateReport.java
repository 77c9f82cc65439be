package pongway.control.web;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Cues;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.WallState;
import pongway.control.mqtt.Mqtt;
import pongway.io.Fault;
import pongway.io.Text;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.show.animation.Caption;

/** The wall's state, as the JSON that the API answers with. */
record StateReport(Controls controls, ConfigStore store) {
  /** The part of the state that anyone can see by looking at the wall. */
  static Map<String, @Nullable Object> board(Caption now) {
    Map<String, @Nullable Object> state = new LinkedHashMap<>();
    state.put("generation", now.generation());
    state.put("halfway", now.halfway());
    state.put("board", now.board().rows());
    state.put("population", now.board().population());
    return state;
  }

  Map<String, @Nullable Object> whole() {
    return whole(controls.state().caption());
  }

  /** With the show as it was at some moment. */
  Map<String, @Nullable Object> whole(Caption now) {
    WallState wall = controls.state();
    Config config = store.current();
    Map<String, @Nullable Object> state = new LinkedHashMap<>();
    state.put("seed", now.name());
    state.putAll(board(now));
    Seed seed = now.seed();
    if (seed != null) {
      Rule rule = seed.world().rule();
      state.put("start", seed.board().rows());
      state.put("rule", rule.toString());
      rule.commonName().ifPresent(name -> state.put("rule_name", name));
      state.put("edges", Text.word(seed.world().edges()));
      if (rule.isGenerations()) {
        state.put("states", now.board().states());
        state.put("start_states", seed.board().states());
      }
    }
    state.put("cue", now.entry() == null ? null : Cues.table(now.entry()));
    state.put("place", now.place().isPresent() ? now.place().getAsInt() : null);
    state.put("searching", now.searching());
    state.put("paused", now.paused());
    state.put("lit", wall.lit());
    state.put("look", now.look());
    putCondition(state, wall);
    state.put("milliamps", wall.milliamps());
    state.put("saved", store.isSaved());
    state.put(
        "revisions",
        Map.of(
            "seeds", controls.library().index().revision(), "looks", LookSamples.revision(config)));
    Config inForce = store.inForce();
    state.put("id", Mqtt.wallId(config));
    state.put("show", inForce.show().orElse(null));
    state.put("shows", config.showNames());
    state.put("in_force", byName(inForce.showOverrides()));
    state.put("overlaps", config.overlaps());
    state.put("settings", settings(config));
    return state;
  }

  static Map<String, Object> settings(Config config) {
    Map<String, Object> settings = byName(config.publicSettings());
    config
        .paths()
        .filter(path -> path.isNamed() && !path.isTable() && path.isRemote())
        .forEach(path -> settings.put(path.toString(), config.written().get(path)));
    return settings;
  }

  private static Map<String, Object> byName(Map<Key, Object> values) {
    Map<String, Object> named = new LinkedHashMap<>();
    values.forEach((key, value) -> named.put(key.toString(), value));
    return named;
  }

  private static void putCondition(Map<String, @Nullable Object> state, WallState wall) {
    state.put("source", Text.word(wall.source()));
    state.put("sender", wall.sender().orElse(null));
    state.put("brightness", wall.brightness());
    state.put("dark", wall.dark().map(Text::word).orElse(null));
    state.put("night", wall.night());
    state.put("woken", wall.woken());
    state.put("time", timestamp(wall.time()));
    state.put("zone", wall.time().getZone().getId());
    state.put("problem", wall.problem().orElse(null));
    state.put("problems", wall.problems().stream().map(Fault::fields).toList());
  }

  /** ISO 8601 to the second, such as 2025-06-01T18:30:00+02:00. */
  static String timestamp(ZonedDateTime time) {
    return time.truncatedTo(ChronoUnit.SECONDS).format(DateTimeFormatter.ISO_OFFSET_DATE_TIME);
  }
}
