package pongway.seed;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.seed.Tokens.Token;

/** The ways in which code spells cells. Each is turned into a run of . and O. */
final class CellWords {
  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?m)(?:#\\h{0,9}define\\h++(\\w++)\\h++\\(?|(?<!\\w)([A-Za-z_]\\w*+)\\h*+=\\h*+)(\\w++|'.'|\".\")\\)?\\h*+(?=[,;/#}]|$)");
  private static final Pattern DEAD = Pattern.compile("(?i)0(\\.0*)?|false|dead|off|low");
  private static final Pattern ALIVE =
      Pattern.compile("(?i)(1|255)(\\.0*)?|true|alive|live|on|high");
  private static final Pattern BINARY = Pattern.compile("(?:0[bB]|B)([01][01_]*+)[uUlL]*+");
  private static final Pattern PICTURE = Pattern.compile("[-._ 0Oo*#xX1@]++");
  private static final int MAX_NAMES = 1000;

  private final Map<String, String> names = new HashMap<>();

  /** Learns the names that the text defines, as in {@code #define W 1} or {@code W = 1}. */
  CellWords(String text) {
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
    if (DEAD.matcher(text).matches()) {
      return ".";
    } else if (ALIVE.matcher(text).matches()) {
      return "O";
    } else if (binary.matches()) {
      return bits(binary.group(1).replace("_", ""));
    } else if (text.length() > 2 && (text.startsWith("\"") || text.startsWith("'"))) {
      String picture = text.substring(1, text.length() - 1).replaceFirst("\\\\n$", "");
      return PICTURE.matcher(picture).matches()
          ? picture.replaceAll("[-_ 0]", ".").replaceAll("[^.]", "O")
          : null;
    }
    return null;
  }

  static String bits(String digits) {
    return digits.replace('0', '.').replace('1', 'O');
  }

  /** What to tell the owner about a token that stands for no cell. */
  static String advice(Token token, boolean inPairs) {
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
        + (inPairs ? ". " + Readers.COORDINATES : "");
  }
}
