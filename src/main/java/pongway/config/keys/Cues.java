package pongway.config.keys;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.show.playlist.Entry;
import pongway.show.playlist.Timing.FadeMode;

/** Converts between a playlist's entry and its value in the config: a seed's name, or a table. */
public final class Cues {
  private Cues() {}

  /** A seed's name or a cue, as the API gives it. Throws BadInputException. */
  public static Entry read(Object value) {
    return entry(Types.CUE.check("the seed", value, false));
  }

  /** The keys that a cue's table may have. */
  public static Set<String> fields() {
    return Set.copyOf(Types.CUE.fields().keySet());
  }

  /** Takes a value that has been checked. */
  public static Entry entry(Object value) {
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
        cue.get("rule") instanceof String rule ? Rule.parse(rule) : null,
        null);
  }

  /** An entry as the config holds it. */
  public static Object value(Entry entry) {
    return entry.isCue() ? table(entry) : entry.seed();
  }

  /** An entry as a cue's table, even if it is only a name. */
  public static Object table(Entry entry) {
    Map<String, @Nullable Object> cue = new LinkedHashMap<>();
    cue.put("seed", entry.seed());
    cue.put("look", entry.look());
    cue.put("generations", entry.generations());
    cue.put("generation_ms", entry.generationMs());
    cue.put("fade", entry.fade() == null ? null : Text.word(entry.fade()));
    cue.put("edges", entry.edges() == null ? null : Text.word(entry.edges()));
    cue.put("rule", entry.rule() == null ? null : entry.rule().toString());
    cue.values().removeIf(Objects::isNull);
    return cue;
  }

  /** Whether a path holds a cue, or a list of them. */
  public static boolean areAt(KeyPath path) {
    return path.key() == Key.SHOW_PLAYLIST || path.key() == Key.SHOW_STAY;
  }

  /** The edit that gives seeds new names in every playlist, in the stay and in show.hidden. */
  public static Edit renaming(Values values, UnaryOperator<String> newName) {
    Map<KeyPath, @Nullable Object> edits = new LinkedHashMap<>(values.written());
    edits.keySet().removeIf(path -> !areAt(path) && path.key() != Key.SHOW_HIDDEN);
    edits.replaceAll((path, value) -> renamed(requireNonNull(value), newName));
    edits.entrySet().removeAll(values.written().entrySet());
    return new Edit(edits);
  }

  private static Object renamed(Object value, UnaryOperator<String> newName) {
    if (value instanceof List<?> list) {
      return list.stream().map(each -> renamed(each, newName)).toList();
    } else if (value instanceof Map<?, ?> cue) {
      Map<Object, Object> copy = new LinkedHashMap<>(cue);
      copy.put("seed", newName.apply(String.valueOf(cue.get("seed"))));
      return copy;
    }
    return newName.apply(value.toString());
  }
}
