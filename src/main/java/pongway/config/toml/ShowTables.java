package pongway.config.toml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tomlj.Toml;
import pongway.config.keys.KeyPath;
import pongway.io.Text;

/**
 * Finds the lines of each show that has a heading, such as [shows.party]. The comments that touch
 * its table are its own. One with a blank line on both sides belongs to no show.
 */
final class ShowTables {
  /** A comment about the heading below it, unlike "# port = 8080". */
  private static final String PROSE = "(?s)\\s*#(?!\\s*\\w+\\s*=).*";

  private final List<String> lines;
  private final Map<String, List<Integer>> linesOfShow = new LinkedHashMap<>();

  ShowTables(String text) {
    lines = TomlLines.statements(text.endsWith("\n") ? text : text + Text.lineEnd(text));
    int end = lines.size();
    for (int at = end - 1; at >= 0; at--) {
      if (code(at).startsWith("[")) {
        Optional<String> show = showNamedBy(code(at));
        int last = lastLineOfTable(at, end);
        while (at > 0 && lines.get(at - 1).matches(PROSE)) {
          at--;
        }
        end = at;
        // A show has several headings if its cues are written as [[shows.party.playlist]].
        for (int line = last; line >= at && show.isPresent(); line--) {
          linesOfShow.computeIfAbsent(show.get(), any -> new ArrayList<>()).add(0, line);
        }
      }
    }
  }

  private String code(int line) {
    return TomlLines.replace(
            TomlLines.COMMENT_OR_STRING, lines.get(line), each -> each.startsWith("#") ? "" : each)
        .strip();
  }

  private static Optional<String> showNamedBy(String heading) {
    return Toml.parse(heading).keyPathSet(true).stream()
        .filter(path -> path.size() == 2 && path.get(0).equals(KeyPath.SHOWS))
        .map(path -> path.get(1))
        .findFirst();
  }

  private int lastLineOfTable(int heading, int end) {
    int last = heading;
    for (int at = heading + 1; at < end; at++) {
      if (!code(at).isEmpty() || (at == last + 1 && !lines.get(at).isBlank())) {
        last = at;
      }
    }
    return last;
  }

  boolean has(String show) {
    return linesOfShow.containsKey(show);
  }

  /** The text in which these shows have changed places. All else stays where it is. */
  String sorted(Comparator<String> order) {
    List<String> shows = new ArrayList<>(linesOfShow.keySet());
    shows.sort(Comparator.comparing(show -> linesOf(show).get(0)));
    Iterator<String> wanted = shows.stream().sorted(order).iterator();
    List<String> result = new ArrayList<>(lines);
    for (String show : shows) {
      linesOf(show).forEach(line -> result.set(line, ""));
      List<String> moved = linesOf(wanted.next()).stream().map(lines::get).toList();
      result.set(linesOf(show).get(0), String.join("", moved));
    }
    return String.join("", result);
  }

  private List<Integer> linesOf(String show) {
    return linesOfShow.getOrDefault(show, List.of());
  }
}
