package pongway.config.toml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a TOML text, and what an edit must know to disturb it as little as it can. */
public interface TomlKey {
  /** The path from the top: [fade, mode] for mode under [fade]. */
  List<String> parts();

  /** Whether this stands for a whole table, and not a value in one. */
  boolean isTable();

  boolean isSecret();

  /** What a comment shows in the key's place while it is unset. */
  @Nullable Object defaultValue();

  /** The standard form of a value, or the value itself if it isn't allowed here. */
  Object standard(Object value);

  default List<String> table() {
    return parts().subList(0, parts().size() - 1);
  }

  default String field() {
    return parts().get(parts().size() - 1);
  }
}
