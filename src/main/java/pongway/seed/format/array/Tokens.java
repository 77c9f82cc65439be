package pongway.seed.format.array;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Splits C, Java, Python and their kin into tokens, one at a time: a file may hold a million. */
public final class Tokens {
  /** In the order of the pattern's groups. */
  enum Kind {
    COMMENT,
    OPEN,
    CLOSE,
    COMMA,
    NUMBER,
    /** A name, with any array dimensions after it, as in {@code Seed[12][12]}. */
    WORD,
    STRING,
    OTHER,
    END
  }

  /** A piece of the text, with the position and the line at which it starts. */
  record Token(Kind kind, String text, int start, int line) {
    int end() {
      return start + text.length();
    }

    boolean is(String characters) {
      return text.length() == 1 && characters.contains(text);
    }
  }

  /** Stands before the first token. */
  public static final Token START = new Token(Kind.END, "", 0, 1);

  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?md)((?://|#|^[ \\t]*+!)[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z))"
              + "|([{\\[(])|([}\\])])|([,;])"
              + "|(-?\\d[\\w.]*+)"
              + "|([A-Za-z_]\\w*+(?:\\h{0,9}\\[[\\w\\h*+]{0,40}]){0,3})"
              + "|(\"[^\"\\n]*+\"|'[^'\\n]*+')"
              + "|(\\S)");

  private final String text;
  private final Matcher matcher;

  public Tokens(String text) {
    this.text = text;
    matcher = TOKEN.matcher(text);
  }

  /** The next token that is no comment. */
  public Token after(Token last) {
    Token next = withComments(last);
    while (next.kind() == Kind.COMMENT) {
      next = withComments(next);
    }
    return next;
  }

  /** Every line of every comment, with its number in the text. */
  public Stream<Line> commentLines() {
    return Stream.iterate(
            withComments(START), token -> token.kind() != Kind.END, this::withComments)
        .filter(token -> token.kind() == Kind.COMMENT)
        .flatMap(
            token ->
                new Source("", token.text())
                    .stream().map(line -> new Line(token.line() + line.number() - 1, line.text())));
  }

  Token withComments(Token last) {
    boolean found = matcher.find(last.end());
    int start = found ? matcher.start() : last.end();
    int line = last.line();
    for (int at = last.start(); at < start; at++) {
      line += text.charAt(at) == '\n' ? 1 : 0;
    }
    int group = 1;
    while (found && matcher.start(group) < 0) {
      group++;
    }
    return found
        ? new Token(KINDS.get(group - 1), matcher.group(), start, line)
        : new Token(Kind.END, "", start, line);
  }
}
