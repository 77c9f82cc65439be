package pongway.show.playlist;

import java.util.Collections;
import java.util.List;
import pongway.life.Rule;
import pongway.life.World;
import pongway.seed.soup.Soup;

/**
 * The soups that come between seeds when the whole folder plays.
 *
 * @param rules what they take in turn
 * @param boardRule the rule of the seeds around them
 */
public record SoupRound(List<Rule> rules, Rule boardRule) {
  /** The default of show.rules, chosen by watching each rule on 12x12 balls. */
  public static final List<String> USUAL_RULES =
      List.of(
          "Star Wars", "Lava", "Life", "Transers", "34 Life", "Life", "Cooties", "Caterpillars");

  public static final SoupRound CONWAY = new SoupRound(List.of(Rule.CONWAY), Rule.CONWAY);

  /** A plain soup lasts as long as eight seeds, so only about one soup in five is plain. */
  private static final int SOUPS_PER_PLAIN = 5;

  /** Under other rules a symmetric soup may last for hours. This is three minutes, by default. */
  private static final int SYMMETRIC_GENERATIONS = 180;

  /** No pinwheel: under any rule, a quarter-turn symmetry can draw a hooked cross. */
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

  /**
   * The soup at a place in the round, counted from 0. Only those under the board's rule are ever
   * plain.
   */
  Entry get(int place) {
    int pass = place / rules.size();
    int index = place % rules.size();
    Rule rule = rules.get(index);
    // Each pass starts on another symmetry, so that every rule is seen with each.
    String symmetric = MIRRORED.get((index + pass + 2) % MIRRORED.size());
    if (!rule.equals(boardRule)) {
      return new Entry(symmetric, null, null, null, null, null, rule, SYMMETRIC_GENERATIONS);
    }
    int perPass = Collections.frequency(rules, boardRule);
    int earlier = pass * perPass + Collections.frequency(rules.subList(0, index), boardRule);
    int plainEvery = Math.max(2, SOUPS_PER_PLAIN * perPass / rules.size());
    return earlier % plainEvery == 1
        ? new Entry(Soup.FRESH)
        : new Entry(symmetric, null, null, null, null, null, null, SYMMETRIC_GENERATIONS);
  }
}
