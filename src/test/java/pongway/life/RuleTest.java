package pongway.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
  @ParameterizedTest
  @CsvSource({
    "b3s23, B3/S23",
    "23/3, B3/S23",
    "S23/B36, B36/S23",
    "Life, B3/S23",
    "B2/S, B2/S",
    "/2, B2/S",
    "B63/S32, B36/S23"
  })
  void readsEachNotation(String typed, String rule) {
    assertThat(Rule.parse(typed)).hasToString(rule);
  }

  @ParameterizedTest
  @CsvSource({
    "345/2/4H, hexagonal",
    "B2/S34H, hexagonal",
    "B2-a/S12, non-totalistic",
    "B9/S23, 0 to 8",
    "WireWorld, B3/S23"
  })
  void saysWhyAnotherCannotBeRun(String typed, String reason) {
    assertThatThrownBy(() -> Rule.parse(typed)).hasMessageContaining(reason);
  }
}
