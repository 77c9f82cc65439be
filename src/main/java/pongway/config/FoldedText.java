package pongway.config;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A TOML text with each long block of comments and blank lines replaced by one placeholder comment.
 * The TOML library is very slow over such a block: 8 s for 800 lines.
 */
final class FoldedText {
  private static final Pattern BLOCK =
      Pattern.compile("(?md)(?:^[ \\t]*+(?:#[^\\r\\n]*+)?\\r?\\n)++");
  private static final int LONG_LINES = 40;
  private static final int LONG_CHARACTERS = 2_000;

  /** The block behind each placeholder, without its last line end. */
  private final Map<String, String> blocks = new HashMap<>();

  private final String prefix = "# folded " + new Random().nextInt(Integer.MAX_VALUE) + ":";
  private final String text;

  FoldedText(String whole) {
    text = BLOCK.matcher(whole).replaceAll(block -> Matcher.quoteReplacement(fold(block.group())));
  }

  private String fold(String block) {
    if (block.length() < LONG_CHARACTERS && block.lines().count() < LONG_LINES) {
      return block;
    }
    String placeholder = prefix + blocks.size();
    int end = block.length() - (block.endsWith("\r\n") ? 2 : 1);
    blocks.put(placeholder, block.substring(0, end));
    return placeholder + block.substring(end);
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
