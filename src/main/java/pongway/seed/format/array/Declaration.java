package pongway.seed.format.array;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.life.Size;
import pongway.seed.format.array.Tokens.Kind;
import pongway.seed.format.array.Tokens.Token;

/** The size that code gives its array: in brackets, or by naming a width and a height. */
final class Declaration {
  private static final Pattern DEFINE =
      Pattern.compile("#\\h*+define\\h++(\\w++)\\h++\\(?(\\d{1,5})\\)?\\s*+(?:/[/*].*+\\s*+)?");
  private static final Pattern DIMENSION = Pattern.compile("\\[\\h*+([^]]*?)\\h*+]");
  private static final Pattern WIDTH =
      Pattern.compile("(.*?)(?:width|cols|columns|(?<![a-z])w)(?![a-z])(.*)");
  private static final int MAX_NAMES = 1000;

  /** A number, and where its digits are in the text. */
  record Numeral(int value, int start, int end) {}

  private record Sides(Numeral width, Numeral height) {
    Size size() {
      return new Size(width.value(), height.value());
    }
  }

  /** By name, in lower case. */
  private final Map<String, Numeral> constants = new LinkedHashMap<>();

  private final List<Sides> named = new ArrayList<>();
  private final List<MatchResult> brackets;
  private final int start;

  /** The array's name is a token such as {@code Seed[12][12]}. */
  Declaration(Tokens tokens, Token name) {
    start = name.start();
    brackets = DIMENSION.matcher(name.text()).results().toList();
    Token before = tokens.start();
    for (Iterator<Token> all = tokens.all().iterator();
        all.hasNext() && constants.size() < MAX_NAMES; ) {
      Token token = all.next();
      if (token.is(Kind.COMMENT)) {
        Matcher define = DEFINE.matcher(token.text());
        if (define.matches()) {
          learn(define.group(1), define.group(2), token.start() + define.start(2));
        }
      } else if (token.is("=") && before.is(Kind.WORD) && !token.next().next().is(Kind.OTHER)) {
        learn(before.text(), token.next().text(), token.next().start());
      }
      before = token;
    }
    // A name such as ship_width goes with ship_height, ship_rows or ship_h.
    constants.forEach(
        (word, width) -> {
          Matcher parts = WIDTH.matcher(word);
          if (parts.matches()) {
            Stream.of("height", "rows", "h")
                .map(height -> constants.get(parts.group(1) + height + parts.group(2)))
                .filter(Objects::nonNull)
                .forEach(height -> named.add(new Sides(width, height)));
          }
        });
  }

  private void learn(String name, String digits, int at) {
    numeral(digits, at)
        .ifPresent(value -> constants.putIfAbsent(name.toLowerCase(Locale.ROOT), value));
  }

  private Optional<Numeral> numeral(String word, int at) {
    return word.matches("[1-9]\\d{0,3}")
        ? Optional.of(new Numeral(Integer.parseInt(word), at, at + word.length()))
        : Optional.ofNullable(constants.get(word.toLowerCase(Locale.ROOT)));
  }

  private Optional<Numeral> numeral(MatchResult bracket) {
    return numeral(bracket.group(1), start + bracket.start(1));
  }

  /** The number in each pair of brackets. It is 0 if they are empty, and -1 if it is unknown. */
  List<Integer> dimensions() {
    return brackets.stream()
        .map(each -> numeral(each).map(Numeral::value).orElse(each.group(1).isEmpty() ? 0 : -1))
        .toList();
  }

  /** Sizes such as SHIP_WIDTH by SHIP_HEIGHT. Some may belong to other things, such as a screen. */
  List<Size> namedSizes() {
    return named.stream().map(Sides::size).distinct().toList();
  }

  /**
   * The new value of each number that gives the size, or nothing if they can't all be kept right.
   */
  Optional<Map<Numeral, Integer>> resize(Size old, Size grown) {
    List<Map.Entry<Numeral, Integer>> changes = new ArrayList<>();
    for (Sides sides : named) {
      if (sides.size().equals(old)) {
        changes.add(Map.entry(sides.width(), grown.width()));
        changes.add(Map.entry(sides.height(), grown.height()));
      }
    }
    List<Integer> dimensions = dimensions();
    int last = dimensions.size() - 1;
    boolean flat =
        last == 0 || (last > 0 && old.height() > 1 && dimensions.get(last) == old.cells());
    List<ToIntFunction<Size>> meanings =
        flat ? List.of(Size::cells) : List.of(Size::width, Size::height);
    for (int n = 0; n <= last && n < meanings.size(); n++) {
      int declared = dimensions.get(last - n);
      int was = meanings.get(n).applyAsInt(old);
      int needed = meanings.get(n).applyAsInt(grown);
      if (declared == was) {
        changes.add(Map.entry(numeral(brackets.get(last - n)).orElseThrow(), needed));
      } else if (declared != 0 && declared < needed && needed != was) {
        return Optional.empty();
      }
    }
    Map<Numeral, Integer> values = new HashMap<>();
    changes.forEach(change -> values.put(change.getKey(), change.getValue()));
    // One name may give both sides, as in Seed[N][N], and it can't take two values.
    return Optional.of(values).filter(any -> values.entrySet().containsAll(changes));
  }
}
