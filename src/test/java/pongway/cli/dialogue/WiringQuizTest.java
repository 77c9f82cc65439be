package pongway.cli.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static pongway.Fixtures.MAXFIELD;
import static pongway.Fixtures.WALL;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.led.Mapper;
import pongway.led.Wiring;
import pongway.life.Board;
import pongway.life.Size;
import pongway.output.LedOutput;
import pongway.output.Strip;

class WiringQuizTest {
  private final StringWriter said = new StringWriter();

  /** Stands before a wall that is wired in some way, and says what it shows. */
  private final class Owner extends BufferedReader implements Strip {
    private final Mapper wall;
    private byte[] chain;

    Owner(Mapper wall) {
      super(new StringReader(""));
      this.wall = wall;
    }

    @Override
    public void send(byte[] bytes) {
      chain = Arrays.copyOf(bytes, 1000);
    }

    @Override
    public void close() {}

    private boolean lit(int x, int y, int channel) {
      return chain[
              wall.wiring().colorOrder().channels() * wall.getNeoNum(x, y)
                  + wall.wiring().colorOrder().place(channel)]
          != 0;
    }

    @Override
    public String readLine() {
      String question = said.toString();
      said.getBuffer().setLength(0);
      Board seen =
          new Board(
              wall.size(), (x, y) -> lit(x, y, wall.wiring().colorOrder().channels() == 4 ? 3 : 0));
      int right = wall.size().width() - 1;
      int bottom = wall.size().height() - 1;
      List<String> corners =
          IntStream.range(0, 4)
              .filter(n -> seen.alive(n % 2 * right, n / 2 * bottom))
              .mapToObj(n -> (n < 2 ? "top " : "bottom ") + (n % 2 == 0 ? "left" : "right"))
              .toList();
      if (question.contains("What do you see")) {
        return lit(1, 1, 0) ? "Red" : lit(1, 1, 1) ? "g" : "blue";
      } else if (question.contains("Where is it")) {
        return seen.population() == 0 ? "nowhere" : corners.isEmpty() ? "elsewhere" : "corner";
      } else if (question.contains("Which corner")) {
        return corners.get(0);
      } else if (question.contains("a row or a column")) {
        return seen.rows().stream().filter(row -> row.contains("O")).count() == 1
            ? "row"
            : "column";
      } else if (question.contains("like a snake")) {
        // A snake's second line starts beside the end of the first, far from the first pixel.
        Wiring.Corner first = wall.wiring().firstPixel();
        int x = first.name().endsWith("LEFT") ? 1 : right - 1;
        int y = first.name().startsWith("TOP") ? 1 : bottom - 1;
        return seen.alive(x, y) ? "no" : "yes";
      }
      return seen.rows().get(2).equals("...OOOOOO...")
              && seen.alive(3, bottom - 2)
              && !seen.alive(8, bottom - 2)
          ? "yes"
          : "no";
    }
  }

  /** The owner has said whether the pixels have a white. */
  private static Wiring configured(Strip strip) {
    return strip instanceof Owner owner && owner.wall.wiring().colorOrder().channels() == 4
        ? new Wiring(
            Wiring.Corner.BOTTOM_RIGHT, Wiring.Direction.ROWS, true, 1, Wiring.ColorOrder.GRBW)
        : MAXFIELD;
  }

  private Wiring quiz(Size size, Strip strip, BufferedReader answers) throws IOException {
    try (TestCards cards =
        new TestCards(
            size,
            new Light(30, 1500),
            wiring -> new LedOutput(strip, new Fixture(size, wiring)),
            millis -> {})) {
      return new WiringQuiz(cards, new Dialogue(answers, new PrintWriter(said)), configured(strip))
          .run();
    }
  }

  private String demonstrate(Size size, Wiring wiring) {
    try (TestCards cards =
        new TestCards(
            size,
            new Light(30, 1500),
            as -> new LedOutput(mock(Strip.class), new Fixture(size, as)),
            millis -> {})) {
      BufferedReader nobody = new BufferedReader(new StringReader(""));
      new WiringQuiz(cards, new Dialogue(nobody, new PrintWriter(said)), wiring).demonstrate();
    }
    return said.toString();
  }

  @Test
  void withNoQuestionsItSaysWhatShouldBeSeen() {
    assertThat(demonstrate(WALL, MAXFIELD))
        .containsSubsequence(
            "red.",
            "green.",
            "blue.",
            "the bottom-right ball.",
            "along the rows, turning back at each end.",
            "letter F");
  }

  @Test
  void aMappedWallsFirstBallIsNamedByRowAndColumn() {
    Wiring mapped =
        new Wiring(
            Wiring.Corner.TOP_LEFT,
            Wiring.Direction.ROWS,
            false,
            0,
            Wiring.ColorOrder.GRB,
            0,
            List.of(1, 2, 0, 3));
    assertThat(demonstrate(new Size(2, 2), mapped))
        .contains("the ball in row 2, column 1.", "along the chain.");
  }

  @Property(seed = "8")
  void findsAnyWiringFromWhatTheOwnerSees(
      @ForAll Wiring.Corner corner,
      @ForAll Wiring.Direction direction,
      @ForAll boolean serpentine,
      @ForAll @IntRange(max = 3) int hidden,
      @ForAll Wiring.ColorOrder order,
      @ForAll @IntRange(min = 12, max = 14) int height)
      throws IOException {
    Mapper wall =
        new Mapper(new Size(12, height), new Wiring(corner, direction, serpentine, hidden, order));
    Owner owner = new Owner(wall);
    assertThat(quiz(wall.size(), owner, owner)).isEqualTo(wall.wiring());
  }

  @ParameterizedTest
  @CsvSource({"what?;dark, common ground", "red;red;blue, seen twice", "red, nothing was changed"})
  void answersThatFitNoWiringEndWithAdvice(String answers, String advice) {
    assertThatThrownBy(
            () ->
                quiz(
                    WALL, mock(), new BufferedReader(new StringReader(answers.replace(';', '\n')))))
        .hasMessageContaining(advice);
  }

  @Test
  void aPluralIsTakenAndAnAnswerThatIsNotGetsAReason() throws IOException {
    Dialogue dialogue =
        new Dialogue(
            new BufferedReader(new StringReader("sideways\nro\nRows\n")), new PrintWriter(said));
    assertThat(dialogue.choose("Which?", List.of("round", "row"))).isOne();
    assertThat(said.toString())
        .contains("\"sideways\" is none of the choices", "could be round or row");
  }
}
