package pongway.seed.format.array;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.seed.format.array.Tokens.Kind;
import pongway.seed.format.array.Tokens.Token;
import pongway.seed.format.text.SettingsReader;
import pongway.seed.format.text.Source.Line;

/**
 * The ways in which code spells cells, such as 1, true, B0110 and ".OO.". Each becomes a
 * <em>run</em>: a string with a char for each cell, whose value is that cell's state.
 */
public final class CellWords {
  public static final String COORDINATES =
      "A list of coordinates doesn't say whether x or y comes first; write it as Life 1.06, with x,"
          + " a blank and y on each line";
  public static final String HEX =
      "is hex, which doesn't say how wide a row is or which bit comes first; write rows in binary,"
          + " as 0b00011000, or as 0 and 1";

  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?m)(?:#\\h{0,9}define\\h++(\\w++)\\h++\\(?|(?<!\\w)([A-Za-z_]\\w*+)\\h*+=\\h*+)(\\w++|'.'|\".\")\\)?\\h*+(?=[,;/#}]|$)");
  private static final Pattern DEAD = Pattern.compile("(?i)0(\\.0*)?|false|dead|off|low");
  private static final Pattern ALIVE =
      Pattern.compile("(?i)(1|255)(\\.0*)?|true|alive|live|on|high");
  private static final Pattern BINARY = Pattern.compile("(?:0[bB]|B)([01][01_]*+)[uUlL]*+");
  private static final Pattern PICTURE = Pattern.compile("[\"']([-._ 0Oo*#xX1@]++)(?:\\\\n)?[\"']");
  private static final Pattern STATE = Pattern.compile("([1-9]\\d{0,3})(\\.0*)?");
  private static final Pattern LIST_MAKER = Pattern.compile("(?i).*(of|list|array)");
  private static final int MAX_NAMES = 1000;

  private final int states;
  private final Map<String, String> names = new HashMap<>();

  /**
   * Learns the names that the text defines, as in {@code #define W 1} or {@code W = 1}. Numbers
   * above 1 are resting cells if the text's rule has more than two states.
   */
  CellWords(String text, Tokens tokens) {
    states = SettingsReader.states(tokens.commentLines());
    for (Matcher each = DEFINITION.matcher(text); names.size() < MAX_NAMES && each.find(); ) {
      names.putIfAbsent(
          requireNonNullElse(each.group(1), String.valueOf(each.group(2))), each.group(3));
    }
  }

  /** The run that a token stands for, or null if it stands for no cells. */
  @Nullable String cells(Token token) {
    if (token.is(Kind.COMMA)) {
      return null;
    } else if (token.is("01")) {
      return digits(token.text());
    }
    String text = names.getOrDefault(token.text(), token.text());
    Matcher state = STATE.matcher(text);
    Matcher binary = BINARY.matcher(text);
    Matcher picture = PICTURE.matcher(text);
    if (states > 2 && state.matches()) {
      return Character.toString(Integer.parseInt(state.group(1)));
    } else if (DEAD.matcher(text).matches()) {
      return digits("0");
    } else if (ALIVE.matcher(text).matches()) {
      return digits("1");
    } else if (binary.matches()) {
      return digits(binary.group(1).replace("_", ""));
    } else if (picture.matches()) {
      return digits(picture.group(1).replaceAll("[-._ ]", "0").replaceAll("[^0]", "1"));
    }
    return null;
  }

  /** A run with a cell for each digit. */
  static String digits(String digits) {
    char[] run = digits.toCharArray();
    for (int at = 0; at < run.length; at++) {
      run[at] = (char) (run[at] - '0');
    }
    return new String(run);
  }

  /** Whether a token is all digits that could each be a cell. */
  boolean isDigits(Token token) {
    char highest = states > 2 ? '9' : '1';
    return token.is(Kind.NUMBER)
        && token.text().chars().allMatch(digit -> digit >= '0' && digit <= highest);
  }

  /** Whether digits are a cell each, as 0120 is, and not one state, as 12 may be. */
  boolean isRunTogether(Token token, boolean aloneInRow) {
    String text = token.text();
    if (!isDigits(token)) {
      return false;
    } else if (states == 2 || text.startsWith("0") || text.length() > 3) {
      return true;
    }
    return aloneInRow && Integer.parseInt(text) >= states;
  }

  /** Whether a word only introduces a bracket, as in {@code new int[] {}} or {@code listOf()}. */
  boolean startsRow(Token token) {
    if (token.text().equals("new")) {
      return true;
    } else if (!token.is(Kind.WORD) || !token.next().is(Kind.OPEN) || cells(token) != null) {
      return false;
    }
    return token.hasDimensions() || token.line().matches(LIST_MAKER);
  }

  /** The error for a token that stands for no cell. */
  static BadInputException notCell(Token token, boolean inPair) {
    String text = token.text();
    String advice = "is not a cell; write 0 for dead or 1 for alive";
    if (token.is(Kind.STRING)) {
      Line letters = token.line().with(text.substring(1, text.length() - 1));
      return letters.refuse("is not a row of cells; write . for dead and O for alive");
    } else if (text.matches("(?i)0x.*")) {
      advice = HEX;
    } else if (token.is(Kind.WORD)) {
      advice += ", or give it a value above, as in #define %.20s 1".formatted(text);
    } else if (inPair) {
      advice += ". " + COORDINATES;
    } else if (text.matches("\\d{1,3}")) {
      advice += ". Resting cells need a Generations rule, such as // rule: Star Wars";
    }
    return token.line().refuse(advice);
  }
}
