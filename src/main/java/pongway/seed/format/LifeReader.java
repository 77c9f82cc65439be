package pongway.seed.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Canvas.Position;
import pongway.seed.format.text.SettingsReader;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Life 1.05, which is blocks of picture, and Life 1.06, which is positions. */
final class LifeReader {
  static final Pattern POSITION = Pattern.compile("\\s*+([-+]?\\d{1,18})\\s++([-+]?\\d{1,18})");

  private static final Pattern VERSION = Pattern.compile("(?i)\\s*#\\s*Life\\s*1\\.0([56]).*");
  private static final Pattern BLOCK = Pattern.compile("\\s*+#P(?![A-Za-z])(.*)");
  private static final Pattern RULE = Pattern.compile("\\s*+#[Rr](?![A-Za-z]{2})(.*)");

  private LifeReader() {}

  /** Reads a text that opens with #Life 1.05 or #Life 1.06. */
  static Optional<Drawing> readIfDeclared(Source source) {
    return source
        .opening()
        .map(line -> VERSION.matcher(line.text()))
        .filter(Matcher::matches)
        .findFirst()
        .map(
            version ->
                read(source, version.group(1).equals("5") ? Format.LIFE_105 : Format.LIFE_106));
  }

  /** Reads a text that lacks that line, if it is all positions or has a #P. */
  static Optional<Drawing> readUndeclared(Source source) {
    if (source.fits(POSITION)) {
      OtherForms.refuseSizeAbovePositions(source);
      return Optional.of(read(source, Format.LIFE_106));
    } else if (source.stream().anyMatch(line -> line.matches(BLOCK))) {
      return Optional.of(read(source, Format.LIFE_105));
    }
    return Optional.empty();
  }

  /** Whether each line is two numbers that would pass for cells, but are likelier a position. */
  static boolean prefersPositions(Source source) {
    if (!source.fits(POSITION)) {
      return false;
    }
    // 10 11 is a position, but 01 11 is four cells.
    boolean tens = source.has("\\d\\d") && !source.has("(?<!\\d)0\\d");
    return tens || (source.has("[2-9]") && SettingsReader.states(source.comments()) > 2);
  }

  private static Drawing read(Source source, Format format) {
    Canvas canvas = new Canvas(source, format);
    Position at = new Position(0, 0);
    for (Line line : source.lines()) {
      Matcher block = BLOCK.matcher(line.text());
      if (format == Format.LIFE_105 && block.matches()) {
        at = position(line, block.group(1).isEmpty() ? "0 0" : block.group(1));
      } else if (line.isComment() || line.text().isEmpty()) {
        readRule(line, canvas);
      } else if (format == Format.LIFE_106) {
        at = position(line, line.text());
        canvas.plot(line, at.x(), at.y(), 1);
      } else if (line.matches(PictureReader.PLAINTEXT)) {
        canvas.plotRow(line.with(line.text().strip()), at.x(), at.y(), Canvas.MARKS);
        at = new Position(at.x(), at.y() + 1);
      } else {
        throw line.refuse("is not a row of Life 1.05; write . for dead and * for alive");
      }
    }
    return canvas.finish();
  }

  /** A bare #N asks for the normal rule. With text after it, it is only a name. */
  private static void readRule(Line line, Canvas canvas) {
    Matcher rule = RULE.matcher(line.text());
    if (line.text().strip().equals("#N")) {
      canvas.settings().rule(line, "Life");
    } else if (rule.matches() && !POSITION.matcher(rule.group(1)).matches()) {
      canvas.settings().rule(line, rule.group(1));
    }
  }

  /** The position in a line, or in part of it. */
  static Position position(Line line, String text) {
    Matcher at = POSITION.matcher(text);
    if (!at.matches()) {
      throw line.refuse("is not a position; write two whole numbers, x and y");
    }
    return new Position(Long.parseLong(at.group(1)), Long.parseLong(at.group(2)));
  }
}
