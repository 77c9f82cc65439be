package pongway.control.web;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pongway.config.Config;
import pongway.config.keys.Key;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.Universe;
import pongway.life.World;

/** A small picture of each rule, for choosing one: the same soup after a few generations. */
final class RuleSamples {
  private static final Size SIZE = new Size(12, 12);
  private static final int GENERATIONS = 5;

  /** The top left quarter of the soup, which is mirrored both ways. */
  private static final List<String> QUARTER =
      List.of("OOO..O", ".O..OO", "OO..O.", "O.....", "OOO...", "..O.O.");

  private static final Board SOUP =
      new Board(SIZE, (x, y) -> QUARTER.get(mirrored(y)).charAt(mirrored(x)) == 'O');

  private RuleSamples() {}

  /** The well-known rules, and any other that the settings name. */
  static Stream<Object> of(Config config) {
    Map<String, Object> settings = config.showSettings();
    Stream<String> inShows =
        config.showNames().stream()
            .map(show -> settings.get("shows." + show + ".rules"))
            .flatMap(rules -> rules instanceof List<?> list ? list.stream() : Stream.empty())
            .map(String::valueOf);
    return Stream.of(
            Rule.wellKnown().stream().map(Rule::toString),
            config.text(Key.BOARD_RULE).stream(),
            config.texts(Key.SHOW_RULES).stream(),
            inShows)
        .flatMap(rules -> rules)
        .map(Rule::parse)
        .distinct()
        .map(RuleSamples::sample);
  }

  private static Object sample(Rule rule) {
    Universe universe = new Universe(new World(SIZE, Edges.WRAP, rule), SOUP);
    universe.run(GENERATIONS);
    String name = rule.commonName().orElse(rule.toString());
    return Map.of("rule", rule.toString(), "name", name, "states", universe.board().states());
  }

  private static int mirrored(int place) {
    return Math.min(place, SIZE.width() - 1 - place);
  }
}
