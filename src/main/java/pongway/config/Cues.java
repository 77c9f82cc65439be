package pongway.config;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.show.Entry;
import pongway.show.FadeMode;

/** Converts between a playlist's entry and its value in the config: a seed's name, or a table. */
final class Cues {
  private Cues() {}

  static Entry entry(Object value) {
    if (!(value instanceof Map<?, ?> cue)) {
      return new Entry(value.toString());
    }
    return new Entry(
        String.valueOf(cue.get("seed")),
        (String) cue.get("look"),
        cue.get("generations") instanceof Long count ? count.intValue() : null,
        cue.get("generation_ms") instanceof Long millis ? millis.intValue() : null,
        cue.get("fade") instanceof String fade ? Values.constant(FadeMode.class, fade) : null,
        cue.get("edges") instanceof String edges ? Values.constant(Edges.class, edges) : null,
        cue.get("rule") instanceof String rule ? Rule.parse(rule) : null);
  }

  static Object value(Entry entry) {
    Map<String, @Nullable Object> cue = new HashMap<>();
    cue.put("seed", entry.seed());
    cue.put("look", entry.look());
    cue.put("generations", entry.generations());
    cue.put("generation_ms", entry.generationMs());
    cue.put("fade", entry.fade() == null ? null : entry.fade().name());
    cue.put("edges", entry.edges() == null ? null : entry.edges().name());
    cue.put("rule", entry.rule() == null ? null : entry.rule().toString());
    return entry.isCue() ? cue : entry.seed();
  }
}
