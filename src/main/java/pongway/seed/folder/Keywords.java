package pongway.seed.folder;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.text.Normalizer;
import java.util.Iterator;
import java.util.StringTokenizer;
import pongway.seed.format.Readers;

/**
 * What a search can find in a seed's opening comments. It is kept for thousands of files, so each
 * field is one short string, in the form that {@link #words} gives.
 */
record Keywords(String title, String comments) {
  static final Keywords NONE = new Keywords("", "");

  private static final int MAX_CHARACTERS = 1000;

  static Keywords of(Readers.Heading heading) {
    StringBuilder comments = new StringBuilder(" ");
    Iterator<String> lines = heading.comments().iterator();
    while (lines.hasNext() && comments.length() < MAX_CHARACTERS) {
      // Hyphenated words are joined, so that "die-hard" is found by "diehard" as well as by "hard".
      StringTokenizer words = new StringTokenizer(simplified(lines.next(), ""));
      while (words.hasMoreTokens() && comments.length() < MAX_CHARACTERS) {
        String word = words.nextToken();
        if (comments.indexOf(" " + word + " ") < 0) {
          comments.append(word, 0, Math.min(word.length(), MAX_CHARACTERS)).append(' ');
        }
      }
    }
    String title = heading.title();
    return comments.length() == 1
        ? NONE
        : new Keywords(title.isEmpty() ? "" : words(title), comments.toString());
  }

  /** A text's words with a blank on each side: "Kok's-Galaxy" becomes " koks galaxy ". */
  static String words(String text) {
    return " " + simplified(text, " ") + " ";
  }

  /**
   * The text in lower case, without accents or apostrophes, and with other punctuation replaced.
   */
  private static String simplified(String text, String forPunctuation) {
    // Loading Unicode's tables would hold up the first frame, and most seeds have no accents.
    String split =
        US_ASCII.newEncoder().canEncode(text)
            ? text
            : Normalizer.normalize(text, Normalizer.Form.NFD);
    StringBuilder simple = new StringBuilder(split.length());
    for (int at = 0; at < split.length(); at = split.offsetByCodePoints(at, 1)) {
      int letter = split.codePointAt(at);
      if (Character.isLetterOrDigit(letter)) {
        simple.appendCodePoint(Character.toLowerCase(letter));
      } else if (Character.isWhitespace(letter)) {
        simple.append(' ');
      } else if (letter != '\''
          && letter != '’'
          && Character.getType(letter) != Character.NON_SPACING_MARK) {
        simple.append(forPunctuation);
      }
    }
    return simple.toString();
  }
}
