package pongway.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalTime;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.io.BadInputException;
import pongway.life.Size;

class ClockTest {
  private static String face(String seed, int width, int height, String time) {
    Size wall = new Size(width, height);
    return String.join("\n", Clock.draw(seed, wall, LocalTime.parse(time)).centredOn(wall).rows())
        + "\n";
  }

  @Test
  void theHoursStandAboveTheMinutes() {
    assertThat(face("clock:24", 12, 12, "21:48"))
        .isEqualTo(
            """
            .OOOO....O..
            ....O....O..
            .OOOO....O..
            .O.......O..
            .OOOO....O..
            ............
            ............
            .O..O..OOOO.
            .O..O..O..O.
            .OOOO..OOOO.
            ....O..O..O.
            ....O..OOOO.
            """);
  }

  @Test
  void aWideWallHasThemSideBySide() {
    assertThat(face("Clock:12", 17, 5, "19:05"))
        .isEqualTo(
            """
            ....OOO...OOO.OOO
            ......O.O.O.O.O..
            ......O...O.O.OOO
            ......O.O.O.O...O
            ......O...OOO.OOO
            """);
  }

  @Test
  void midnightAndNoonAreTwelve() {
    assertThat(face("clock:12", 12, 12, "00:30"))
        .isEqualTo(face("clock:12", 12, 12, "12:30"))
        .isEqualTo(face("clock:24", 12, 12, "12:30"));
  }

  @ParameterizedTest
  @CsvSource({"7,11", "17,5", "12,12", "16,16", "18,10", "32,8", "8,32", "33,31"})
  void everyMinuteOfTheDayHasItsOwnFace(int width, int height) {
    Set<String> faces = new HashSet<>();
    for (int minute = 0; minute < 1440; minute++) {
      faces.add(face("clock:24", width, height, LocalTime.MIN.plusMinutes(minute).toString()));
    }
    assertThat(faces).hasSize(1440);
  }

  @Test
  void theDigitsGrowWithTheWall() {
    Drawing large = Clock.draw("clock:24", new Size(32, 32), LocalTime.of(8, 8));
    assertThat(large.cells().size()).isEqualTo(new Size(25, 31));
  }

  @ParameterizedTest
  @CsvSource({"6,12", "8,8", "16,10", "40,4"})
  void aWallWithNoRoomIsRefusedByName(int width, int height) {
    assertThatThrownBy(() -> face("clock:24", width, height, "12:00"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("clock:24", "7x11", width + "x" + height);
  }
}
