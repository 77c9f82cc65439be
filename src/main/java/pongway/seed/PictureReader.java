package pongway.seed;

import java.util.regex.Pattern;
import pongway.seed.Source.Line;

/** The two formats that are pictures: blanks and x, and plaintext. */
final class PictureReader {
  static final Pattern BLANKS_AND_X = Pattern.compile("[ \\txX]++");
  static final Pattern PLAINTEXT = Pattern.compile("\\s*+[.Oo*]++");

  private PictureReader() {}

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
