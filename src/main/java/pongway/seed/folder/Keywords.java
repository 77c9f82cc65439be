package pongway.seed.folder;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import pongway.seed.format.text.Comments;
import pongway.seed.format.text.Source;

/**
 * What a search can find in a seed's opening comments. It is kept for thousands of files, so each
 * field is one short string, in the form that {@link #words} gives.
 */
record Keywords(String title, String comments) {
  static final Keywords NONE = new Keywords("", "");

  private static final int MAX_CHARACTERS = 1000;
  private static final Pattern ACCENTS_AND_APOSTROPHES = Pattern.compile("[\\p{Mn}'’]");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{Nd}\\p{javaWhitespace}]");
  private static final Pattern BLANK = Pattern.compile("\\p{javaWhitespace}");

  static Keywords of(Source source) {
    // Hyphenated words are joined, so that "die-hard" is found by "diehard" as well as by "hard".
    String comments =
        Comments.prose(source)
            .flatMap(line -> BLANK.splitAsStream(simplified(line, "")))
            .distinct()
            .limit(MAX_CHARACTERS)
            .collect(Collectors.joining(" ", " ", " "));
    return new Keywords(
        words(Comments.about(source).title()), StringUtils.left(comments, MAX_CHARACTERS));
  }

  /** A text's words with a blank on each side: "Kok's-Galaxy" becomes " koks galaxy ". */
  static String words(String text) {
    return " " + BLANK.matcher(simplified(text, " ")).replaceAll(" ") + " ";
  }

  /** In lower case, without accents or apostrophes, and with other punctuation replaced. */
  private static String simplified(String text, String forPunctuation) {
    String split = Normalizer.normalize(text, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
    String plain = ACCENTS_AND_APOSTROPHES.matcher(split).replaceAll("");
    return PUNCTUATION.matcher(plain).replaceAll(forPunctuation);
  }
}
