package pongway.seed.format;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** The two formats that are pictures: blanks and x, and plaintext. */
public final class PictureReader {
  static final Pattern BLANKS_AND_X = Pattern.compile("[ \\txX]++");
  static final Pattern PLAINTEXT = Pattern.compile("\\s*+[.Oo*#xX]++");
  private static final Pattern HASHES = Pattern.compile("[ #]++");

  private static final String DEAD_MARKS = ".-_~·□░○";
  private static final String LIVE_MARKS = "Oo0*#xX@+1█■▓●";

  private PictureReader() {}

  /**
   * A picture that has one mark for alive and at most one for dead, such as -x- or a blank and *,
   * redrawn in the marks of one of our two formats. Any other text is left as it is.
   */
  static Source redrawMarks(Source source) {
    List<String> rows =
        (source.content().findAny().isPresent() ? source.content() : source.stream())
            .map(Line::text)
            .toList();
    String marks =
        rows.stream()
            .flatMapToInt(String::chars)
            .filter(mark -> !Character.isWhitespace(mark))
            .distinct()
            .limit(3)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    String dead = marks.replaceAll("[^\\Q" + DEAD_MARKS + "\\E]", "");
    // Rows that start with # count as comments so far, so that mark may not have been seen.
    String live = marks.equals(dead) ? "#" : marks.replace(dead, "");
    if (dead.length() > 1 || live.length() > 1 || !LIVE_MARKS.contains(live)) {
      return source;
    }
    boolean blanks =
        dead.isEmpty()
            && (rows.stream().anyMatch(row -> row.strip().contains(" "))
                || rows.stream().map(row -> row.indexOf(live)).distinct().count() > 1);
    boolean spaced =
        !dead.isEmpty() && rows.stream().allMatch(row -> row.matches("\\s*+\\S(?: \\S)*+"));
    String mark = "#xX".contains(live) ? live : blanks ? "x" : "O";
    Pattern drawn = Pattern.compile("[\\s\\Q" + dead + live + "\\E]*+");
    StringBuilder text = new StringBuilder();
    for (Line line : source.lines()) {
      String row = line.text();
      if (drawn.matcher(row).matches()) {
        row = (dead.isEmpty() ? row : row.replace(dead, ".")).replace(live, mark);
        row = spaced ? row.replaceAll("(?<=\\S) ", "") : row;
      }
      text.append(row).append('\n');
    }
    return new Source(source.origin(), text.toString());
  }

  /**
   * The text with each row that is drawn in # redrawn in another mark, so that it isn't taken for a
   * comment. A line of nothing but # is a row only in a picture that has no other mark, and not
   * where it rules off a comment.
   */
  static Source redrawHashes(Source source) {
    boolean blanks =
        source.content().findAny().isEmpty()
            && source.stream().noneMatch(PictureReader::isDottedRow);
    boolean onlyHashes = source.content().allMatch(line -> line.text().matches("[\\s.#]*+"));
    int width =
        source.stream()
            .filter(PictureReader::isDottedRow)
            .mapToInt(line -> line.text().length())
            .max()
            .orElse(0);
    BitSet prose = new BitSet();
    source.stream()
        .filter(
            line ->
                line.text().startsWith("#")
                    && !isDottedRow(line)
                    && !HASHES.matcher(line.text()).matches())
        .forEach(line -> prose.set(line.number()));
    boolean spaced =
        source.stream()
            .anyMatch(line -> HASHES.matcher(line.text()).matches() && line.text().contains(" "));
    char mark = blanks && spaced ? 'x' : '*';
    StringBuilder text = new StringBuilder();
    for (Line line : source.lines()) {
      boolean rulesOff =
          line.text().matches("#++")
              && (prose.get(line.number() - 1) || prose.get(line.number() + 1))
              && (width > 0
                  ? line.text().length() != width
                  : line.text().length() == 1 || line.text().length() > 12);
      boolean row =
          isDottedRow(line) || (onlyHashes && HASHES.matcher(line.text()).matches() && !rulesOff);
      text.append(row ? line.text().replace('#', mark) : line.text()).append('\n');
    }
    return new Source(source.origin(), text.toString());
  }

  private static boolean isDottedRow(Line line) {
    return line.text().contains(".") && PLAINTEXT.matcher(line.text()).matches();
  }

  /** Refuses noughts and crosses, where either could be the dead one. */
  public static void requireOneMeaning(Source source, int line, String marks) {
    String plain = marks.toLowerCase(Locale.ROOT);
    if (plain.contains("x") && plain.contains("o") && !plain.contains(".")) {
      throw source.error(
          line, "the picture has both x and o, and either could be alive; write . for dead");
    }
  }

  /** Leading blanks and empty rows count. Trailing ones don't, because editors strip them. */
  static void readBlanksAndX(Source source, Canvas canvas) {
    int y = 0;
    int width = 0;
    for (Line line : source.lines()) {
      if (line.isComment()) {
        continue;
      } else if (line.text().contains("\t")) {
        throw source.error(
            line.number(), "a tab could stand for any number of dead cells; use blanks");
      }
      canvas.plotRow(line.number(), line.text(), 0, y++);
      if (!line.text().isEmpty()) {
        width = Math.max(width, line.text().length());
        canvas.frame(width, y);
      }
    }
  }

  /** Empty lines are rows only inside the picture. It may be indented, if evenly. */
  static void readPlaintext(Source source, Canvas canvas) {
    requireOneMeaning(
        source,
        source.content().findFirst().orElseThrow().number(),
        source.content().map(Line::text).collect(Collectors.joining()));
    int y = 0;
    int width = 0;
    int indent = 0;
    for (Line line : source.lines()) {
      if (line.isComment() || (y == 0 && line.text().isEmpty())) {
        continue;
      }
      String row = line.text().stripLeading();
      if (!row.isEmpty()) {
        if (y > 0 && line.text().length() - row.length() != indent) {
          throw source.error(
              line.number(), "this row is indented unlike the first; write dead cells as dots");
        }
        indent = line.text().length() - row.length();
        width = Math.max(width, row.length());
        canvas.plotRow(line.number(), row, 0, y);
        canvas.frame(width, y + 1);
      }
      y++;
    }
  }
}
