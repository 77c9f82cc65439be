package pongway.seed.format.array;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/**
 * Splits C, Java, Python and their kin into tokens, once. It keeps only where each token lies,
 * because a file may hold a million.
 */
final class Tokens {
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

  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?md)((?://|#|^[ \\t]*+!)[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z))"
              + "|([{\\[(])|([}\\])])|([,;])"
              + "|(-?\\d[\\w.]*+)"
              + "|([A-Za-z_]\\w*+(?:\\h{0,9}\\[[\\w\\h*+]{0,40}]){0,3})"
              + "|(\"[^\"\\n]*+\"|'[^'\\n]*+')"
              + "|(\\S)");

  private final Source source;

  /** The kind of the token that starts at each place in the text, if one does. */
  private final @Nullable Kind[] kinds;

  private final BitSet ends = new BitSet();

  Tokens(Source source) {
    this.source = source;
    kinds = new Kind[source.text().length()];
    for (Matcher each = TOKEN.matcher(source.text()); each.find(); ) {
      int group = 1;
      while (each.start(group) < 0) {
        group++;
      }
      kinds[each.start()] = KINDS.get(group - 1);
      ends.set(each.end());
    }
  }

  /** An empty token that stands before the first. */
  Token start() {
    return new Token(this, Kind.END, 0, new Line(source.origin(), 1, ""));
  }

  /** Every token, comments included. */
  Stream<Token> all() {
    return Stream.iterate(after(start()), token -> !token.is(Kind.END), this::after);
  }

  /** Every line of every comment. */
  Stream<Line> commentLines() {
    return all().filter(token -> token.is(Kind.COMMENT)).flatMap(Token::lines);
  }

  /** The text from one token to another, with both. */
  String between(Token first, Token last) {
    return source.text().substring(first.start(), last.end());
  }

  private Token after(Token last) {
    int number = last.line().number();
    int limit = ends.length() - 1;
    for (int at = last.start(); at < limit; at++) {
      Kind kind = kinds[at];
      if (kind != null && at >= last.end()) {
        String text = source.text().substring(at, ends.nextSetBit(at + 1));
        return new Token(this, kind, at, new Line(source.origin(), number, text));
      }
      number += source.text().charAt(at) == '\n' ? 1 : 0;
    }
    return new Token(this, Kind.END, last.end(), new Line(source.origin(), number, ""));
  }

  /**
   * A piece of the text.
   *
   * @param line the piece itself, with the number of the line on which it starts
   */
  record Token(Tokens tokens, Kind kind, int start, Line line) {
    String text() {
      return line.text();
    }

    int end() {
      return start + text().length();
    }

    boolean is(Kind other) {
      return kind == other;
    }

    /** Whether it is one of these characters. */
    boolean is(String characters) {
      return text().length() == 1 && characters.contains(text());
    }

    /** Whether it is a name with dimensions, such as {@code Seed[12][12]} or {@code int[]}. */
    boolean hasDimensions() {
      return is(Kind.WORD) && text().endsWith("]");
    }

    boolean isBelow(Token other) {
      return line.number() > other.line.number();
    }

    /** The next token that is no comment. */
    Token next() {
      Token next = tokens.after(this);
      while (next.is(Kind.COMMENT)) {
        next = tokens.after(next);
      }
      return next;
    }

    /** The same, but passing over one comma. */
    Token nextItem() {
      return next().is(",") ? next().next() : next();
    }

    /** The tokens after this one, to the end of the text. */
    Stream<Token> following() {
      return Stream.iterate(next(), token -> !token.is(Kind.END), Token::next);
    }

    Stream<Token> upTo(Token end) {
      return following().takeWhile(token -> token.start < end.start);
    }

    /** The bracket that closes this one, or the end of the text if none does. */
    Token closingBracket() {
      Token token = this;
      for (int depth = 1; depth > 0 && !token.is(Kind.END); ) {
        token = token.next();
        depth += token.is(Kind.OPEN) ? 1 : 0;
        depth -= token.is(Kind.CLOSE) ? 1 : 0;
      }
      return token;
    }

    BadInputException error(String message) {
      return line.error(message);
    }

    private Stream<Line> lines() {
      return new Source(line.origin(), text())
          .stream()
              .map(each -> new Line(line.origin(), line.number() + each.number() - 1, each.text()));
    }
  }
}
