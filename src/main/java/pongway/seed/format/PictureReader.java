package pongway.seed.format;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/**
 * The two formats that are pictures: blanks and x, and plaintext, which is . and O. A picture in
 * other marks is first redrawn as one of those.
 */
final class PictureReader {
  static final Pattern BLANKS_AND_X = Pattern.compile("[ \\txX]++");
  static final Pattern PLAINTEXT = Pattern.compile("\\s*+[.Oo*#xX]++");
  private static final Pattern HASHES = Pattern.compile("[ #]++");
  private static final Pattern HASHES_AND_DOTS = Pattern.compile("[\\s.#]*+");
  private static final Pattern SPACED_OUT = Pattern.compile("\\s*+\\S(?: \\S)*+");

  private static final String DEAD_MARKS = ".-_~·□░○";
  private static final String LIVE_MARKS = "Oo0*#xX@+1█■▓●";

  /** With no dotted row to compare it to, a longer line of # beside a comment is a ruler. */
  private static final int LONGEST_ROW_OF_HASHES = 12;

  private PictureReader() {}

  static Optional<Drawing> read(Source written) {
    Source picture = redrawHashes(redrawMarks(written));
    if (!picture.hasContent()) {
      return Optional.empty();
    } else if (picture.fits(BLANKS_AND_X)) {
      return Optional.of(readBlanksAndX(picture, new Canvas(written, Format.BLANKS_AND_X)));
    } else if (picture.fits(PLAINTEXT)) {
      return Optional.of(readPlaintext(picture, new Canvas(written, Format.PLAINTEXT)));
    }
    return Optional.empty();
  }

  /** Leading blanks and empty rows count. Trailing ones don't, because editors strip them. */
  private static Drawing readBlanksAndX(Source picture, Canvas canvas) {
    picture.refuseIf(
        line -> line.text().contains("\t"),
        "a tab could stand for any number of dead cells; use blanks");
    return canvas.draw(picture.stream().filter(line -> !line.isComment()), Canvas.MARKS);
  }

  /** Empty lines are rows only inside the picture. It may be indented, if evenly. */
  private static Drawing readPlaintext(Source picture, Canvas canvas) {
    Line first = picture.first();
    first.requireOneMeaning(picture.content().map(Line::text).collect(Collectors.joining()));
    picture.refuseIf(
        line -> indent(line) != indent(first),
        "this row is indented unlike the first; write dead cells as dots");
    Stream<Line> rows = picture.stream().skip(first.number() - 1).filter(line -> !line.isComment());
    return canvas.draw(rows.map(row -> row.with(row.text().strip())), Canvas.MARKS);
  }

  private static int indent(Line line) {
    return line.text().length() - line.text().stripLeading().length();
  }

  /**
   * Redraws a picture that has one mark for alive and at most one for dead, such as -x- or a blank
   * and *. Any other text is left as it is.
   */
  private static Source redrawMarks(Source source) {
    List<String> rows =
        (source.hasContent() ? source.content() : source.stream()).map(Line::text).toList();
    String marks = firstThreeMarks(rows);
    String dead = marks.replaceAll("[^\\Q" + DEAD_MARKS + "\\E]", "");
    // Rows that start with # count as comments so far, so that mark may not have been seen.
    String live = marks.equals(dead) ? "#" : marks.replace(dead, "");
    if (dead.length() > 1 || live.length() > 1 || !LIVE_MARKS.contains(live)) {
      return source;
    }
    String ours = dead.isEmpty() && hasDeadBlanks(rows, live) ? "x" : "O";
    String mark = "#xX".contains(live) ? live : ours;
    boolean spacedOut = !dead.isEmpty() && rows.stream().allMatch(SPACED_OUT.asMatchPredicate());
    Pattern drawn = Pattern.compile("[\\s\\Q" + dead + live + "\\E]*+");
    return source.rewrite(
        line -> {
          if (!line.matches(drawn)) {
            return line.text();
          }
          String row = dead.isEmpty() ? line.text() : line.text().replace(dead, ".");
          return (spacedOut ? row.replaceAll("(?<=\\S) ", "") : row).replace(live, mark);
        });
  }

  private static String firstThreeMarks(List<String> rows) {
    return rows.stream()
        .flatMapToInt(String::chars)
        .filter(mark -> !Character.isWhitespace(mark))
        .distinct()
        .limit(3)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  /** Blanks stand for dead cells, unless all that they do is to indent every row alike. */
  private static boolean hasDeadBlanks(List<String> rows, String live) {
    return rows.stream().anyMatch(row -> row.strip().contains(" "))
        || rows.stream().map(row -> row.indexOf(live)).distinct().count() > 1;
  }

  /**
   * Redraws each row that has # in another mark, so that it isn't taken for a comment. A line of
   * only # is a row if the picture has no other live mark, unless it rules off a comment.
   */
  private static Source redrawHashes(Source source) {
    Stream<Line> dotted = source.stream().filter(PictureReader::isDottedRow);
    int width = dotted.mapToInt(line -> line.text().length()).max().orElse(0);
    boolean noDots = width == 0 && !source.hasContent();
    boolean blanks =
        source.stream().anyMatch(line -> line.matches(HASHES) && line.text().contains(" "));
    char mark = noDots && blanks ? 'x' : '*';
    boolean onlyHashes = source.fits(HASHES_AND_DOTS);
    BitSet comments = new BitSet();
    source.stream().filter(PictureReader::isHashComment).forEach(at -> comments.set(at.number()));
    return source.rewrite(
        line -> {
          boolean hashRow = onlyHashes && line.matches(HASHES) && !isRuler(line, comments, width);
          return hashRow || isDottedRow(line) ? line.text().replace('#', mark) : line.text();
        });
  }

  private static boolean isRuler(Line line, BitSet comments, int pictureWidth) {
    int length = line.text().length();
    boolean besideComment = comments.get(line.number() - 1) || comments.get(line.number() + 1);
    if (!besideComment || line.text().contains(" ")) {
      return false;
    }
    return pictureWidth > 0
        ? length != pictureWidth
        : length == 1 || length > LONGEST_ROW_OF_HASHES;
  }

  private static boolean isHashComment(Line line) {
    return line.text().startsWith("#") && !isDottedRow(line) && !line.matches(HASHES);
  }

  private static boolean isDottedRow(Line line) {
    return line.text().contains(".") && line.matches(PLAINTEXT);
  }
}
