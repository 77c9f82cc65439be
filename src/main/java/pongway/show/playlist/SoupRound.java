package pongway.show.playlist;

import java.util.List;
import pongway.life.Rule;
import pongway.life.World;

/**
 * The soups that come between seeds when the whole folder plays.
 *
 * @param rules what they take in turn
 * @param boardRule the rule of the seeds around them
 */
public record SoupRound(List<Rule> rules, Rule boardRule) {
  /** The default of show.rules, chosen on 12x12 balls. Denser rules, like Lava, make a slab. */
  public static final List<String> USUAL_RULES =
      List.of(
          "Star Wars", "Life", "Frogs", "Life", "Transers", "Life", "Cooties", "Life", "HighLife");

  public static final SoupRound CONWAY = new SoupRound(List.of(Rule.CONWAY), Rule.CONWAY);

  /** Under other rules a soup may last for hours. By default this is 2.5 minutes. */
  private static final int GENERATIONS = 150;

  /** A plain soup is mere specks, and under any rule a pinwheel can draw a hooked cross. */
  private static final List<String> MIRRORED =
      List.of("soup:kaleidoscope", "soup:mirror", "soup:kaleidoscope");

  /** Passes over the rules that can't run with the board's edges. */
  public static SoupRound of(List<Rule> wanted, World board) {
    List<Rule> rules =
        board.edges().isBoundless()
            ? wanted.stream().filter(Rule::runsOnThePlane).toList()
            : wanted;
    return new SoupRound(rules.isEmpty() ? List.of(board.rule()) : rules, board.rule());
  }

  /** The soup at a place in the round, counted from 0. */
  Entry get(int place) {
    int pass = place / rules.size();
    int index = place % rules.size();
    Rule rule = rules.get(index).equals(boardRule) ? null : rules.get(index);
    // Each pass starts on another symmetry, so that every rule is seen with each.
    String soup = MIRRORED.get((index + pass + 2) % MIRRORED.size());
    return new Entry(soup, null, null, null, null, null, rule, GENERATIONS);
  }
}
