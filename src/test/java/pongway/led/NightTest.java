package pongway.led;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NightTest {
  @ParameterizedTest
  @CsvSource({
    "23:00, 07:00, 22:59, false", "23:00, 07:00, 23:00, true", "23:00, 07:00, 00:00, true",
        "23:00, 07:00, 06:59, true",
    "23:00, 07:00, 07:00, false", "01:00, 05:00, 00:30, false", "01:00, 05:00, 03:00, true",
        "08:00, 08:00, 08:00, false"
  })
  void coversItsHoursAcrossMidnight(LocalTime from, LocalTime to, LocalTime now, boolean covered) {
    assertThat(new Night(from, to, 0).covers(now)).isEqualTo(covered);
  }

  @Test
  void dimsButNeverBrightens() {
    Night night = new Night(LocalTime.MIN, LocalTime.NOON, 10);
    assertThat(night.dim(new Light(30, 900))).isEqualTo(new Light(10, 900));
    assertThat(night.dim(new Light(5, 900))).isEqualTo(new Light(5, 900));
  }
}
