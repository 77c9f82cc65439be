package pongway.seed.folder;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What someone typed to find a seed, and how well each seed matches it. */
final class SeedQuery {
  /** Dropping this lets "Gosper's" find Gosper. "Kok's" still finds koks-galaxy by its "kok". */
  private static final Pattern POSSESSIVE = Pattern.compile("(?i)(?<=\\p{L})['’]s\\b");

  private static final int WHOLE_NAME = 2_000_000;
  private static final int WHOLE_TITLE = 1_000_000;
  private static final int NAME_WEIGHT = 4;
  private static final int TITLE_WEIGHT = 3;

  private record Word(String part, String start, String whole) {
    /** 3 for a whole word of the text, 2 for the start of one, 1 for another part, and else 0. */
    int fit(String words) {
      if (!words.contains(part)) {
        return 0;
      } else if (words.contains(whole)) {
        return 3;
      }
      return words.contains(start) ? 2 : 1;
    }
  }

  private final String typed;
  private final String joined;
  private final List<Word> words;

  SeedQuery(String text) {
    typed = text.strip().toLowerCase(Locale.ROOT);
    joined = join(Keywords.words(text));
    words =
        Stream.of(Keywords.words(POSSESSIVE.matcher(text).replaceAll("")).split(" ", -1))
            .filter(word -> !word.isEmpty())
            .distinct()
            .map(word -> new Word(word, " " + word, " " + word + " "))
            .toList();
  }

  /** Higher for a better match, and 0 if any word is missing. */
  int score(String seedName, Keywords keywords) {
    String name = Keywords.words(seedName);
    String joinedName = join(name);
    int score = 0;
    for (Word word : words) {
      int inName = Math.max(word.fit(name), word.fit(joinedName));
      int inTitle = word.fit(keywords.title());
      int best =
          Math.max(
              Math.max(NAME_WEIGHT * inName, TITLE_WEIGHT * inTitle),
              word.fit(keywords.comments()));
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

  private static String join(String words) {
    return words.replace(" ", "");
  }
}
