package pongway.seed.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.WALL;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Drawing;
import pongway.seed.Inspection;
import pongway.seed.Placement;

/** The forms of real sketches and pattern files. In the tables, ~ is a line break. */
class SketchesTest {
  private static Drawing parse(String text) {
    return Readers.parse("f", text.replace('~', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          byte f[][3] = {~{~B010,~B001,~B111~}};                    | 3x3 | .O./..O/OOO
          f = [[0b010, 0b001, 0b111]]                               | 3x3 | .O./..O/OOO
          byte f[1][2][3] = {{{0,1,0},{1,1,1}}};                    | 3x2 | .O./OOO
          byte f[][6] = {{~0,1,0,~1,1,1~}};                         | 3x2 | .O./OOO
          byte s[4][2] = {1,0, 0,1,~1,1, 0,1};                      | 2x4 | O./.O/OO/.O
          byte s[][2] = {1,0, 0,1,~1,1, 0,1};                       | 2x4 | O./.O/OO/.O
          int N = 2;~byte s[N][3] = {0,1,0,1,~1,1};                 | 3x2 | .O./OOO
          byte s[2][2] = {B00000001, B10000000, B00000001, B00000000}; | 16x2 | OO/O.
          byte s[2][2] = {{B00000001, B10000000}, {B00000001, B00000000}}; | 16x2 | OO/O.
          '#define A_WIDTH 12~#define A_HEIGHT 2~s[] = {B00000001, B10000000, B00000001, B00000000};' | 12x2 | OO/O.
          '#define OLED_WIDTH 128~#define OLED_HEIGHT 64~s[] = {B01, B11};' | 2x2 | .O/OO
          // #define WIDTH 4~// #define HEIGHT 1~s[] = {0,1,~1,1};  | 2x2 | .O/OO
          s[] = {B00000001, B10000000};                             | 8x2 | .......O/O.......
          int other[1][4];~auto s = {0,1,~1,1};                     | 2x2 | .O/OO
          int s[12][12] = {0,1,~1,1};                               | 2x2 | .O/OO
          char s[][2] = {"O.", "OO"};                               | 2x2 | O./OO
          {{1,1,1,1,1,1,1,1,1}}                                     | 9x1 | OOOOOOOOO
          [[0, 1], [1, 1]]                                          | 2x2 | .O/OO
          [(1, 1), (1, 1)]                                          | 2x2 | OO/OO
          2 2~1 1~1 2~2 1                                           | 2x2 | OO/OO
          '#Life 1.06~2 2~1 1'                                      | 2x2 | O./.O
          -x-~xxx                                                   | 3x2 | .O./OOO
          _X_~XXX                                                   | 3x2 | .O./OOO
          .@.~@@@                                                   | 3x2 | .O./OOO
          '#--~-#-~###'                                             | 3x3 | O../.O./OOO
          - O -~O O O                                               | 3x2 | .O./OOO
          ' *~***'                                                  | 3x2 | .O./OOO
          ' **~ **'                                                 | 2x2 | OO/OO
          x = 5, y = 5~$bo$b2o2$                                    | 2x2 | O./OO
          """)
  void reads(String text, String box, String cells) {
    assertThat(parse(text).cells()).hasToString(cells);
    assertThat(parse(text).box().size()).hasToString(box);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          byte f[][3] = {{B010, B001, B111},~{B101, B011, B010}};   | 2 | several frames
          byte f[2][3] = {B010, B001, B111,~B101, B011, B010};      | 1 | several frames
          {{{0,1},{1,1}},~{{1,0},{1,1}}}                            | 2 | several frames
          byte f[2][2][2] = {0,1,1,1, 1,0,1,1};                     | 1 | several frames
          {{0,1,0,~0,0,1,~1,1,1},~{0,1,0,~0,0,1,~1,1,1}}            | 4 | several frames
          WIDTH = 2~HEIGHT = 2~s = [0,1,~1,1,~1,0,~1,1]             | 3 | several frames
          A_W = 2~A_H = 3~B_W = 3~B_H = 2~s = [0,1,1,1,1,0]         | 5 | two different sizes
          s = [(0, 0), (1, 0), (0, 1)]                              | 1 | coordinates
          9 9~3 2~4 3                                               | 1 | a size
          5 20~13 2~14 3                                            | 1 | a size
          9 9~9 2~4 3                                               | 1 | a size
          9x9~3 2~4 3                                               | 1 | a size
          G = (0, 200, 0)~K = (0, 0, 0)~s = [~K, G,~G, G]           | 4 | colour
          '#define G CRGB(0, 200, 0)~CRGB s[2][2] = {{G, G}, {G, G}};' | 2 | colour
          -.-~.-.                                                   | 1 | not part of a pattern
          """)
  void refuses(String text, int line, String cause) {
    assertThatThrownBy(() -> parse(text))
        .hasMessageStartingWith("f:" + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void aFileOfNothingButRoundBracketsIsRefused() {
    assertThatThrownBy(() -> parse("(1)".repeat(100_000))).hasMessageContaining("not part of");
  }

  @Test
  void anImageIsCalledOne() {
    assertThatThrownBy(() -> parse("\ufffdPNG\r\n\0\0\0\rIHDR"))
        .hasMessageContaining("an image")
        .hasMessageNotContaining("UTF");
  }

  @Test
  void anRleThatMayHaveLostItsLastRowGetsANotice() {
    assertThat(parse("x = 3, y = 3~bo$2bo$").noticeOn(WALL)).asString().contains("f:2:", "cut off");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P12,12 | ALIVE | DEAD  | false
          T12,12 | DEAD  | WRAP  | false
          p12    | WRAP  | DEAD  | false
          P12,13 | WRAP  | WRAP  | true
          K12*,12 | DEAD | DEAD  | true
          """)
  void aTopologyOfTheBoardsSizeGivesItsEdges(
      String topology, Edges board, Edges played, boolean notice) {
    Drawing drawing = parse("x = 3, y = 1, rule = B3/S23:" + topology + "~3o!");
    World world = new World(new Size(12, 12), board, Rule.CONWAY);
    Inspection found = Inspection.of("f", drawing, new Placement(world, false, false), 0);
    assertThat(found.plays().edges()).isEqualTo(played);
    assertThat(found.fields().containsKey("notice")).isEqualTo(notice);
    assertThat(new Placement(world, false, true).asPlayed("f", drawing).world().edges())
        .isEqualTo(board);
  }
}
