package pongway.config;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.Values;
import pongway.config.toml.TomlText;
import pongway.io.BadInputException;

/** The text of a config file, read as settings. Each error names its line. */
public final class Document {
  private final Path file;
  private final String text;
  private final TomlText toml;

  /** Throws BadInputException for a text that is binary or too long. */
  public Document(Path file, String text) {
    this.file = file;
    this.text = text;
    toml = new TomlText(file, text);
  }

  /** The settings, with each key checked by itself. Throws BadInputException. */
  public Config read() {
    toml.requireValid(Document::adviceForLine);
    return readValid(
        fault -> {
          throw fault;
        });
  }

  /** The keys that are valid. The rest are reported, and keep their defaults. */
  Config readValid(Consumer<BadInputException> faults) {
    Map<KeyPath, Object> values = new LinkedHashMap<>();
    for (List<String> parts : toml.paths(this::shouldBeKey)) {
      Object value = toml.get(parts);
      KeyPath path = null;
      try {
        path = KeyPath.of(parts);
        values.put(path, path.check(value));
      } catch (BadInputException e) {
        List<?> inside = path == null ? List.of() : path.type().wayToFault(value);
        faults.accept(toml.errorAt(parts, inside, e.getMessage()));
      }
    }
    return new Config(file, new Values(values), List.of(), null);
  }

  /** False for a cue's fields, and for a table that only holds keys. A show may hold none. */
  private boolean shouldBeKey(List<String> path) {
    if (!KeyPath.isShort(path)) {
      return KeyPath.isShort(path.subList(0, path.size() - 1));
    } else if (path.size() == 2 && path.get(0).equals(KeyPath.SHOWS)) {
      return true;
    }
    return !(toml.get(path) instanceof Map<?, ?> table)
        || (table.isEmpty() && !KeyPath.isKnownTable(path.get(0)));
  }

  /** The settings under the flags, for what needs only the board. Throws BadInputException. */
  Config readBoard(Map<Key, Object> flags) {
    Config config = read().with(flags);
    refuse(Conflicts.onTheBoard(config), flags);
    return config;
  }

  /** Throws BadInputException if there is a conflict, with its line unless a flag caused it. */
  void refuse(Optional<Conflicts.Conflict> found, Map<Key, Object> flags) {
    if (found.isPresent()) {
      Conflicts.Conflict conflict = found.get();
      throw flags.keySet().stream().anyMatch(key -> key.path.equals(conflict.path()))
          ? new BadInputException(conflict.message())
          : toml.errorAt(conflict.path().parts(), List.of(conflict.entry()), conflict.message());
    }
  }

  private static String adviceForLine(String line) {
    String name = line.split("[=:]", 2)[0].strip();
    String field = name.substring(name.lastIndexOf('.') + 1);
    return Stream.of(Key.values())
        .filter(key -> key.field.equals(field))
        .map(key -> field + " must be " + key.path.type().allowed())
        .map(rule -> rule + ", with any text in straight quotation marks")
        .findFirst()
        .orElse("write key = value, [table] or # comment");
  }

  /** The text after an edit, with every comment kept. Throws BadInputException. */
  public String edited(Edit edit) {
    toml.requireValid(Document::adviceForLine);
    String edited = toml.edited(edit.values());
    // The service takes an empty file for an accident, so removing the last key leaves a comment.
    return edited.isBlank() && !text.isBlank() ? "# Pongway's settings\n" : edited;
  }
}
