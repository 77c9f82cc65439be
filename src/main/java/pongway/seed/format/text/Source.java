package pongway.seed.format.text;

import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.format.OtherForms;

/**
 * A seed's text, and its file's name for errors. Lines are made as needed: a file may hold a
 * million.
 */
public record Source(String origin, String text) {
  public record Line(int number, String text) {
    public boolean isComment() {
      String start = text.stripLeading();
      return start.startsWith("#") || start.startsWith("!") || start.startsWith("//");
    }
  }

  /** Evens out line ends, and what pasting from a web page or a DOS disk leaves behind. */
  public static Source of(String origin, String text) {
    OtherForms.refuseImage(origin, text);
    Text.requirePlain(origin, text);
    return new Source(
        origin,
        text.replaceAll("(?<!\\r)\\r++\\n|\\r", "\n")
            .replace('\u00a0', ' ')
            .replaceAll("[\\ufeff\\u200b\\x1a]", ""));
  }

  public Iterable<Line> lines() {
    return () -> stream().iterator();
  }

  public Stream<Line> stream() {
    int[] number = {0};
    return text.lines().map(line -> new Line(++number[0], line.stripTrailing()));
  }

  /** The lines that are neither comments nor empty. */
  public Stream<Line> content() {
    return stream().filter(line -> !line.text().isEmpty() && !line.isComment());
  }

  public BadInputException error(int line, String message) {
    return new BadInputException(origin, line, message);
  }
}
