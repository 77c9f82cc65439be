package pongway.seed.format;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.format.array.ArrayReader;
import pongway.seed.format.array.CellWords;
import pongway.seed.format.array.Tokens;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Comments;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Tells a seed's format from its content, since extensions in the wild can't be trusted. */
public final class Readers {
  private static final Pattern LIFE_LINE = Pattern.compile("(?i)\\s*#\\s*Life\\s*1\\.0([56]).*");
  private static final Pattern LONG_NUMBER = Pattern.compile("\\d\\d");
  private static final Pattern LEADING_ZERO = Pattern.compile("(?<!\\d)0\\d");
  public static final String COORDINATES =
      "A list of coordinates doesn't say whether x or y comes first; write it as Life 1.06, with x,"
          + " a blank and y on each line";

  /** A seed's title, which may be empty, and the lines of its opening comments, for a search. */
  public record Heading(String title, Iterable<String> comments) {}

  /** A format, and how to read this text in it. */
  private record Reading(Format format, Consumer<Canvas> read) {}

  private Readers() {}

  /** Throws BadInputException. */
  public static Drawing read(Path file) {
    return parse(file.toString(), Text.read(file));
  }

  /** Reads text in any format. Throws BadInputException, and nothing else, if it is none. */
  public static Drawing parse(String origin, String text) {
    return read(Source.of(origin, text));
  }

  /** What a text opens with, even if its cells can't be read. Throws if it isn't plain text. */
  public static Heading heading(String origin, String text) {
    Source source = Source.of(origin, text);
    return new Heading(Comments.credit(source).title(), () -> Comments.prose(source).iterator());
  }

  static Drawing read(Source source) {
    OtherForms.refuseOtherPrograms(source);
    Canvas canvas = new Canvas(source);
    try {
      Reading reading = detect(source);
      // Read the comments first, so that a rule in the header replaces a rule in a comment.
      source.stream()
          .filter(Line::isComment)
          .forEach(line -> Comments.obey(line, reading.format(), canvas));
      reading.read().accept(canvas);
      return canvas.finish(reading.format(), Comments.description(source));
    } catch (BadInputException e) {
      throw OtherForms.explain(source).orElse(e);
    }
  }

  private static Reading detect(Source source) {
    Optional<Matcher> declared =
        source.stream()
            .takeWhile(line -> line.text().isEmpty() || line.isComment())
            .map(line -> LIFE_LINE.matcher(line.text()))
            .filter(Matcher::matches)
            .findFirst();
    Reading life105 = new Reading(Format.LIFE_105, canvas -> LifeReader.read105(source, canvas));
    Reading life106 = new Reading(Format.LIFE_106, canvas -> LifeReader.read106(source, canvas));
    Reading rle = new Reading(Format.RLE, canvas -> RleReader.read(source, canvas));
    Optional<Line> first = source.content().findFirst();
    if (first.isEmpty()) {
      return picture(source)
          .orElseThrow(
              () -> source.error(1, "there is no pattern here; draw one in rows of 0 and 1"));
    } else if (declared.isPresent()) {
      return declared.get().group(1).equals("5") ? life105 : life106;
    } else if (RleReader.header(source).isPresent()) {
      return rle;
    } else if (ApgcodeReader.CODE.matcher(first.get().text()).matches()) {
      return new Reading(Format.APGCODE, canvas -> ApgcodeReader.read(source, canvas));
    }
    boolean bareRle = RleReader.isBare(source);
    boolean positions = fits(source, LifeReader.COORDINATES);
    Optional<Reading> array =
        bareRle || (positions && hasLongPositions(source))
            ? Optional.empty()
            : array(source, positions);
    if (array.isPresent()) {
      return array.get();
    } else if (positions) {
      OtherForms.refuseSizeAbovePositions(source);
      return life106;
    } else if (source.stream().anyMatch(LifeReader::startsBlock)) {
      return life105;
    }
    return picture(source)
        .or(() -> Optional.of(rle).filter(any -> bareRle))
        .orElseThrow(() -> refusal(source, first.get()));
  }

  /** Whether pairs such as 10 11 are numbers, and not cells. */
  private static boolean hasLongPositions(Source source) {
    return source.content().anyMatch(line -> LONG_NUMBER.matcher(line.text()).find())
        && source.content().noneMatch(line -> LEADING_ZERO.matcher(line.text()).find());
  }

  /** Lines that could be positions stay so, unless they hold only 0 and 1. */
  private static Optional<Reading> array(Source source, boolean positions) {
    SheetReader sheet = new SheetReader(source);
    if (sheet.recognises()) {
      return Optional.of(new Reading(Format.ARRAY, sheet::read));
    }
    ArrayReader array = new ArrayReader(source);
    return array.recognises() && !(positions && array.needsGenerationsRule())
        ? Optional.of(new Reading(Format.ARRAY, array::read))
        : Optional.empty();
  }

  private static Optional<Reading> picture(Source written) {
    Source source = PictureReader.redrawHashes(PictureReader.redrawMarks(written));
    if (source.content().findAny().isEmpty()) {
      return Optional.empty();
    } else if (fits(source, PictureReader.BLANKS_AND_X)) {
      return Optional.of(
          new Reading(Format.BLANKS_AND_X, canvas -> PictureReader.readBlanksAndX(source, canvas)));
    }
    return Optional.of(
            new Reading(Format.PLAINTEXT, canvas -> PictureReader.readPlaintext(source, canvas)))
        .filter(any -> fits(source, PictureReader.PLAINTEXT));
  }

  private static boolean fits(Source source, Pattern row) {
    return misfit(source, row).isEmpty();
  }

  private static Optional<Line> misfit(Source source, Pattern row) {
    return source.content().filter(line -> !row.matcher(line.text()).matches()).findFirst();
  }

  /**
   * The error for a file in no known format. If it starts in one, this names the first line that
   * doesn't fit.
   */
  private static BadInputException refusal(Source source, Line first) {
    if (fits(source, OtherForms.PAIR)) {
      return source.error(first.number(), COORDINATES);
    } else if (first.text().matches("(?i)\\s*0x[0-9a-f].*")) {
      return source.error(
          first.number(), CellWords.advice(new Tokens(first.text()).after(Tokens.START), false));
    }
    Map<Pattern, String> expected = new LinkedHashMap<>();
    expected.put(ArrayReader.BARE_ROW, "the rows above hold only 0 and 1");
    expected.put(LifeReader.COORDINATES, "the lines above are each an x and a y");
    expected.put(PictureReader.BLANKS_AND_X, "the rows above hold only blanks and x");
    expected.put(PictureReader.PLAINTEXT, "the rows above hold only . and O");
    Line blamed = first;
    String why =
        "write rows of 0 and 1, blanks and x, or . and O; or use RLE, an apgcode, Life 1.05 or Life"
            + " 1.06";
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
}
