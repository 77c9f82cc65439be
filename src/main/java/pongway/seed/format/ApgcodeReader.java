package pongway.seed.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Catagolue's names, such as xq4_153: strips five cells high, with a character for each column. */
final class ApgcodeReader {
  static final Pattern CODE = Pattern.compile("\\s*+x[spq]\\d++_([0-9a-z]++)(?:/(\\S++))?");

  private ApgcodeReader() {}

  static void read(Source source, Canvas canvas) {
    List<Line> lines = source.content().limit(2).toList();
    Matcher code = CODE.matcher(lines.get(0).text());
    if (lines.size() > 1 || !code.matches()) {
      throw source.error(
          lines.get(lines.size() - 1).number(),
          "a second apgcode starts here; keep one seed to a file");
    }
    int line = lines.get(0).number();
    if (code.group(2) != null) {
      canvas.rule(line, code.group(2));
    }
    String columns = code.group(1);
    long x = 0;
    long y = 0;
    for (int at = 0; at < columns.length(); at++) {
      char column = columns.charAt(at);
      switch (column) {
        case 'w' -> x += 2;
        case 'x' -> x += 3;
        case 'y' -> {
          if (++at == columns.length()) {
            throw source.error(line, "the apgcode is cut off here; copy all of it");
          }
          x += 4 + Character.digit(columns.charAt(at), 36);
        }
        case 'z' -> {
          x = 0;
          y += 5;
        }
        default -> {
          for (int bit = 0; bit < 5; bit++) {
            if (((Character.digit(column, 32) >> bit) & 1) == 1) {
              canvas.plot(line, x, y + bit);
            }
          }
          x++;
        }
      }
    }
  }
}
