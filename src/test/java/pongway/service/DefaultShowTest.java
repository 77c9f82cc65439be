package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.seed.format.Readers;

/** The shipped seeds with no settings, as an owner would watch them. */
class DefaultShowTest {
  private static final int TWO_HOURS = 7200;
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"achims-p16.rle", "brain-pinwheel.txt", "dinner-table.rle", "koks-galaxy.txt"})
  void aSeedThatCanResembleAHookedCrossIsInNoShuffle(String file) {
    assertThat(Readers.read(Path.of("seeds", file)).suitsShuffle(new Size(64, 64), false))
        .isFalse();
  }

  @Test
  void twoHoursAreMostlyLifeWithManyRulesAndMoreSymmetricSoupThanPlain() {
    String toml =
        "fade.mode = 'off'\nshow.seed_pause_ms = 1000\nshow.seed_folder = '"
            + Path.of("seeds").toAbsolutePath()
            + "'";
    LifeShow show = LifeShow.rehearsal(store(folder, toml, () -> 0), new Random(18));
    List<Seed> seconds =
        LongStream.range(0, TWO_HOURS)
            .mapToObj(
                second -> {
                  show.frameAt(second * 1000 * MS);
                  return show.caption().seed();
                })
            .toList();
    List<Rule> rules = seconds.stream().map(seed -> seed.world().rule()).toList();

    assertThat(seconds.get(0).name()).isEqualTo("glider");
    assertThat(seconds).extracting(Seed::name).noneMatch(name -> name.startsWith("soup:pinwheel"));
    assertThat(Collections.frequency(rules, Rule.CONWAY)).isGreaterThan(TWO_HOURS * 55 / 100);
    assertThat(Set.copyOf(rules))
        .hasSizeGreaterThanOrEqualTo(6)
        .filteredOn(Rule::isGenerations)
        .hasSizeGreaterThanOrEqualTo(3);
    assertThat(seconds.stream().filter(seed -> seed.name().matches("soup:[a-z]+:.*")).count())
        .isGreaterThan(TWO_HOURS / 4);
    assertThat(seconds.stream().filter(seed -> seed.name().matches("soup:\\d+")).count())
        .isLessThan(TWO_HOURS / 4);
  }
}
