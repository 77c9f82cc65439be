package pongway.io;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that is wrong, as one line for a terminal or the log, and in parts for the page.
 *
 * @param error the whole line
 * @param problem only the cause and the remedy, without folders
 * @param file null for a text that is in no file
 * @param line 0 if it is not known
 */
public record Fault(String error, String problem, @Nullable Path file, int line) {
  public Fault {
    error = Text.printable(error);
    problem = Text.printable(problem);
  }

  public static Fault of(String problem) {
    return new Fault(problem, problem, null, 0);
  }

  /** The origin is a file's Path, or else a name for a text that is in no file. */
  public static Fault in(Object origin, int line, String problem) {
    String error = origin + (line > 0 ? ":" + line : "") + ": " + problem;
    return new Fault(error, problem, origin instanceof Path file ? file : null, line);
  }

  /** For a problem that names a file or a folder in its middle. */
  public static Fault naming(String before, Path path, String after) {
    return new Fault(before + path + after, before + path.getFileName() + after, null, 0);
  }

  /** This fault, as part of a longer message. */
  public Fault between(String before, String after) {
    return new Fault(before + error + after, before + problem + after, file, line);
  }

  /** This fault, and then another sentence. */
  public Fault then(String sentence) {
    return between("", (error.endsWith("?") ? " " : ". ") + sentence);
  }

  /** The fields of the JSON form. The problem gets a capital, unless it starts with a key. */
  public Map<String, Object> fields() {
    boolean startsWithWord = problem.matches("[a-z]+ .*");
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("error", error);
    fields.put(
        "problem",
        startsWithWord ? Character.toUpperCase(problem.charAt(0)) + problem.substring(1) : problem);
    if (file != null) {
      fields.put("file", Text.printable(String.valueOf(file.getFileName())));
    }
    if (line > 0) {
      fields.put("line", line);
    }
    return fields;
  }

  @Override
  public String toString() {
    return error;
  }
}
