package pongway.led;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MAXFIELD;
import static pongway.Fixtures.WALL;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Size;

class MapperTest {
  private static List<Integer> pixels(Mapper mapper) {
    int width = mapper.size().width();
    return IntStream.range(0, mapper.size().cells())
        .mapToObj(i -> mapper.getNeoNum(i % width, i / width))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 133", "11, 0, 144", "0, 11, 12", "11, 11, 1", "0, 10, 13", "0, 1, 132"})
  void matchesMaxfieldsArrayOnOppositeDay(int x, int y, int pixel) {
    assertThat(new Mapper(WALL, MAXFIELD).getNeoNum(x, y)).isEqualTo(pixel);
  }

  @ParameterizedTest
  @CsvSource({
    "TOP_LEFT, ROWS, false, '[0, 1, 2, 3, 4, 5]'",
    "TOP_RIGHT, ROWS, true, '[2, 1, 0, 3, 4, 5]'",
    "BOTTOM_LEFT, COLUMNS, true, '[1, 2, 5, 0, 3, 4]'",
    "BOTTOM_RIGHT, COLUMNS, false, '[5, 3, 1, 4, 2, 0]'"
  })
  void followsOtherLayoutsOnABoardThatIsNotSquare(
      Wiring.Corner corner, Wiring.Direction direction, boolean serpentine, String rows) {
    assertThat(
            pixels(
                new Mapper(
                    new Size(3, 2),
                    new Wiring(corner, direction, serpentine, 0, Wiring.ColorOrder.GRB))))
        .hasToString(rows);
  }

  @Property(seed = "5")
  void isABijectionOntoThePixelsAfterTheHiddenOnes(
      @ForAll @IntRange(min = 1, max = 20) int width,
      @ForAll @IntRange(min = 1, max = 20) int height,
      @ForAll Wiring.Corner corner,
      @ForAll Wiring.Direction direction,
      @ForAll boolean serpentine,
      @ForAll @IntRange(max = 3) int hidden) {
    Mapper mapper =
        new Mapper(
            new Size(width, height),
            new Wiring(corner, direction, serpentine, hidden, Wiring.ColorOrder.GRB));
    assertThat(pixels(mapper).stream().sorted().toList())
        .isEqualTo(IntStream.range(hidden, hidden + width * height).boxed().toList());
  }

  @Test
  void thePixelMapInTheWiringGuideIsTheMappers() throws IOException {
    Pattern ball =
        Pattern.compile("<circle cx=\"(\\d+)\" cy=\"(\\d+)\"[^>]*/><text[^>]*>([1-9]\\d*)</text>");
    Map<Integer, Integer> byPlace = new TreeMap<>();
    ball.matcher(Files.readString(Path.of("wiring/pixel-map.svg")))
        .results()
        .forEach(
            each ->
                byPlace.put(
                    10_000 * Integer.parseInt(each.group(2)) + Integer.parseInt(each.group(1)),
                    Integer.parseInt(each.group(3))));
    assertThat(byPlace.values()).containsExactlyElementsOf(pixels(new Mapper(WALL, MAXFIELD)));
  }

  private static final String HOLE = "<circle cx=\"(\\d+)\" cy=\"(\\d+)\" r=\"4\"";

  /** For each match in a drawing, the numbers that its groups caught. */
  private static List<List<Integer>> numbersIn(String drawing, String regex) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(Path.of("wiring", drawing)))
        .results()
        .map(
            found ->
                IntStream.rangeClosed(1, found.groupCount())
                    .mapToObj(n -> Integer.valueOf(found.group(n)))
                    .toList())
        .toList();
  }

  @Test
  void theBoardHasAHoleForEachOfTheMappersPixelsAtTheGuidesPitch() throws IOException {
    int firstHoleMm = 41;
    int pitchMm = 42;
    Mapper mapper = new Mapper(WALL, MAXFIELD);
    List<List<Integer>> expected = new ArrayList<>();
    for (int y = 0; y < WALL.height(); y++) {
      for (int x = 0; x < WALL.width(); x++) {
        expected.add(
            List.of(firstHoleMm + pitchMm * x, firstHoleMm + pitchMm * y, mapper.getNeoNum(x, y)));
      }
    }
    assertThat(numbersIn("board.svg", HOLE + "[^>]*/><text[^>]*>(\\d+)<")).isEqualTo(expected);
    int sideMm = 2 * firstHoleMm + pitchMm * (WALL.width() - 1);
    assertThat(Path.of("wiring/build.md"))
        .content(StandardCharsets.UTF_8)
        .contains("**" + pitchMm + " mm**", sideMm + " × " + sideMm + " mm");
  }

  @Test
  void theTemplateLaidInEachSquareMarksEveryHoleOfTheBoardOnce() throws IOException {
    List<List<Integer>> marked = new ArrayList<>();
    for (List<Integer> square :
        numbersIn("board.svg", "class=\"tile\" x=\"(\\d+)\" y=\"(\\d+)\"")) {
      for (List<Integer> hole : numbersIn("drilling-template.svg", HOLE)) {
        marked.add(List.of(square.get(0) + hole.get(0), square.get(1) + hole.get(1)));
      }
    }
    assertThat(marked)
        .hasSize(WALL.cells())
        .containsExactlyInAnyOrderElementsOf(numbersIn("board.svg", HOLE));
  }

  @Test
  void theTemplateIsInMillimetresAndFitsA4AndLetterWithMargins() throws IOException {
    String template = "drilling-template.svg";
    List<Integer> page = numbersIn(template, "width=\"(\\d+)mm\" height=\"(\\d+)mm\"").get(0);
    assertThat(numbersIn(template, "viewBox=\"\\S+ \\S+ (\\d+) (\\d+)\"")).containsExactly(page);
    assertThat(page.get(0)).isLessThanOrEqualTo(210 - 2 * 12);
    assertThat(page.get(1)).isLessThanOrEqualTo(279 - 2 * 12);
    assertThat(numbersIn(template, "id=\"scale-\\w+\" d=\"M\\d+ \\d+[hv](\\d+)\""))
        .containsExactly(List.of(150), List.of(150));
  }
}
