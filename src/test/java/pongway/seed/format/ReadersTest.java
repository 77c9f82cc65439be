package pongway.seed.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.board;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.Placement;

class ReadersTest {
  @TempDir Path folder;

  static Stream<Arguments> gliders() {
    return Stream.of(
        arguments(
            Format.ARRAY,
            """
            int Seed[NUM_Y][NUM_X] =
            { // 0 1 2
              {0,1,0}, // 7
              {0,0,1}, /* 1, 1 */
              {1,1,1},
            };
            """),
        arguments(
            Format.ARRAY,
            "static final int[][] SEED = new int[][] {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}};"),
        arguments(
            Format.ARRAY, "#define N 3\nconst byte seed[3][3] = {\n0,1,0,\n0,0,1,\n1,1,1\n};"),
        arguments(
            Format.ARRAY, "seed = [[0, 1, 0],\n        [0, 0, 1],\n        [1, 1, 1]]  # 110"),
        arguments(Format.ARRAY, "010\n001\n111"),
        arguments(Format.ARRAY, "0\t1\t0\n0\t0\t1\n1\t1\t1\n"),
        arguments(
            Format.ARRAY,
"""
boolean[][] s = {
 new boolean[] {false, true, false},
 new boolean[] {false, false, true},
 new boolean[] {true, true, true}};\
"""),
        arguments(
            Format.ARRAY,
"""
#define _ 0
#define W (1) // on
byte s[3][3] = {{_,W,_},{_,_,W},{W,W,W}};
void f() { W; s[1][2] = 0; }\
"""),
        arguments(
            Format.ARRAY,
"""
X = 255
o = 0
grid = np.zeros((12, 12))
s = np.array([[o, X, 0], [0, 0, 255.], [X, X, X]], dtype=np.uint8)
run(s, 3)\
"""),
        arguments(Format.ARRAY, "SIZE = (12, 12)\nS = ((0, 1, 0), (0, 0, 1), (True, 1, 1))"),
        arguments(Format.ARRAY, "s = [(0, 1, 0), (0, 0, 1), (1, 1, 1)]"),
        arguments(
            Format.ARRAY,
            "val s = arrayOf(intArrayOf(0, 1, 0), intArrayOf(0, 0, 1), intArrayOf(1, 1, 1))"),
        arguments(Format.ARRAY, "const byte s[] PROGMEM = { B0100, 0b0010,\n 0b11_10 };"),
        arguments(Format.ARRAY, "s = ['.#.', \"  #\", '###']"),
        arguments(Format.ARRAY, "char s[3][3] = {{'.','*','.'},{'.','.','*'},{'*','*','*'}};"),
        arguments(Format.ARRAY, "byte s[] = {0,1,0, 0,0,1, 1,1,1};"),
        arguments(Format.ARRAY, "byte s[3][4] = {0,1,0,0, 0,0,1,0, 1,1,1,0};"),
        arguments(Format.ARRAY, "FALSE;TRUE;FALSE\nFALSE;FALSE;TRUE\nTRUE;TRUE;TRUE"),
        arguments(Format.ARRAY, "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\""),
        arguments(Format.ARRAY, "My glider (1),,\n,,\n0,1,0\n0,0,1\n1,1,1\n,,\nby Ann,,\n"),
        arguments(Format.ARRAY, "sep=;\nGlider, 1970;;\n;1;\n;;1\n1;1;1\n"),
        arguments(Format.ARRAY, "\"Mine, all mine\",\"\"\n0,1,0\n0,0,1\n1,1,1\n\"\",\"\"\n"),
        arguments(Format.ARRAY, "Glider\n0\t1\t0\n0\t0\t1\n1\t1\t1\n"),
        arguments(Format.ARRAY, "off,on,off\n0,0,1, #NOTE!\n1,1,1\n"),
        arguments(Format.ARRAY, "Mine\noff;on;off\noff;off;on\non;on;on\n"),
        arguments(Format.ARRAY, ",,\n,1,\n,,1\n1,1,1\n"),
        arguments(Format.ARRAY, "\t1\n\t\t1\n1\t1\t1\n"),
        arguments(Format.PLAINTEXT, "# Mine\n#\n.#.\n..#\n###\n"),
        arguments(Format.PLAINTEXT, "#########\n.O.\n..O\nOOO\n"),
        arguments(Format.PLAINTEXT, ".X.\n..X\nXXX\n"),
        arguments(Format.BLANKS_AND_X, " #\n  #\n###\n"),
        arguments(Format.APGCODE, "xq4_456\n"),
        arguments(
            Format.RLE, "Code: Select all\n\nx = 3, y = 3, rule = Life\nbo$2bo$3o!\nNice, eh?"),
        arguments(Format.RLE, "[code]x = 3, y = 3, rule = B3/S23 bo$2bo$3o![/code]"),
        arguments(Format.RLE, "x = 3, y = 3, rule = B3/S23Super\nHM$2BpA$3U!"),
        arguments(Format.LIFE_106, "1 10\n2 11\n0 12\n1 12\n2 12"),
        arguments(Format.BLANKS_AND_X, " x\n  X   \nxxx\n\n"),
        arguments(Format.PLAINTEXT, "!Name: mine\n!\n.O\n..O\nOOO\n"),
        arguments(Format.PLAINTEXT, "\t.*.\n\t..*\n\t***\n"),
        arguments(Format.RLE, "#N mine\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"),
        arguments(Format.RLE, "x=0,y=0\nbo$2\nbo$3\no!"),
        arguments(Format.RLE, "x = 3, y = 3\nbo$2bo$3o! 5o$ was here\nand 2o more\n"),
        arguments(Format.RLE, "x = 3, y = 3\nbo$2bo$3o\n"),
        arguments(Format.RLE, "x = 3, y = 3, rule = LifeHistory\nBA$2.C$3A2D!"),
        arguments(Format.RLE, "bo$2bo$3o!"),
        arguments(Format.LIFE_105, "#Life 1.05\n#D mine\n#R 23/3\n#P -1 -1\n.*\n..*\n***\n"),
        arguments(Format.LIFE_105, "#Life 1.05\n#N\n#P 0 2\n***\n#P 1 0\n*\n.*\n"),
        arguments(Format.LIFE_106, "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n"),
        arguments(
            Format.LIFE_106,
            "#Life 1.06\n2147483648 0\n2147483649 1\n2147483647 2\n2147483648 2\n2147483649 2"));
  }

  @ParameterizedTest
  @MethodSource("gliders")
  void readsAGliderHoweverItWasWrittenAndSaved(Format format, String text) {
    for (String saved :
        List.of(
            text,
            text.replace("\n", "\r\n"),
            text.replace("\n", "\r"),
            text.replace("\n", "\r\r\n"),
            "\ufeff" + text,
            text.replace("\n", " \n"))) {
      Drawing drawing = Readers.read(write(folder.resolve("seed.any"), saved));
      assertThat(drawing.format()).isEqualTo(format);
      assertThat(drawing.cells()).isEqualTo(board(GLIDER));
      assertThat(new Placement(TORUS, false, true).asWritten("", drawing).world()).isEqualTo(TORUS);
    }
  }

  @Test
  void emptyRowsCountInsideAPattern() {
    for (String text : List.of("x = 1, y = 4\no3$o!", "o3$o!", "O\n\n\nO", "x\n\n\nx")) {
      assertThat(Readers.parse("f", text).cells()).isEqualTo(board("O/././O"));
    }
  }

  @Test
  void aCountOfTwoDigitsMayBeSplitByALineBreak() {
    assertThat(Readers.parse("f", "x = 12, y = 1\n1\n2o!").cells())
        .isEqualTo(board("O".repeat(12)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = 1, y = 1, rule = b36/s23\no!",
        "#r 23/36\nx = 1, y = 1\no!",
        "#Life 1.05\r\n#R 23/36\r\n#P 0 0\r\n*\r\n",
        "// rule: B36/S23\n{{1}}",
        "/* Mine\n * Rule = HighLife */\n{{1}}",
        "{{1}} # rule: 23/36",
        "! rule: B36/S23 (HighLife)\nO",
        "#C rule: B36/S23\no!",
        "#C rule: Seeds\nx = 1, y = 1, rule = High Life o!",
        "xs1_1/b36s23"
      })
  void aSeedsOwnRuleAppliesUnlessOverridden(String text) {
    assertThat(
            new Placement(TORUS, false, true)
                .asWritten("", Readers.parse("f", text))
                .world()
                .rule())
        .hasToString("B36/S23");
    assertThat(
            new Placement(TORUS, true, true).asWritten("", Readers.parse("f", text)).world().rule())
        .isEqualTo(Rule.CONWAY);
  }

  @Test
  void aTopologyIsPassedOverWithANotice() {
    assertThat(Readers.parse("f", "x = 1, y = 1, rule = B3/S23:T20,20\no!").noticeOn(WALL))
        .asString()
        .contains("f:1:", "T20,20");
  }

  @Test
  void aCommentThatIsNotUtf8DoesNoHarm() throws IOException {
    Path file =
        Files.write(folder.resolve("f"), "#C caf\u00e9\nx = 1, y = 1\no!".getBytes(ISO_8859_1));
    assertThat(Readers.read(file).cells()).isEqualTo(board("O"));
  }

  @Test
  void aDrawnBoxIsCentredButBlanksAndXStartAtTheTopLeft() {
    World world = new World(new Size(5, 3), Edges.WRAP, Rule.CONWAY);
    assertThat(
            new Placement(world, false, true)
                .asWritten("", Readers.parse("f", "{{1,0,0}}"))
                .board())
        .hasToString("...../.O.../.....");
    assertThat(new Placement(world, false, true).asWritten("", Readers.parse("f", "4bo!")).board())
        .hasToString("...../..O../.....");
    assertThat(new Placement(world, false, true).asWritten("", Readers.parse("f", " x")).board())
        .hasToString(".O.../...../.....");
  }

  @Test
  void aSheetsEmptyRowsAreDeadOnlyIfItHasNoZerosAndItsTitleIsAComment() {
    Drawing blanks = Readers.parse("f", "sep=,\nMine,\n,\n1,\n,\n");
    assertThat(blanks.box()).isEqualTo(new Drawing.Box(new Size(2, 3), 0, 1));
    assertThat(blanks.about().comment()).isEqualTo("Mine");
    assertThat(Readers.parse("f", "Mine,\n,\n1,0\n,\n").box())
        .isEqualTo(new Drawing.Box(new Size(2, 1), 0, 0));
  }

  @Test
  void aPatternLargerThanTheBoardIsNotCropped() {
    assertThatThrownBy(
            () -> new Placement(TORUS, false, true).asWritten("", Readers.parse("f", "13o!")))
        .hasMessageContainingAll("f:", "13x1", "12x12");
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("", 1, "no pattern"),
        arguments("# only a comment\n", 1, "no pattern"),
        arguments("Buy more balls.\nAnd solder!\n", 1, "not part of a pattern"),
        arguments("\u0089PNG\r\n\0\0\0\rIHDR", 1, "not plain text"),
        arguments("{{0,1,0},\n{0,1},\n{1,1,1}}", 2, "2 cells where others have 3"),
        arguments("{{0,1},\n{0,2}}", 2, "\"2\" is not a cell"),
        arguments("{{0,1},\n{0,10}}", 2, "\"10\" is not a cell"),
        arguments("{{0,1},\n{0,1}", 2, "never closed"),
        arguments("a = {{0,1}};\nb = {{1,1}};", 2, "second array"),
        arguments("{{1}}\n/* oops", 2, "never closed"),
        arguments("xx\n\tx", 2, "tab"),
        arguments("xo\nox", 1, "both x and o"),
        arguments("s = {\n0x18, 0x24};", 2, "hex"),
        arguments("0x18\n0x24", 1, "hex"),
        arguments("s = [(1, 0),\n(2, 1)]", 2, "coordinates"),
        arguments("4,4\n5,4", 1, "coordinates"),
        arguments("x,y\n4,4\n5,4", 1, "coordinates"),
        arguments("Mine\nrow\tcol\n0\t1\n1\t1", 2, "coordinates"),
        arguments("#DIV/0!,1,0\n0,0,1", 1, "\"#DIV/0!\" is a spreadsheet's error"),
        arguments("Mine;\n1;#N/A\n1;#N/A", 2, "\"#N/A\" is a spreadsheet's error"),
        arguments("1\t1\n#REF!\t\n\t1", 2, "\"#REF!\" is a spreadsheet's error"),
        arguments("Mine,,\n0,1,0\n0,2,0", 3, "0,2,0"),
        arguments("0,1,0\n,,\n1,1,1", 2, "cell is missing"),
        arguments("O,O,O\n0,1,0", 1, "not part of a pattern"),
        arguments(",yes,\n1,,1", 1, "not part of a pattern"),
        arguments("3 2\n0 1 0\n1 1 1", 1, "a size"),
        arguments("10x10\n.O.\nOOO", 1, "a size"),
        arguments("s = {\n{_, W},\n{W, _}};", 2, "#define _ 1"),
        arguments("0,1},\n{1,1}", 1, "not part of an array"),
        arguments("0,,1\n1,1,1", 1, "cell is missing"),
        arguments("#MCell 4.20\n#L .A", 1, "MCell"),
        arguments("[M2] (golly 4.2)\n.*$", 1, "macrocell"),
        arguments("x = 3, y = 4\nbo$2bo$", 2, "cut off"),
        arguments("x = 3, y = 1\nhello there", 2, "words"),
        arguments("// rule: none\n{{1}}", 1, "can't be run"),
        arguments(".O.\n.Q.", 2, "only . and O"),
        arguments("x = 1, y = 1\no$3", 2, "cut off"),
        arguments("x = 1, y = 1\no%o!", 2, "no place in RLE"),
        arguments("#C\nx = 1, y = 1, rule = 345/2/4H\no!", 2, "hexagonal"),
        arguments("#Life 1.06\n1 2\n3\n", 3, "not a position"),
        arguments("999999999o!", 1, "256x256"),
        arguments("x = 1, y = 1\no" + "9".repeat(40) + "$o!", 2, "256x256"),
        arguments("#Life 1.06\n0 0\n0 256\n", 3, "256x256"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void namesTheFileTheLineAndTheCause(String text, int line, String cause) {
    assertThatThrownBy(() -> Readers.parse("f.txt", text))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("f.txt:" + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void theLimitsAreExact() {
    assertThat(Readers.parse("f", "256o255$o!").cells().size()).isEqualTo(new Size(256, 256));
    String full = "o!" + " ".repeat(Text.MAX_BYTES - 2);
    assertThat(Readers.read(write(folder.resolve("f"), full)).cells().population()).isOne();
    assertThatThrownBy(() -> Readers.read(write(folder.resolve("f"), full + " ")))
        .hasMessageContaining("1 MB");
  }

  @Test
  void aFileCannotSendEscapesToTheTerminal() {
    assertThat(Readers.parse("f", "#C \033[2Jhi\no!").about().comment()).isEqualTo("?[2Jhi");
    assertThatThrownBy(() -> Readers.parse("f", "\033]0;title\007"))
        .hasMessageNotContainingAny("\033", "\007");
  }

  @Property(seed = "4", tries = 5000)
  void aDamagedFileGivesAPatternOrOurOwnError(@ForAll Random random) {
    List<Arguments> samples = gliders().toList();
    StringBuilder text =
        new StringBuilder((String) samples.get(random.nextInt(samples.size())).get()[1]);
    String alphabet = "{}[](),;=/*#!$@-+.:019boxOPRry \t\n\r\\\u2028\u2003\u0085\u00e9\ud83d";
    for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      String noise = String.valueOf(alphabet.charAt(random.nextInt(alphabet.length())));
      text.replace(
          at,
          at + random.nextInt(4),
          noise.repeat(random.nextInt(8) == 0 ? 20 : random.nextInt(3)));
    }
    try {
      Drawing drawing = Readers.parse("f", text.toString());
      assertThat(new Placement(TORUS, true, false).asWritten("", drawing).board().population())
          .isEqualTo(drawing.cells().population());
    } catch (BadInputException e) {
      assertThat(e.getMessage()).startsWith("f:").hasLineCount(1);
    }
  }

  @Test
  void settingsInCommentsAreNoPartOfTheDescriptionAndANonsenseOneGetsANotice() {
    Drawing drawing = Readers.parse("f", "#C Mine.\n#C edges: Dead\n#C Rule: of thumb\no!");
    assertThat(drawing.about().comment()).isEqualTo("Mine.");
    assertThat(drawing.edgesOn(WALL)).isEqualTo(Edges.DEAD);
    assertThat(drawing.noticeOn(WALL)).asString().contains("f:3:", "of thumb");
  }

  @Test
  void anApgcodeHasGapsAndStrips() {
    assertThat(Readers.parse("f", "xs4_1w1y01zx1").cells())
        .isEqualTo(board("O..O....O/........./........./........./........./...O....."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x = 3, y = 1~3o!~x = 2, y = 2~2o$2o! | 4
          x = 3, y = 1, rule = B3/S23:T9,9~3o!~ooo! | 3
          3o!~{{0,1},{1,1}};                   | 2
          3o!~.O.~OOO                          | 2
          {{0,1},{1,1}};~bo$2bo$3o!            | 2
          3o!~Found in 1970. WOW!~OK           | 0
          """)
  void aSecondPatternGetsANoticeAndProseDoesNot(String text, int line) {
    Fault notice =
        Fault.in("t", line, "passing over another pattern here; keep one seed to a file");
    assertThat(Readers.parse("t", text.replace('~', '\n')).noticeOn(new Size(12, 12)))
        .isEqualTo(line == 0 ? null : notice);
  }
}
