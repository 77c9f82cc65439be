package pongway.service;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.store;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;
import pongway.show.Frame;
import pongway.show.Srgb;
import pongway.show.animation.Caption;
import pongway.show.playlist.SoupRound;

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

  private LifeShow rehearse(String toml) {
    String seeds = "\nshow.seed_folder = '" + Path.of("seeds").toAbsolutePath() + "'";
    String pace = "fade.mode = 'off'\nshow.seed_pause_ms = 1000\n";
    return LifeShow.rehearsal(store(folder, pace + toml + seeds, () -> 0), new Random(18));
  }

  private static List<Caption> watch(LifeShow show, int seconds) {
    return LongStream.range(0, seconds)
        .mapToObj(
            second -> {
              show.frameAt(second * 1000 * MS);
              return show.caption();
            })
        .toList();
  }

  /** The cells that are alive or resting. */
  private static long lit(Caption caption) {
    return IntStream.range(0, 144)
        .filter(at -> caption.board().state(at % 12, at / 12) > 0)
        .count();
  }

  @Test
  void twoHoursAreMostlyLifeWithManyRulesAndNothingDullOrHarsh() {
    List<Caption> seconds = watch(rehearse(""), TWO_HOURS);
    List<Rule> rules = seconds.stream().map(each -> each.seed().world().rule()).toList();

    assertThat(seconds.get(0).name()).isEqualTo("glider");
    assertThat(Collections.frequency(rules, Rule.CONWAY)).isGreaterThan(TWO_HOURS * 55 / 100);
    assertThat(Set.copyOf(rules))
        .hasSizeGreaterThanOrEqualTo(6)
        .filteredOn(Rule::isGenerations)
        .hasSizeGreaterThanOrEqualTo(3);
    assertThat(seconds.stream().map(Caption::name).filter(Soup::isSoup))
        .hasSizeGreaterThan(TWO_HOURS / 4)
        .allMatch(name -> name.matches("soup:(mirror|kaleidoscope):\\d+"));
    assertThat(seconds.stream().map(Caption::look).distinct())
        .hasSize(12)
        .doesNotContain("neighbours");
    for (List<Caption> cue : seconds.stream().collect(groupingBy(c -> c.cue().id())).values()) {
      String name = cue.get(0).name();
      assertThat(cue.size()).as("seconds of %s", name).isLessThan(5 * 60);
      if (!name.equals("glider") && !cue.contains(seconds.get(TWO_HOURS - 1))) {
        assertThat(cue).as("%s is nearly black", name).anyMatch(each -> lit(each) >= 10);
      }
    }
  }

  @ParameterizedTest
  @MethodSource
  void noUsualRuleMakesASlab(String rule) {
    String cue = "show.playlist = [{seed = 'soup:mirror:1', rule = '" + rule + "'}]";
    assertThat(watch(rehearse(cue), 100).stream().mapToLong(DefaultShowTest::lit).average())
        .hasValueCloseTo(55.0, within(35.0));
  }

  static Stream<String> noUsualRuleMakesASlab() {
    return SoupRound.USUAL_RULES.stream().distinct();
  }

  @Test
  void inEveryUsualLookOnlyTheLiveCellsOfASmallPatternAreBright() {
    for (String look : store(folder, "", () -> 0).current().lookRound()) {
      LifeShow show = rehearse("show.playlist = [{seed = 'tumbler', look = '" + look + "'}]");
      watch(show, 10);
      Frame frame = show.frameAt(9_900 * MS);
      IntPredicate bright =
          ball -> IntStream.of(0, 1, 2).anyMatch(led -> Srgb.light(frame.colour(ball), led) > 0.1);
      assertThat(IntStream.range(0, 144).filter(bright).count())
          .as(look)
          .isEqualTo(lit(show.caption()));
    }
  }
}
