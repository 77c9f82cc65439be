package pongway.seed.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.seed.Drawing;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Catagolue's names, such as xq4_153: strips five cells high, with a character for each column. */
final class ApgcodeReader {
  private static final Pattern CODE = Pattern.compile("\\s*+x[spq]\\d++_([0-9a-z]++)(?:/(\\S++))?");

  private ApgcodeReader() {}

  /** Reads a text that starts with an apgcode. */
  static Optional<Drawing> read(Source source) {
    Line line = source.first();
    Matcher code = CODE.matcher(line.text());
    if (!code.matches()) {
      return Optional.empty();
    }
    source.refuseIf(
        other -> !other.equals(line), "a second apgcode starts here; keep one seed to a file");
    Canvas canvas = new Canvas(source, Drawing.Format.APGCODE);
    if (code.group(2) != null) {
      canvas.settings().rule(line, code.group(2));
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
            throw line.error("the apgcode is cut off here; copy all of it");
          }
          x += 4 + Character.digit(columns.charAt(at), 36);
        }
        case 'z' -> {
          x = 0;
          y += 5;
        }
        default -> {
          for (int bit = 0; bit < 5; bit++) {
            canvas.plot(line, x, y + bit, (Character.digit(column, 32) >> bit) & 1);
          }
          x++;
        }
      }
    }
    return Optional.of(canvas.finish());
  }
}
