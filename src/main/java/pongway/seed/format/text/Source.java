package pongway.seed.format.text;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.BadInputException;
import pongway.io.Text;

/**
 * A seed's text, and its file's name for errors. Lines are made as needed: a file may hold a
 * million.
 */
public record Source(Object origin, String text) {
  /** Some text, and the file and line that it comes from. */
  public record Line(Object origin, int number, String text) {
    public boolean isComment() {
      String start = text.stripLeading();
      return start.startsWith("#") || start.startsWith("!") || start.startsWith("//");
    }

    public boolean matches(Pattern pattern) {
      return pattern.matcher(text).matches();
    }

    public Line with(String other) {
      return new Line(origin, number, other);
    }

    public BadInputException error(String message) {
      return new BadInputException(origin, number, message);
    }

    /** An error that starts by quoting the text, as in: "2" is not a cell. */
    public BadInputException refuse(String complaint) {
      return error(Text.quote(text) + " " + complaint);
    }

    /** Refuses a picture that starts here if its marks are noughts and crosses. */
    public void requireOneMeaning(String marks) {
      String plain = marks.toLowerCase(Locale.ROOT);
      if (plain.contains("x") && plain.contains("o") && !plain.contains(".")) {
        throw error("the picture has both x and o, and either could be alive; write . for dead");
      }
    }
  }

  /** Every line as it was typed, with any blanks and tabs at its end. */
  public Stream<Line> typedLines() {
    int[] number = {0};
    return text.lines().map(line -> new Line(origin, ++number[0], line));
  }

  public Stream<Line> stream() {
    return typedLines().map(line -> line.with(line.text().stripTrailing()));
  }

  public Iterable<Line> lines() {
    return () -> stream().iterator();
  }

  public Stream<Line> comments() {
    return stream().filter(Line::isComment);
  }

  /** The comments and empty lines at the top. */
  public Stream<Line> opening() {
    return stream().takeWhile(line -> line.text().isEmpty() || line.isComment());
  }

  /** The lines that are neither comments nor empty. */
  public Stream<Line> content() {
    return stream().filter(line -> !line.text().isEmpty() && !line.isComment());
  }

  public boolean hasContent() {
    return content().findAny().isPresent();
  }

  /** The first line of the content, which there must be. */
  public Line first() {
    return content().findFirst().orElseThrow();
  }

  /** Whether every line of the content is such a row. */
  public boolean fits(Pattern row) {
    return content().allMatch(line -> line.matches(row));
  }

  /** Whether some line of the content has a match for a regular expression. */
  public boolean has(String regex) {
    return content().map(Line::text).anyMatch(Pattern.compile(regex).asPredicate());
  }

  /** Throws BadInputException for the first line of the content that has a fault. */
  public void refuseIf(Predicate<Line> fault, String message) {
    Optional<Line> faulty = content().filter(fault).findFirst();
    if (faulty.isPresent()) {
      throw faulty.get().error(message);
    }
  }

  /** The same file with a new text for each line. */
  public Source rewrite(Function<Line, String> change) {
    return new Source(origin, stream().map(change).collect(Collectors.joining("\n", "", "\n")));
  }

  public BadInputException error(int line, String message) {
    return new BadInputException(origin, line, message);
  }
}
