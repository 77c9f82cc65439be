package pongway.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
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
    "B63/S32, B36/S23",
    "Banners, B3457/S2367/C5",
    "xtasy, B2356/S1456/C16",
    "Persian Rug, B234/S",
    "3-4 Life, B34/S34"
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
    "WireWorld, unknown name",
    "Star Wras, unknown name"
  })
  void saysWhyAnotherCannotBeRun(String typed, String reason) {
    assertThatThrownBy(() -> Rule.parse(typed)).hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "B2/S34H | hexagonal",
        "34/2/4H | hexagonal",
        "g4b2s34h | hexagonal",
        "B2/S34H/C4 | hexagonal",
        "B2/S3/C4V | von Neumann",
        "B2-a/S12 | non-totalistic",
        "B2a/S12/C3 | non-totalistic",
        "12-a/2e/3 | non-totalistic",
        "g3b2as12 | non-totalistic",
        "R5,C3,M1,S34..58,B34..45,NM | Larger than Life"
      })
  void otherFamiliesAreRefusedByNameWithOrWithoutStates(String rule, String family) {
    assertThatThrownBy(() -> Rule.parse(rule)).hasMessageContaining("not a " + family);
  }

  @Test
  void aWellKnownRuleHasItsUsualName() {
    assertThat(Rule.parse("345/2/4").commonName()).contains("Star Wars");
    assertThat(Rule.parse("move").commonName()).contains("Morley");
    assertThat(Rule.CONWAY.commonName()).contains("Life");
    assertThat(Rule.parse("345/2/5").commonName()).isEmpty();
  }
}
