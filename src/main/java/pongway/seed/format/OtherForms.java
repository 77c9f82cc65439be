package pongway.seed.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.seed.format.array.CellWords;
import pongway.seed.format.text.Canvas.Position;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Recognises forms that Pongway doesn't read, so that the error can say what to change. */
final class OtherForms {
  private static final Pattern PAIR =
      Pattern.compile("[\\s({\\[]*+-?\\d++\\s*+[,;]\\s*+-?\\d++[\\s)}\\],;]*+");
  private static final Pattern SIZE =
      Pattern.compile("\\s*+[1-9]\\d{0,3}(?:[\\s,;xX]++[1-9]\\d{0,3})?");
  private static final Pattern ROW = Pattern.compile("[-_@01.Oo*#xX,;\\s]++");
  private static final Pattern HEX = Pattern.compile("(?i)\\s*+(0x[0-9a-f][\\w.]*+).*");

  private static final List<Map.Entry<Pattern, String>> ROWS_ABOVE =
      List.of(
          Map.entry(Pattern.compile("\\s*+[01][01,;\\s]*+"), "the rows above hold only 0 and 1"),
          Map.entry(LifeReader.POSITION, "the lines above are each an x and a y"),
          Map.entry(PictureReader.BLANKS_AND_X, "the rows above hold only blanks and x"),
          Map.entry(PictureReader.PLAINTEXT, "the rows above hold only . and O"));

  /** A name for red, green and blue, as in G = (0, 200, 0) or #define G CRGB(0, 200, 0). */
  private static final Pattern COLOUR =
      Pattern.compile(
          "(?<!\\w)([A-Za-z_]\\w*+)(?:\\[3?])?(?:\\h*+=\\h*+|\\h++)[\\w.]{0,40}+[(\\[{]((?:\\h*+\\d{1,3}+\\h*+,?){3,4})[)\\]}]");

  private static final String COLOUR_ADVICE =
      "is a colour, which doesn't say whether a cell is alive; set each name to 0 for dead or 1 for"
          + " alive";
  private static final Pattern LIST_OF_NAMES = Pattern.compile("[(\\[{]\\s*+(\\w++)\\s*+,");

  /** How PNG, GIF, JPEG, WebP and BMP files start, once they have been decoded as text. */
  private static final Pattern IMAGE =
      Pattern.compile("(?s).PNG|GIF8|.{3,6}(?:JFIF|Exif)|RIFF.{1,4}WEBP|BM");

  /** What a spreadsheet shows for a formula that failed, such as #DIV/0!, #N/A or #WERT!. */
  private static final String ERROR = "#(?:N/[AD]|NV|[¡¿]?\\p{Lu}[\\p{Lu}/0_]++[!?])";

  private static final Pattern ROW_WITH_ERROR =
      Pattern.compile(
          "(?=.*[,;\\t])(?i:[\\d.x\",;\\s]|true|false)*+(?<! )(" + ERROR + ")\"?(?:[,;\\t].*)?");

  /** The names of two columns, such as x,y or row,col. */
  private static final Pattern TWO_NAMES = Pattern.compile("\\W*+\\pL\\w*+\\W++\\pL\\w*+\\W*+");

  private OtherForms() {}

  /** Such an error starts with #, so it and the rest of its row would pass for a comment. */
  static void refuseSheetErrors(Source source) {
    for (Line line : (Iterable<Line>) source.typedLines()::iterator) {
      Matcher row = ROW_WITH_ERROR.matcher(line.text());
      if (row.matches()) {
        throw line.with(row.group(1))
            .refuse("is a spreadsheet's error; mend that cell's formula, and save the sheet again");
      }
    }
  }

  static void refuseImage(Object origin, String text) {
    if (text.indexOf('\0') >= 0 && IMAGE.matcher(text).lookingAt()) {
      String remedy =
          "paint the pattern on the page, or open the image in Golly and save it as RLE";
      throw new BadInputException(origin, 1, "this is an image, not plain text; " + remedy);
    }
  }

  static void refuseOtherPrograms(Source source) {
    String start = source.text().stripLeading();
    if (start.startsWith("#MCell") || start.startsWith("[M2]")) {
      String program = start.startsWith("#") ? "an MCell" : "a macrocell";
      throw source.error(1, "this is " + program + " file; open it in Golly, and save it as RLE");
    }
  }

  /**
   * Refuses lines of x and y if the first could be the size of a board that holds the others. A
   * last column or row may have the size's own number, but then a cell close by shows that the
   * first is a cell too.
   */
  static void refuseSizeAbovePositions(Source source) {
    Position size = LifeReader.position(source.first(), source.first().text());
    long right = -1;
    long bottom = -1;
    boolean close = false;
    for (Line line : (Iterable<Line>) source.content().skip(1)::iterator) {
      Position at = LifeReader.position(line, line.text());
      if (at.x() < 0 || at.y() < 0) {
        return;
      }
      right = Math.max(right, at.x());
      bottom = Math.max(bottom, at.y());
      close |= Math.abs(at.x() - size.x()) <= 2 && Math.abs(at.y() - size.y()) <= 2;
    }
    long room = Math.min(size.x() - right, size.y() - bottom);
    long roomIfSwapped = Math.min(size.y() - right, size.x() - bottom);
    if (right >= 0 && (room > 0 || (!close && Math.max(room, roomIfSwapped) >= 0))) {
      throw sizeError(source, "remove this line, or put #Life 1.06 above it if it is a cell");
    }
  }

  /**
   * The error for a text in no format. If it starts in one, this names the line that doesn't fit.
   */
  static BadInputException unknown(Source source) {
    if (!source.hasContent()) {
      return source.error(1, "there is no pattern here; draw one in rows of 0 and 1");
    }
    Line blamed = source.first();
    Matcher hex = HEX.matcher(blamed.text());
    boolean headed = blamed.matches(TWO_NAMES) && source.content().skip(1).findAny().isPresent();
    Stream<Line> pairs = source.content().skip(headed ? 1 : 0);
    if (pairs.allMatch(line -> line.matches(PAIR) || line.matches(LifeReader.POSITION))) {
      return blamed.error(CellWords.COORDINATES);
    } else if (hex.matches()) {
      return blamed.with(hex.group(1)).refuse(CellWords.HEX);
    }
    String why =
        "write rows of 0 and 1, blanks and x, or . and O; or use RLE, an apgcode, Life 1.05 or Life"
            + " 1.06";
    for (Map.Entry<Pattern, String> format : ROWS_ABOVE) {
      Line line =
          source
              .content()
              .dropWhile(row -> row.matches(format.getKey()))
              .findFirst()
              .orElse(blamed);
      if (line.number() > blamed.number()) {
        blamed = line;
        why = format.getValue() + ", so this one must too";
      }
    }
    return blamed.refuse("is not part of a pattern: " + why);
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
    for (Matcher list = LIST_OF_NAMES.matcher(source.text()); list.find(); ) {
      if (names.contains(list.group(1))) {
        int line = (int) source.text().substring(0, list.end(1)).lines().count();
        return Optional.of(new Line(source.origin(), line, list.group(1)).refuse(COLOUR_ADVICE));
      }
    }
    return Optional.empty();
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
    Predicate<String> position = LifeReader.POSITION.asMatchPredicate();
    boolean rows =
        rest.stream().allMatch(ROW.asMatchPredicate().and(PAIR.asMatchPredicate().negate()));
    return rows || (!position.test(lines.get(0)) && rest.stream().allMatch(position))
        ? Optional.of(sizeError(source, "remove this line, since the cells give the size"))
        : Optional.empty();
  }

  private static BadInputException sizeError(Source source, String remedy) {
    return source.first().refuse("looks like a size, which could be read two ways; " + remedy);
  }
}
