package pongway.config;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.show.Entry;
import pongway.show.FadeMode;

/** A playlist's entries as the config and the API have them: a seed's name, or a table. */
final class Cues {
  private static final Map<String, Type> FIELDS = new LinkedHashMap<>();

  static {
    FIELDS.put("seed", Type.SEED);
    FIELDS.put("look", Type.LOOK);
    FIELDS.put("generations", Type.integer(1, 1_000_000_000));
    FIELDS.put("generation_ms", Type.GENERATION_MS);
    FIELDS.put("fade", Type.FADE);
    FIELDS.put("edges", Type.EDGES);
    FIELDS.put("rule", Type.RULE);
  }

  private Cues() {}

  /**
   * An entry's proper form, or null if it is neither kind. Throws BadInputException for a bad cue.
   */
  static @Nullable Object tidy(@Nullable Object entry) {
    if (!(entry instanceof Map<?, ?> cue)) {
      return entry == null ? null : Type.SEED.tidy().apply(entry);
    }
    Map<String, Object> fields =
        new TreeMap<>(Comparator.comparing(List.copyOf(FIELDS.keySet())::indexOf));
    cue.forEach(
        (name, value) -> {
          if (value != null) {
            fields.put(name.toString(), check(name.toString(), value));
          }
        });
    if (!fields.containsKey("seed")) {
      throw new BadInputException(
          "a cue needs a seed, as in {seed = \"tumbler\", look = \"ember\"}");
    }
    return Collections.unmodifiableMap(new LinkedHashMap<>(fields));
  }

  static Object check(String field, Object value) {
    Type type = FIELDS.get(field);
    if (type == null) {
      throw new BadInputException(
          "a cue has no key "
              + Text.quote(field)
              + "; it has "
              + String.join(", ", FIELDS.keySet()));
    }
    Object tidy = type.tidy().apply(value);
    if (tidy == null) {
      throw new BadInputException(
          "a cue's "
              + field
              + " can't be "
              + Text.quote(value.toString())
              + "; it must be "
              + type.allowed());
    }
    return tidy;
  }

  static Entry entry(Object tidy) {
    if (!(tidy instanceof Map<?, ?> cue)) {
      return new Entry(tidy.toString());
    }
    return new Entry(
        String.valueOf(cue.get("seed")),
        (String) cue.get("look"),
        cue.get("generations") instanceof Long count ? count.intValue() : null,
        cue.get("generation_ms") instanceof Long millis ? millis.intValue() : null,
        cue.get("fade") instanceof String fade ? Type.constant(FadeMode.class, fade) : null,
        cue.get("edges") instanceof String edges ? Type.constant(Edges.class, edges) : null,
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
