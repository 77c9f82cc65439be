package pongway.seed.folder;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What someone typed to find a seed, and how well each seed matches it. */
final class SeedQuery {
  /** Dropping this lets "Gosper's" find Gosper. "Kok's" still finds koks-galaxy by its "kok". */
  private static final Pattern POSSESSIVE = Pattern.compile("(?i)(?<=\\p{L})['’]s\\b");

  private static final int WHOLE_NAME = 2_000_000;
  private static final int WHOLE_TITLE = 1_000_000;
  private static final int NAME_WEIGHT = 4;
  private static final int TITLE_WEIGHT = 3;

  private final String typed;
  private final String joined;
  private final List<String> words;

  SeedQuery(String text) {
    typed = text.strip().toLowerCase(Locale.ROOT);
    joined = join(Keywords.words(text));
    words = List.of(StringUtils.split(Keywords.words(POSSESSIVE.matcher(text).replaceAll(""))));
  }

  /** Higher for a better match, and 0 if any word is missing. */
  int score(String seedName, Keywords keywords) {
    String name = Keywords.words(seedName);
    String joinedName = join(name);
    int score = 0;
    for (String word : words) {
      int inName = NAME_WEIGHT * Math.max(fit(word, name), fit(word, joinedName));
      int inTitle = TITLE_WEIGHT * fit(word, keywords.title());
      int best = Math.max(Math.max(inName, inTitle), fit(word, keywords.comments()));
      if (best == 0) {
        score = 0;
        break;
      }
      score += best;
    }
    if (score == 0) {
      // A query such as "-" has no words, but can still be a piece of a name.
      return seedName.toLowerCase(Locale.ROOT).contains(typed) ? 1 : 0;
    } else if (joinedName.equals(joined)) {
      return WHOLE_NAME;
    }
    return join(keywords.title()).equals(joined) ? WHOLE_TITLE : score;
  }

  /** 3 for a whole word of the text, 2 for the start of one, 1 for another part, and else 0. */
  private static int fit(String word, String text) {
    if (!text.contains(word)) {
      return 0;
    } else if (text.contains(" " + word + " ")) {
      return 3;
    }
    return text.contains(" " + word) ? 2 : 1;
  }

  private static String join(String words) {
    return words.replace(" ", "");
  }
}
