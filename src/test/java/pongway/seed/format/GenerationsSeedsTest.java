package pongway.seed.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.WALL;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.io.BadInputException;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.Placement;

class GenerationsSeedsTest {
  private static final List<List<Integer>> STATES = List.of(List.of(0, 1, 2), List.of(3, 1, 0));
  private static final Size WALL = new Size(12, 12);

  private static Placement placement(String rule, boolean overrides) {
    return new Placement(new World(WALL, Edges.WRAP, Rule.parse(rule)), overrides, false);
  }

  private static Drawing parse(String text) {
    return Readers.parse("f", text.replace('~', '\n'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = 3, y = 2, rule = 345/2/4~.AB$CA!",
        "x = 3, y = 2, rule = Star Wars boB$Co!",
        "#C rule: Star Wars~.AB$~CA!",
        "#r 345/2/4~.AB$CA!",
        "// rule: Star Wars~{0, 1, 2},~{3, 1, 0},",
        "/* rule: g4b2s345 */~int a[2][3] = {{0, 1, 2}, {3, 1, 0}};",
        "#define R 2~[[0, 1, R], [3, true, 0]] // rule: 345/2/4",
        "# rule: Star Wars~0 1 2~3 1 0",
        "# rule: Star Wars~0,1,2~3,1,0",
        "# rule: Star Wars~012~310"
      })
  void readsRestingCells(String text) {
    Drawing drawing = parse(text);
    assertThat(drawing.cells().states()).isEqualTo(STATES);
    assertThat(drawing.cells().rows()).containsExactly(".O.", ".O.");
    assertThat(placement("Life", false).asPlayed("f", drawing).board().state(4, 6)).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"x = 5, y = 1, rule = /2/256~JX2p~AyO!", "// rule: /2/256~10 24 25 25 255"})
  void readsHighStates(String text) {
    assertThat(parse(text).cells().states()).containsExactly(List.of(10, 24, 25, 25, 255));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x = 1, y = 2, rule = 345/2/4~A$~D! | f:3: a cell here has state 4, but rule B2/S345/C4 has"
            + " only states 0 to 3",
        "x = 3, y = 2~.2A$~.2B! | f:3: a cell here has state 2, but rule B3/S23 has only states 0"
            + " to 1; change the cell, or name the pattern's own rule",
        "x = 1, y = 1, rule = /2/256~yP! | f:2: a cell here has state 256",
        "x = 1, y = 1, rule = /2/256~Ap! | f:2: a letter from p to y",
        "x = 1, y = 1, rule = /2/3~AZ! | is not a state",
        "// rule: /2/3~{0, 1, 2},~{3, 1, 0} | f:3: a cell here has state 3",
        "// rule: /2/3~0 1 2~0 11 0 | f:3: a cell here has state 11",
        "{0, 1, 2},~{3, 1, 0} | Resting cells need a Generations rule",
        "x = 13, y = 1, rule = /2/3~13A! | is a Generations rule, which can't run on the plane",
        "#C edges: open~x = 1, y = 1, rule = /2/3~A! | can't run with open edges"
      })
  void refusesByName(String text, String message) {
    assertThatThrownBy(() -> placement("Life", false).asWritten("f", parse(text)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void refusesAnotherRuleThatLacksAState() {
    Drawing drawing = parse("x = 1, y = 2, rule = 345/2/4~B$~C!");
    assertThatThrownBy(() -> placement("/2/3", true).asWritten("f", drawing))
        .hasMessageStartingWith("f:3: a cell here has state 3");
    assertThatThrownBy(
            () -> placement("Lava", false).under(null, Rule.CONWAY).asWritten("f", drawing))
        .hasMessageStartingWith("f:2: a cell here has state 2");
  }

  @Test
  void stateLettersWithoutARulePlayUnderOneThatHasThem() {
    Drawing drawing = parse("x = 4, y = 1~xzBpA!");
    for (Placement placement :
        List.of(
            placement("/2/26", true),
            placement("/2/26", false),
            placement("Life", false).under(null, Rule.parse("/2/26")))) {
      assertThat(placement.asPlayed("f", drawing).board().states().get(5))
          .containsSequence(1, 1, 2, 25);
    }
  }

  @Test
  void twoStateFilesKeepTheirMeaning() {
    assertThat(parse("x = 3, y = 1, rule = B3/S23~ABx!").cells().states())
        .containsExactly(List.of(1, 1, 1));
    assertThat(parse("# rule: Star Wars~0 0~2 1").format()).isEqualTo(Format.LIFE_106);
  }

  @Test
  void commentsKeepASeedOutOfTheShuffle() {
    Drawing large = parse("!A gun.~!smallest wall: 16x12~OO");
    assertThat(large.about().comment()).isEqualTo("A gun.");
    assertThat(large.suitsShuffle(WALL, false)).isFalse();
    assertThat(large.suitsShuffle(new Size(16, 12), true)).isTrue();

    Drawing ownRule = parse("/* shuffle: only if board.rule is unset */~{1, 1}");
    assertThat(ownRule.about().comment()).isEmpty();
    assertThat(ownRule.suitsShuffle(WALL, false)).isTrue();
    assertThat(ownRule.suitsShuffle(WALL, true)).isFalse();

    assertThat(parse("!smallest wall: big~OO").noticeOn(WALL)).asString().contains("f:1:", "16x16");
    assertThat(parse("!shuffle: no~OO").noticeOn(WALL)).asString().contains("f:1:", "board.rule");
  }
}
