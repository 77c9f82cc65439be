package pongway.seed.folder;

import java.util.regex.Pattern;

/** The endings of seed files' names. */
final class Extensions {
  private static final Pattern KNOWN = Pattern.compile("(?i).+\\.(txt|rle|cells|life?|csv|tsv)");

  private Extensions() {}

  /** The file name for a seed. With ".txt" as the fallback, foo is foo.txt and foo.rle stays so. */
  static String fileName(String name, String fallback) {
    return KNOWN.matcher(name).matches() || name.endsWith(fallback) ? name : name + fallback;
  }
}
