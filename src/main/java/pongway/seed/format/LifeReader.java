package pongway.seed.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.io.Text;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Life 1.05, which is blocks of picture, and Life 1.06, which is coordinates. */
final class LifeReader {
  static final Pattern COORDINATES = Pattern.compile("\\s*+([-+]?\\d{1,18})\\s++([-+]?\\d{1,18})");

  private static final Pattern BLOCK = Pattern.compile("\\s*+#P(?![A-Za-z])(.*)");
  private static final Pattern RULE = Pattern.compile("\\s*+#[Rr](?![A-Za-z]{2})(.*)");

  private LifeReader() {}

  static boolean startsBlock(Line line) {
    return BLOCK.matcher(line.text()).matches();
  }

  static void read105(Source source, Canvas canvas) {
    long x = 0;
    long y = 0;
    for (Line line : source.lines()) {
      Matcher block = BLOCK.matcher(line.text());
      if (block.matches()) {
        Matcher at = coordinates(source, line, block.group(1).isEmpty() ? "0 0" : block.group(1));
        x = Long.parseLong(at.group(1));
        y = Long.parseLong(at.group(2));
      } else if (line.isComment()) {
        readRule(line, canvas);
      } else if (PictureReader.PLAINTEXT.matcher(line.text()).matches()) {
        canvas.plotRow(line.number(), line.text().strip(), x, y++);
      } else if (!line.text().isEmpty()) {
        throw source.error(
            line.number(),
            Text.quote(line.text())
                + " is not a row of Life 1.05; write . for dead and * for alive");
      }
    }
  }

  static void read106(Source source, Canvas canvas) {
    for (Line line : source.lines()) {
      if (line.isComment()) {
        readRule(line, canvas);
      } else if (!line.text().isEmpty()) {
        Matcher at = coordinates(source, line, line.text());
        canvas.plot(line.number(), Long.parseLong(at.group(1)), Long.parseLong(at.group(2)));
      }
    }
  }

  /** A bare #N asks for the normal rule. With text after it, it is only a name. */
  private static void readRule(Line line, Canvas canvas) {
    Matcher rule = RULE.matcher(line.text());
    if (line.text().strip().equals("#N")) {
      canvas.rule(line.number(), "Life");
    } else if (rule.matches() && !COORDINATES.matcher(rule.group(1)).matches()) {
      canvas.rule(line.number(), rule.group(1));
    }
  }

  private static Matcher coordinates(Source source, Line line, String text) {
    Matcher at = COORDINATES.matcher(text);
    if (!at.matches()) {
      throw source.error(
          line.number(),
          Text.quote(line.text()) + " is not a position; write two whole numbers, x and y");
    }
    return at;
  }
}
