package pongway.seed.format.array;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.seed.format.array.Tokens.Kind;
import pongway.seed.format.array.Tokens.Token;
import pongway.seed.format.text.Source;

/** Finds the one array of cells among whatever other code a file holds. */
final class ArrayFinder {
  private static final int MAX_LOOK_AHEAD = 10;

  /** How certain it is that some brackets hold the array. The most certain comes first. */
  enum Certainty {
    BRACKETS,
    TUPLES,
    ONE_TUPLE,
    UNKNOWN_NAMES
  }

  /** A possible array: its first and last brackets, and the token and declaration before it. */
  record Found(Certainty certainty, Token before, Token first, Token last, Token declaration) {}

  private final Source source;
  private final Tokens tokens;
  private final CellWords words;

  ArrayFinder(Source source, Tokens tokens, CellWords words) {
    this.source = source;
    this.tokens = tokens;
    this.words = words;
  }

  /** Throws BadInputException if the file holds two arrays. */
  Optional<Found> find() {
    Found best = null;
    Found rival = null;
    Token before = Tokens.START;
    Token declaration = Tokens.START;
    for (Token token = tokens.after(before);
        token.kind() != Kind.END;
        token = tokens.after(before)) {
      Found found = token.kind() == Kind.OPEN ? at(before, token, declaration) : null;
      if (found != null && (best == null || found.certainty().compareTo(best.certainty()) < 0)) {
        best = found;
        rival = null;
      } else if (found != null
          && rival == null
          && best != null
          && found.certainty() == best.certainty()) {
        rival = found;
      }
      if (token.kind() == Kind.WORD && token.text().endsWith("]")) {
        declaration = token;
      } else if (token.is(";") || (token.is("=") && before.line() > declaration.line())) {
        declaration = Tokens.START;
      }
      before = found == null ? token : found.last();
    }
    if (rival != null) {
      throw source.error(
          rival.first().line(),
          "a second array starts here; keep one seed to a file, with commas between its rows");
    }
    return Optional.ofNullable(best);
  }

  private @Nullable Found at(Token before, Token open, Token declaration) {
    int depth = 0;
    boolean tuples = true;
    Token inside = open;
    for (int n = 0; n < MAX_LOOK_AHEAD && (inside.kind() == Kind.OPEN || makesRow(inside)); n++) {
      depth += inside.kind() == Kind.OPEN ? 1 : 0;
      tuples &= !inside.is("{[");
      inside = tokens.after(inside);
    }
    Token following = tokens.after(inside);
    boolean cell =
        inside.kind() == Kind.NUMBER
            ? !inside.text().startsWith("-") || depth > 1
            : words.cells(inside) != null && following.kind() != Kind.OTHER && !following.is(";");
    boolean unknownName =
        depth == 2
            && (inside.kind() == Kind.WORD || inside.kind() == Kind.STRING)
            && following.is(",");
    if (open.is("(")
        ? !cell || !tuples || depth > 2 || (depth == 1 && before.kind() == Kind.WORD)
        : !cell && !unknownName) {
      return null;
    }
    Token last = closingBracket(open);
    boolean rows = depth == 2;
    while (depth == 1 && last.kind() == Kind.CLOSE && nextRow(last).text().equals(open.text())) {
      last = closingBracket(nextRow(last));
      rows = true;
    }
    Certainty certainty =
        !cell
            ? Certainty.UNKNOWN_NAMES
            : !open.is("(") ? Certainty.BRACKETS : rows ? Certainty.TUPLES : Certainty.ONE_TUPLE;
    // One pair of numbers is not an array. It may be the size in np.zeros((12, 12)).
    boolean lonePair =
        open.is("(") && source.text().substring(open.start(), last.end()).split(",", 4).length < 3;
    return lonePair ? null : new Found(certainty, before, open, last, declaration);
  }

  /** Whether a word only introduces a bracket, as in {@code new int[] {}} or {@code listOf()}. */
  boolean makesRow(Token token) {
    return token.kind() == Kind.WORD
        && (token.text().equals("new")
            || (words.cells(token) == null
                && tokens.after(token).kind() == Kind.OPEN
                && (token.text().endsWith("]") || token.text().matches("(?i).*(of|list|array)"))));
  }

  /** What follows a bracket, apart from any words that only introduce another. */
  Token inside(Token open) {
    Token token = tokens.after(open);
    while (makesRow(token)) {
      token = tokens.after(token);
    }
    return token;
  }

  Token nextRow(Token close) {
    Token next = tokens.after(close);
    return next.is(",") ? tokens.after(next) : next;
  }

  /** The bracket that closes {@code open}, or the end of the text if none does. */
  Token closingBracket(Token open) {
    Token token = open;
    for (int depth = 1; depth > 0 && token.kind() != Kind.END; ) {
      token = tokens.after(token);
      depth += token.kind() == Kind.OPEN ? 1 : token.kind() == Kind.CLOSE ? -1 : 0;
    }
    return token;
  }
}
