package pongway.seed.format;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.TORUS;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.io.Text;
import pongway.life.Board;
import pongway.seed.Placement;
import pongway.seed.folder.SeedFolder;

class RedrawingTest {
  private static Board board(String text) {
    return new Placement(TORUS, false, false).asWritten("", Readers.parse("", text)).board();
  }

  private static Board flipped(String text, int atX, int atY) {
    Board old = board(text);
    return Board.ofStates(
        old.size(), (x, y) -> x == atX && y == atY ? (old.alive(x, y) ? 0 : 1) : old.state(x, y));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /* 1 */~// rule: B3/S23~int s[2][2] = {~ {1, 0}, // 0 1~ {0, 0} };~// after~ | 6 | 6 | /* 1 */~// rule: B3/S23~int s[2][2] = {~ {1, 0}, // 0 1~ {0, 1} };~// after~
          (0,0),~(0,0),~(1,1)              | 5 | 6 | (0,0),~(0,0),~(0,1)
          sep=;~Take 1;~;~1;0~0;1~;        | 6 | 5 | sep=;~Take 1;~;~1;1~0;1~;
          Mine,~1,0~,~by Ann,              | 4 | 6 | Mine,~0,0,0,0~0,1,0,0~1,0,0,0~,~by Ann,
          00~00                            | 5 | 5 | 10~00
          // was s[1][2]~s[1][2] = {{1, 1}}; | 4 | 5 | // was s[1][2]~s[1][4] = {{1, 1, 1, 0}};
          '#define COLS 2~#define ROWS 2~s[ROWS][COLS] = {1,1, 1,0};' | 4 | 5 | '#define COLS 4~#define ROWS 2~s[ROWS][COLS] = {1,1,1,0, 0,1,0,0};'
          W = 2~H = 2~s[4] = {1,1,1,0};    | 4 | 5 | W = 4~H = 2~s[8] = {1,1,1,0,0,1,0,0};
          s[4][2] = {1,0, 0,1,~1,1, 0,1};  | 6 | 4 | s[4][2] = {1,1, 0,1,~1,1, 0,1};
          s[1][2] = {~ {1, 1} // mine~};   | 4 | 6 | s[3][4] = {~ {0, 0, 0, 0},~ {0, 1, 1, 0}, // mine~ {1, 0, 0, 0}~};
          '#N mine~x = 2, y = 1, rule = B3/S23~2o! the end' | 5 | 7 | '#N mine~x = 2, y = 3, rule = B3/S23~2o2$o! the end'
          x = 2, y = 1, rule = B3/S23 2o!  | 5 | 6 | x = 2, y = 2, rule = B3/S23 2o$o!
          x = 2, y = 2~2o$bo~              | 5 | 6 | x = 2, y = 2~2o$2o!~
          20o!                             | 0 | 5 | 19o!
          """)
  void changesThatCellAndNothingElse(String before, int x, int y, String after) {
    for (String eol : List.of("\n", "\r\n")) {
      String text = before.replace("~", eol);
      assertThat(Redrawing.of("", text, flipped(text, x, y))).contains(after.replace("~", eol));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".O\nOO",
        "{{true, false}}",
        "{0b01, 0b11}",
        "xq4_153",
        ",1\n1,1",
        "x = 2, y = 1, rule = LifeHistory\nAB!",
        "2o$\n#C 2o\no!"
      })
  void leavesOtherFormsAlone(String text) {
    assertThat(Redrawing.of("", text, flipped(text, 0, 0))).isEmpty();
  }

  @Test
  void anArrayOfTheLargestSizeCanBeChanged() {
    String text = "{" + ("{" + "1, ".repeat(255) + "1},\n").repeat(256) + "}";
    assertThat(Redrawing.of("", text, flipped(text, 0, 0))).contains(text.replaceFirst("1", "0"));
  }

  @Test
  void anyCellOfAnyShippedSeedCanBeChangedAndAnArrayStaysInItsPlace() {
    Random random = new Random(1);
    for (Path file : new SeedFolder(Path.of("seeds"), List.of()).files()) {
      String text = Text.read(file);
      Board wanted = flipped(text, random.nextInt(12), random.nextInt(12));
      String edited = Redrawing.of("", text, wanted).orElseThrow(() -> new AssertionError(file));
      assertThat(Readers.parse("", edited).about().comment())
          .isEqualTo(Readers.parse("", text).about().comment());
      if (file.toString().endsWith(".txt")) {
        assertThat(board(edited)).as(file.toString()).isEqualTo(wanted);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x = 2, y = 1, rule = /2/4~AC!    | 6 | 6 | 2  | x = 2, y = 2, rule = /2/4~AC$.B!
          x = 2, y = 1, rule = /2/99~2pA!  | 7 | 5 | 25 | x = 3, y = 1, rule = /2/99~3pA!
          x = 2, y = 1, rule = /2/99~pAA!  | 7 | 5 | 1  | x = 3, y = 1, rule = /2/99~pA2A!
          // rule: /2/24~{12, 1},~{0, 2}   | 5 | 6 | 23 | // rule: /2/24~{12, 1},~{23, 2}
          // rule: /2/24~{12, 1},~{0, 2}   | 7 | 6 | 10 | // rule: /2/24~{0, 12, 1, 0},~{0, 0, 2, 10}
          // rule: /2/4~12~03              | 5 | 5 | 3  | // rule: /2/4~32~03
          // rule: /2/4~{1, 2}             | 5 | 5 | 4  |
          {1, 1}                           | 5 | 5 | 2  |
          N = 2;~s[N][N] = {{1,1},{1,1}};  | 4 | 5 | 1  |
          s[2][ELSEWHERE] = {{1,1},{1,1}}; | 4 | 5 | 1  |
          2o!                              | 5 | 5 | 2  |
          """)
  void keepsRestingCellsOrGivesUp(
      String before, int atX, int atY, int state, @Nullable String after) {
    String text = before.replace("~", "\n");
    Board old = board(text);
    Board wanted =
        Board.ofStates(old.size(), (x, y) -> x == atX && y == atY ? state : old.state(x, y));
    assertThat(Redrawing.of("", text, wanted).map(edited -> edited.replace("\n", "~")))
        .isEqualTo(Optional.ofNullable(after));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          !Name: Mine~!a~!b~!c~!d~!e~OO~! between~O. | // Name: Mine~// a~// b~// c~// d~// e~// between~int
          '#N Mine~#O Ann~x = 2, y = 2, rule = B36/S23:P12,12~2o$~#C inside~o! after~more' | // Name: Mine~// Author: Ann~// inside~// after~// more~// rule: B36/S23~// edges: dead~int
          /* one~ * two */~{{true, true}, // three~{true, false}} | // one~// two~// three~int
          Take 1,~,1~1,1 | // Take 1~int
          ! rule: mine~OO~O. | // was rule: mine~int
          ! rule: B36/S23~! edges: dead~OO~O. | // rule: B36/S23~// edges: dead~int
          """)
  void aCopyHasEveryCommentTheRuleAndTheEdges(String before, String start) {
    String text = before.replace("~", "\n");
    Board wanted = flipped(text, 0, 0);
    String copy = Redrawing.copy("", text, wanted, new Placement(TORUS, false, false));
    assertThat(copy).startsWith(start.replace("~", "\n"));
    assertThat(board(copy)).isEqualTo(wanted);
  }
}
