package pongway.seed;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.Source.Line;

/** Tells a seed's format from its content, since extensions in the wild can't be trusted. */
final class Readers {
  private static final Pattern LIFE_LINE = Pattern.compile("(?i)\\s*#\\s*Life\\s*1\\.0([56]).*");
  private static final Pattern PROSE = Pattern.compile("\\s*(?:#(?!CXRLE)[CcDNO]|# |!|//)\\s*(.+)");
  private static final int COMMENT_LINES = 4;
  private static final int COMMENT_CHARACTERS = 300;

  private Readers() {}

  static Drawing read(Source source) {
    Format format = detect(source);
    Canvas canvas = new Canvas(source);
    switch (format) {
      case ARRAY -> ArrayReader.read(source, canvas);
      case BLANKS_AND_X -> PictureReader.readBlanksAndX(source, canvas);
      case PLAINTEXT -> PictureReader.readPlaintext(source, canvas);
      case RLE -> RleReader.read(source, canvas);
      case LIFE_105 -> LifeReader.read105(source, canvas);
      case LIFE_106 -> LifeReader.read106(source, canvas);
      case SOUP -> throw new AssertionError("a soup is not text");
    }
    return canvas.finish(format, comment(source));
  }

  private static Format detect(Source source) {
    Line first =
        source
            .content()
            .findFirst()
            .orElseThrow(
                () -> source.error(1, "there is no pattern here; draw one in rows of 0 and 1"));
    Optional<Matcher> declared =
        source.stream()
            .limit(first.number())
            .map(line -> LIFE_LINE.matcher(line.text()))
            .filter(Matcher::matches)
            .findFirst();
    if (declared.isPresent()) {
      return declared.get().group(1).equals("5") ? Format.LIFE_105 : Format.LIFE_106;
    } else if (RleReader.isHeader(first)) {
      return Format.RLE;
    }
    boolean bareRle = RleReader.isBare(source);
    if (!bareRle && ArrayReader.recognises(source)) {
      return Format.ARRAY;
    } else if (fits(source, LifeReader.COORDINATES)) {
      return Format.LIFE_106;
    } else if (source.stream().anyMatch(LifeReader::startsBlock)) {
      return Format.LIFE_105;
    } else if (fits(source, PictureReader.BLANKS_AND_X)) {
      return Format.BLANKS_AND_X;
    } else if (fits(source, PictureReader.PLAINTEXT)) {
      return Format.PLAINTEXT;
    } else if (bareRle) {
      return Format.RLE;
    }
    throw refusal(source, first);
  }

  private static boolean fits(Source source, Pattern row) {
    return misfit(source, row).isEmpty();
  }

  private static Optional<Line> misfit(Source source, Pattern row) {
    return source.content().filter(line -> !row.matcher(line.text()).matches()).findFirst();
  }

  /** Blames the line that breaks the format which the file starts in, if it starts in one. */
  private static BadInputException refusal(Source source, Line first) {
    Map<Pattern, String> expected = new LinkedHashMap<>();
    expected.put(ArrayReader.BARE_ROW, "the rows above hold only 0 and 1");
    expected.put(LifeReader.COORDINATES, "the lines above are each an x and a y");
    expected.put(PictureReader.BLANKS_AND_X, "the rows above hold only blanks and x");
    expected.put(PictureReader.PLAINTEXT, "the rows above hold only . and O");
    Line blamed = first;
    String why =
        "write rows of 0 and 1, blanks and x, or . and O; or use RLE, Life 1.05 or Life 1.06";
    for (Map.Entry<Pattern, String> format : expected.entrySet()) {
      Line line = misfit(source, format.getKey()).orElse(first);
      if (line.number() > blamed.number()) {
        blamed = line;
        why = format.getValue() + ", so this one must too";
      }
    }
    return source.error(
        blamed.number(), Text.quote(blamed.text()) + " is not part of a pattern: " + why);
  }

  private static String comment(Source source) {
    String comment =
        source.stream()
            .takeWhile(
                line -> line.text().isEmpty() || line.isComment() || line.text().startsWith("//"))
            .map(line -> PROSE.matcher(line.text()))
            .filter(Matcher::matches)
            .limit(COMMENT_LINES)
            .map(prose -> prose.group(1))
            .collect(Collectors.joining(" "));
    return Text.printable(
        comment.substring(0, Math.min(comment.length(), COMMENT_CHARACTERS)).replace('\t', ' '));
  }
}
