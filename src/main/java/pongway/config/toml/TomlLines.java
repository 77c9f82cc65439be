package pongway.config.toml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.io.Text;

/** The work on a TOML text's lines and comments that the TOML library does not do. */
final class TomlLines {
  /** The four kinds of string, inside which a # or a bracket means nothing. */
  private static final String STRING =
      "(?s:'{3}.*?'{3,5}|'[^'\\n]*+'"
          + "|\"{3}(?:[^\"\\\\]|\\\\.|\"(?!\"\"))*+\"{3,5}|\"(?:[^\"\\\\\\n]|\\\\.)*+\")";

  private static final String COMMENT = "#[^\\r\\n]*+";
  private static final String GAP = "(?:\\s|" + COMMENT + ")";
  static final Pattern COMMENT_OR_STRING = Pattern.compile(COMMENT + "|" + STRING);
  private static final Pattern LINE =
      Pattern.compile("(?:" + COMMENT_OR_STRING + "|[^\\n])++\\n?|\\n");
  private static final Pattern LAYOUT =
      Pattern.compile(STRING + "|[\\[\\]{}]|,(?=" + GAP + "*+})|" + GAP + "++");

  private TomlLines() {}

  /**
   * The {@link #lines} of valid TOML, where a list or a {table} of several lines counts as part of
   * one.
   */
  static List<String> statements(String text) {
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    int openBrackets = 0;
    for (String line : lines(text)) {
      statement.append(line);
      String code = COMMENT_OR_STRING.matcher(line).replaceAll("");
      openBrackets +=
          code.replaceAll("[^\\[{]", "").length() - code.replaceAll("[^]}]", "").length();
      if (openBrackets == 0) {
        statements.add(statement.toString());
        statement.setLength(0);
      }
    }
    return statements;
  }

  /** Puts each {table} on one line, with no comment or last comma, as TOML 1.0 demands. */
  static String joinInlineTables(String text) {
    Deque<String> open = new ArrayDeque<>();
    return replace(
        LAYOUT,
        text,
        token -> {
          if (token.equals("[") || token.equals("{")) {
            open.push(token);
          } else if (token.equals("]") || token.equals("}")) {
            open.pop();
          } else if (token.equals(",")) {
            return "";
          } else if ("{".equals(open.peek()) && token.matches(GAP + "++")) {
            return " ";
          }
          return token;
        });
  }

  /** The TOML library removes a value's comments with it. This puts each back where it was. */
  static String withLostComments(String before, String after) {
    Map<String, Integer> lost = new HashMap<>();
    comments(before).forEach(comment -> lost.merge(comment, 1, Integer::sum));
    comments(after).forEach(comment -> lost.merge(comment, -1, Integer::sum));
    List<String> lines = lines(after);
    Map<String, Integer> placeIfUnique = new HashMap<>();
    for (int at = 0; at < lines.size(); at++) {
      placeIfUnique.merge(lines.get(at), at, (first, second) -> -1);
    }

    String newline = Text.lineEnd(before);
    StringBuilder result = new StringBuilder();
    int next = 0;
    for (String line : lines(before)) {
      boolean isNext = next < lines.size() && lines.get(next).equals(line);
      int place = isNext ? next : placeIfUnique.getOrDefault(line, -1);
      String comment = comments(line).findFirst().orElse("");
      if (!isNext && lost.merge(comment, -1, Integer::sum) >= 0) {
        boolean atLineStart = result.isEmpty() || result.charAt(result.length() - 1) == '\n';
        result.append(atLineStart ? "" : newline).append(comment).append(newline);
      } else {
        while (next <= place) {
          result.append(lines.get(next++));
        }
      }
    }
    return result + String.join("", lines.subList(next, lines.size()));
  }

  /** Each line with its line end. A string of several lines counts as part of one. */
  private static List<String> lines(String text) {
    return LINE.matcher(text).results().map(MatchResult::group).toList();
  }

  static Stream<String> comments(String text) {
    Stream<String> found = COMMENT_OR_STRING.matcher(text).results().map(MatchResult::group);
    return found.filter(each -> each.startsWith("#")).map(String::strip);
  }

  static String replace(Pattern pattern, String text, UnaryOperator<String> change) {
    return pattern
        .matcher(text)
        .replaceAll(each -> Matcher.quoteReplacement(change.apply(each.group())));
  }
}
