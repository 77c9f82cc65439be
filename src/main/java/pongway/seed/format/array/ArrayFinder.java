package pongway.seed.format.array;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.seed.format.array.Tokens.Kind;
import pongway.seed.format.array.Tokens.Token;

/**
 * Finds the one array of cells among whatever other code a file holds. Any brackets that start with
 * a cell may be it, and the likeliest are taken.
 */
final class ArrayFinder {
  private static final int MAX_LOOK_AHEAD = 10;

  /** What a possible array looks like, the likeliest first. */
  private enum Form {
    /** {0, 1} or [[0, 1], [1, 1]] */
    BRACKETS,
    /** ((0, 1), (1, 1)) */
    TUPLES,
    /** (0, 1, 1) */
    ONE_TUPLE,
    /** {{A, B}, {B, A}}, where A is no cell. It is found so that the error can say so. */
    UNKNOWN_NAMES
  }

  /**
   * An array, from its first bracket to its last.
   *
   * @param before the token in front of it
   * @param name a token such as {@code Seed[12][12]}, or an empty one if it has no dimensions
   */
  record Found(Token before, Token first, Token last, Token name) {}

  /** A run of opening brackets, such as the two of [[0, and the item that they lead to. */
  private record Opening(Token first, int depth, boolean allRound, Token item) {}

  private final Tokens tokens;
  private final CellWords words;
  private final Map<Form, Found> firstOfForm = new EnumMap<>(Form.class);
  private final Map<Form, Found> secondOfForm = new EnumMap<>(Form.class);

  /** Where the last round brackets that were too short end. Any within them are shorter still. */
  private int tooShortUntil;

  ArrayFinder(Tokens tokens, CellWords words) {
    this.tokens = tokens;
    this.words = words;
  }

  /** Throws BadInputException if two arrays are as likely as each other. */
  Optional<Found> find() {
    Token name = tokens.start();
    Token before = tokens.start();
    for (Token token = before.next(); !token.is(Kind.END); token = before.next()) {
      if (token.is(Kind.OPEN)) {
        token = consider(before, opening(token), name);
      } else if (token.hasDimensions()) {
        name = token;
      } else if (token.is(";") || (token.is("=") && before.isBelow(name))) {
        // That name was declared by an earlier statement.
        name = tokens.start();
      }
      before = token;
    }
    Optional<Form> likeliest = firstOfForm.keySet().stream().findFirst();
    Found second = likeliest.map(secondOfForm::get).orElse(null);
    if (second != null) {
      throw second.first.error(
          "a second array starts here; keep one seed to a file, with commas between its rows");
    }
    return likeliest.map(firstOfForm::get);
  }

  /** Notes an array if one starts here. Returns the token after which the search goes on. */
  private Token consider(Token before, Opening opening, Token name) {
    Token first = opening.first();
    Form form = first.is("(") ? roundForm(before, opening) : squareOrCurlyForm(opening);
    if (form == null) {
      return first;
    }
    Found found = new Found(before, first, lastBracket(opening), name);
    (firstOfForm.containsKey(form) ? secondOfForm : firstOfForm).putIfAbsent(form, found);
    return found.last();
  }

  private Opening opening(Token first) {
    int depth = 0;
    boolean allRound = true;
    Token token = first;
    for (int n = 0; n < MAX_LOOK_AHEAD && (token.is(Kind.OPEN) || words.startsRow(token)); n++) {
      depth += token.is(Kind.OPEN) ? 1 : 0;
      allRound &= !token.is("{[");
      token = token.next();
    }
    return new Opening(first, depth, allRound, token);
  }

  private @Nullable Form squareOrCurlyForm(Opening opening) {
    if (startsWithCell(opening)) {
      return Form.BRACKETS;
    }
    Token item = opening.item();
    boolean named = item.is(Kind.WORD) || item.is(Kind.STRING);
    return named && opening.depth() == 2 && item.next().is(",") ? Form.UNKNOWN_NAMES : null;
  }

  /** Code is full of round brackets, so most of them are no array. */
  private @Nullable Form roundForm(Token before, Opening opening) {
    if (!startsWithCell(opening) || isFunctionCall(before, opening) || isTooShort(opening)) {
      return null;
    }
    boolean alone = lastBracket(opening).equals(opening.first().closingBracket());
    return opening.depth() == 1 && alone ? Form.ONE_TUPLE : Form.TUPLES;
  }

  private boolean startsWithCell(Opening opening) {
    Token item = opening.item();
    if (item.is(Kind.NUMBER)) {
      // [-1] is an index.
      return opening.depth() > 1 || !item.text().startsWith("-");
    }
    // { on = true; } is a block of code.
    return words.cells(item) != null && !item.next().is(Kind.OTHER) && !item.next().is(";");
  }

  /** As in delay(1), or in np.array([0, 1]), whose array is the square brackets. */
  private static boolean isFunctionCall(Token before, Opening opening) {
    if (opening.depth() == 1) {
      return before.is(Kind.WORD);
    }
    return opening.depth() > 2 || !opening.allRound();
  }

  /** One pair of numbers is not an array. It may be the size in np.zeros((12, 12)). */
  private boolean isTooShort(Opening opening) {
    if (opening.first().start() < tooShortUntil) {
      return true;
    }
    Token last = lastBracket(opening);
    if (tokens.between(opening.first(), last).split(",", 3).length == 3) {
      return false;
    }
    tooShortUntil = last.end();
    return true;
  }

  /** Rows that follow each other, as in {0, 1}, {1, 1}, are one array without brackets round it. */
  private static Token lastBracket(Opening opening) {
    Token last = opening.first().closingBracket();
    while (opening.depth() == 1 && last.nextItem().is(opening.first().text())) {
      last = last.nextItem().closingBracket();
    }
    return last;
  }
}
