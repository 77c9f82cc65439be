package pongway.config.toml;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;

/**
 * A TOML text with a placeholder comment for whatever the TOML library can't take. It is very slow
 * over a long block of comments and blank lines (8 s for 800 lines), and it refuses a comment with
 * a byte that is not UTF-8.
 */
final class FoldedText {
  private static final Pattern BLOCK_COMMENT_OR_STRING =
      Pattern.compile(
          "(?md)((?:^[ \\t]*+(?:#[^\\r\\n]*+)?\\r?\\n)++)|" + TomlLines.COMMENT_OR_STRING);
  private static final int LONG_LINES = 40;
  private static final int LONG_CHARACTERS = 2_000;

  /** The text behind each placeholder, without its last line end. */
  private final Map<String, String> blocks = new HashMap<>();

  private final String prefix = "# folded " + new Random().nextInt(Integer.MAX_VALUE) + ":";
  private final String text;

  FoldedText(String whole) {
    text =
        BLOCK_COMMENT_OR_STRING
            .matcher(whole)
            .replaceAll(found -> Matcher.quoteReplacement(fold(found.group(), found.group(1))));
  }

  private String fold(String found, @Nullable String block) {
    if (block != null
        && (block.length() >= LONG_CHARACTERS || block.lines().count() >= LONG_LINES)) {
      int end = block.length() - (block.endsWith("\r\n") ? 2 : 1);
      return hide(block.substring(0, end)) + block.substring(end);
    }
    return TomlLines.mapComments(found, each -> Text.hasBadByte(each) ? hide(each) : each);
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
    return Pattern.compile(prefix + "\\d+")
        .matcher(folded)
        .replaceAll(
            placeholder ->
                Matcher.quoteReplacement(
                    blocks.getOrDefault(placeholder.group(), placeholder.group())));
  }
}
