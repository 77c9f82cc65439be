package pongway.seed.format.array;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.seed.format.Readers;
import pongway.seed.format.array.Tokens.Token;
import pongway.seed.format.text.Comments;

/**
 * The ways in which code spells cells. Each is turned into a run with a character for each cell: .
 * for dead, O for alive, or one that {@link #state} reads as resting.
 */
public final class CellWords {
  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?m)(?:#\\h{0,9}define\\h++(\\w++)\\h++\\(?|(?<!\\w)([A-Za-z_]\\w*+)\\h*+=\\h*+)(\\w++|'.'|\".\")\\)?\\h*+(?=[,;/#}]|$)");
  private static final Pattern DEAD = Pattern.compile("(?i)0(\\.0*)?|false|dead|off|low");
  private static final Pattern ALIVE =
      Pattern.compile("(?i)(1|255)(\\.0*)?|true|alive|live|on|high");
  private static final Pattern BINARY = Pattern.compile("(?:0[bB]|B)([01][01_]*+)[uUlL]*+");
  private static final Pattern PICTURE = Pattern.compile("[-._ 0Oo*#xX1@]++");
  private static final Pattern STATE = Pattern.compile("([1-9]\\d{0,3})(\\.0*)?");
  private static final int MAX_NAMES = 1000;

  /** In a run, a resting cell is this character plus its state. */
  private static final char RESTING = 0x100;

  private final int states;

  private final Map<String, String> names = new HashMap<>();

  /**
   * Learns the names that the text defines, as in {@code #define W 1} or {@code W = 1}. Numbers
   * above 1 are resting cells if the text's rule has more than two states.
   */
  CellWords(String text) {
    states = Comments.states(new Tokens(text).commentLines());
    for (Matcher each = DEFINITION.matcher(text); names.size() < MAX_NAMES && each.find(); ) {
      names.putIfAbsent(
          requireNonNullElse(each.group(1), String.valueOf(each.group(2))), each.group(3));
    }
  }

  /** The cells that a token stands for, or null if it stands for none. */
  @Nullable String cells(Token token) {
    if (token.is("01")) {
      return token.is("0") ? "." : "O";
    }
    String text = names.getOrDefault(token.text(), token.text());
    Matcher binary = BINARY.matcher(text);
    Matcher state = STATE.matcher(text);
    if (hasRestingStates() && state.matches()) {
      return cell(Integer.parseInt(state.group(1)));
    } else if (DEAD.matcher(text).matches()) {
      return ".";
    } else if (ALIVE.matcher(text).matches()) {
      return "O";
    } else if (binary.matches()) {
      return digits(binary.group(1).replace("_", ""));
    } else if (text.length() > 2 && (text.startsWith("\"") || text.startsWith("'"))) {
      String picture = text.substring(1, text.length() - 1).replaceFirst("\\\\n$", "");
      return PICTURE.matcher(picture).matches()
          ? picture.replaceAll("[-_ 0]", ".").replaceAll("[^.]", "O")
          : null;
    }
    return null;
  }

  boolean hasRestingStates() {
    return states > 2;
  }

  /** Whether a token is all digits that could each be a cell. */
  boolean isDigits(Token token) {
    char highest = hasRestingStates() ? '9' : '1';
    return token.kind() == Tokens.Kind.NUMBER
        && token.text().chars().allMatch(digit -> digit >= '0' && digit <= highest);
  }

  /**
   * Whether digits in a row without commas are a cell each, as 0120 is, and not one state, as 12
   * may be.
   */
  boolean isRunTogether(Token token, boolean aloneInRow) {
    String text = token.text();
    return isDigits(token)
        && (!hasRestingStates()
            || text.startsWith("0")
            || text.length() > 3
            || (aloneInRow && Integer.parseInt(text) >= states));
  }

  /** A cell for each digit. */
  static String digits(String digits) {
    return digits.chars().mapToObj(digit -> cell(digit - '0')).collect(Collectors.joining());
  }

  private static String cell(int state) {
    return state == 0 ? "." : state == 1 ? "O" : String.valueOf((char) (RESTING + state));
  }

  /** Golly's number for one character of a run. */
  static int state(char cell) {
    return cell == '.' ? 0 : cell == 'O' ? 1 : cell - RESTING;
  }

  /** What to tell the owner about a token that stands for no cell. */
  public static String advice(Token token, boolean inPairs) {
    String quoted =
        token.kind() == Tokens.Kind.STRING
            ? Text.quote(token.text().substring(1, token.text().length() - 1))
            : Text.quote(token.text());
    if (token.text().matches("(?i)0x.*")) {
      return quoted
          + " is hex, which doesn't say how wide a row is or which bit comes first; write rows in"
          + " binary, as 0b00011000, or as 0 and 1";
    } else if (token.kind() == Tokens.Kind.WORD) {
      return quoted
          + " is not a cell; write 0 for dead or 1 for alive, or give it a value above, as in"
          + " #define "
          + token.text().replaceFirst("(?s)(.{20}).*", "$1")
          + " 1";
    } else if (token.kind() == Tokens.Kind.STRING) {
      return quoted + " is not a row of cells; write . for dead and O for alive";
    }
    return quoted
        + " is not a cell; write 0 for dead or 1 for alive"
        + (inPairs
            ? ". " + Readers.COORDINATES
            : token.text().matches("\\d{1,3}")
                ? ". Resting cells need a Generations rule, named in a comment such as // rule:"
                    + " Star Wars"
                : "");
  }
}
