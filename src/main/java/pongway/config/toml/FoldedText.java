package pongway.config.toml;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pongway.io.Text;

/**
 * A TOML text with a placeholder comment for whatever the TOML library can't take. It is very slow
 * over a long block of comments and blank lines (8 s for 800 lines), and it refuses a comment with
 * a byte that is not UTF-8.
 */
final class FoldedText {
  private static final Pattern BLOCK_COMMENT_OR_STRING =
      Pattern.compile(
          "(?md)(?:^[ \\t]*+(?:#[^\\r\\n]*+)?\\r?\\n)++|" + TomlLines.COMMENT_OR_STRING);
  private static final int LONG_LINES = 40;
  private static final int LONG_CHARACTERS = 2_000;

  /** The text behind each placeholder, without its last line end. */
  private final Map<String, String> blocks = new HashMap<>();

  private final String prefix = "# folded " + new Random().nextInt(Integer.MAX_VALUE) + ":";
  private final String text;

  FoldedText(String whole) {
    text = TomlLines.replace(BLOCK_COMMENT_OR_STRING, whole, this::fold);
  }

  private String fold(String found) {
    boolean isBlock = found.endsWith("\n");
    boolean isLong = found.length() >= LONG_CHARACTERS || found.lines().count() >= LONG_LINES;
    if (isBlock && isLong) {
      int end = found.length() - (found.endsWith("\r\n") ? 2 : 1);
      return hide(found.substring(0, end)) + found.substring(end);
    }
    return TomlLines.replace(
        TomlLines.COMMENT_OR_STRING,
        found,
        each -> each.startsWith("#") && Text.hasBadByte(each) ? hide(each) : each);
  }

  private String hide(String comments) {
    String placeholder = prefix + blocks.size();
    blocks.put(placeholder, comments);
    return placeholder;
  }

  String text() {
    return text;
  }

  /** The number, in the whole text, of a line of the folded one. */
  int wholeLine(int line) {
    String above = text.lines().limit(line - 1L).collect(Collectors.joining("\n"));
    return line == 1 ? 1 : unfold(above).split("\n", -1).length + 1;
  }

  /** Puts the blocks back into the folded text, or into an edit of it. */
  String unfold(String folded) {
    Pattern placeholder = Pattern.compile(prefix + "\\d+");
    return TomlLines.replace(placeholder, folded, each -> blocks.getOrDefault(each, each));
  }
}
