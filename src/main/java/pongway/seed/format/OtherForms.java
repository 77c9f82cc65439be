package pongway.seed.format;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Recognises forms that Pongway doesn't read, so that the error can say what to change. */
public final class OtherForms {
  static final Pattern PAIR =
      Pattern.compile("[\\s({\\[]*+-?\\d++\\s*+[,;]\\s*+-?\\d++[\\s)}\\],;]*+");
  private static final Pattern SIZE =
      Pattern.compile("\\s*+[1-9]\\d{0,3}(?:[\\s,;xX]++[1-9]\\d{0,3})?");
  private static final Pattern ROW = Pattern.compile("[-_@01.Oo*#xX,;\\s]++");

  /** A name for red, green and blue, as in G = (0, 200, 0) or #define G CRGB(0, 200, 0). */
  private static final Pattern COLOUR =
      Pattern.compile(
          "(?<!\\w)([A-Za-z_]\\w*+)(?:\\[3?])?(?:\\h*+=\\h*+|\\h++)[\\w.]{0,40}+[(\\[{]((?:\\h*+\\d{1,3}+\\h*+,?){3,4})[)\\]}]");

  private static final Pattern LIST_OF_NAMES = Pattern.compile("[(\\[{]\\s*+(\\w++)\\s*+,");

  /** How PNG, GIF, JPEG, WebP and BMP files start, once they have been decoded as text. */
  private static final Pattern IMAGE =
      Pattern.compile("(?s).PNG|GIF8|.{3,6}(?:JFIF|Exif)|RIFF.{1,4}WEBP|BM");

  private OtherForms() {}

  public static void refuseImage(String origin, String text) {
    if (text.indexOf('\0') >= 0 && IMAGE.matcher(text).lookingAt()) {
      throw new BadInputException(
          origin,
          1,
          "this is an image, not plain text; paint the pattern on the page, or open the image in"
              + " Golly and save it as RLE");
    }
  }

  static void refuseOtherPrograms(Source source) {
    String start = source.text().stripLeading();
    if (start.startsWith("#MCell") || start.startsWith("[M2]")) {
      throw source.error(
          1,
          "this is "
              + (start.startsWith("#") ? "an MCell" : "a macrocell")
              + " file; open it in Golly, and save it as RLE");
    }
  }

  /**
   * Refuses lines of x and y if the first could be the size of a board that holds the others. A
   * last column or row may have the size's own number, but then a cell close by shows that the
   * first is a cell too.
   */
  static void refuseSizeAbovePositions(Source source) {
    long[] first = position(source.content().findFirst().orElseThrow());
    long[] furthest = {-1, -1};
    boolean close = false;
    for (Line line : (Iterable<Line>) source.content().skip(1)::iterator) {
      long[] at = position(line);
      if (at[0] < 0 || at[1] < 0) {
        return;
      }
      Arrays.setAll(furthest, axis -> Math.max(furthest[axis], at[axis]));
      close |= Math.abs(at[0] - first[0]) <= 2 && Math.abs(at[1] - first[1]) <= 2;
    }
    long room = Math.min(first[0] - furthest[0], first[1] - furthest[1]);
    long roomIfSwapped = Math.min(first[1] - furthest[0], first[0] - furthest[1]);
    if (furthest[0] >= 0 && (room > 0 || (!close && Math.max(room, roomIfSwapped) >= 0))) {
      throw sizeError(source, "remove this line, or put #Life 1.06 above it if it is a cell");
    }
  }

  private static long[] position(Line line) {
    return Stream.of(line.text().strip().split("\\s+")).mapToLong(Long::parseLong).toArray();
  }

  /** A better error for a file that couldn't be read, if it is in a form that we know. */
  static Optional<BadInputException> explain(Source source) {
    return colours(source).or(() -> sizeLine(source));
  }

  private static Optional<BadInputException> colours(Source source) {
    List<MatchResult> colours = COLOUR.matcher(source.text()).results().limit(100).toList();
    // Triples of only 0 and 1 are more likely to be rows.
    if (colours.stream().noneMatch(colour -> colour.group(2).matches(".*([2-9]|\\d\\d).*"))) {
      return Optional.empty();
    }
    Set<String> names = colours.stream().map(colour -> colour.group(1)).collect(Collectors.toSet());
    return LIST_OF_NAMES
        .matcher(source.text())
        .results()
        .filter(list -> names.contains(list.group(1)))
        .findFirst()
        .map(
            list ->
                source.error(
                    (int) source.text().substring(0, list.end(1)).lines().count(),
                    Text.quote(list.group(1))
                        + " is a colour, which doesn't say whether a cell is alive; set each name"
                        + " to 0 for dead or 1 for alive"));
  }

  /** A size on the first line, and rows of cells or positions after it. */
  private static Optional<BadInputException> sizeLine(Source source) {
    List<String> lines = source.content().limit(3).map(Line::text).toList();
    if (lines.size() < 2
        || !SIZE.matcher(lines.get(0)).matches()
        || !lines.get(0).matches(".*([2-9]|\\d\\d\\D+\\d\\d).*")) {
      return Optional.empty();
    }
    List<String> rest = lines.subList(1, lines.size());
    Predicate<String> position = LifeReader.COORDINATES.asMatchPredicate();
    boolean rows =
        rest.stream().allMatch(ROW.asMatchPredicate().and(PAIR.asMatchPredicate().negate()));
    return rows || (!position.test(lines.get(0)) && rest.stream().allMatch(position))
        ? Optional.of(sizeError(source, "remove this line, since the cells give the size"))
        : Optional.empty();
  }

  private static BadInputException sizeError(Source source, String remedy) {
    Line first = source.content().findFirst().orElseThrow();
    return source.error(
        first.number(),
        Text.quote(first.text()) + " looks like a size, which could be read two ways; " + remedy);
  }
}
